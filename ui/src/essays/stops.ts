// The places of an essay at which the keyboard stops: its edits and its notes.

import type { Note, ReviewedEdit, Submission } from "../bindings";
import type { Span } from "./changes";

export type Stop = Span & { key: string; reviewed?: ReviewedEdit; note?: Note };

export const editKey = (start: number) => `edit-${start}`;
export const noteKey = (id: number) => `note-${id}`;

export function stopsOf({ edits, notes }: Pick<Submission, "edits" | "notes">): Stop[] {
  return [
    ...edits.map((reviewed) => {
      const { start, end } = reviewed.edit;
      return { key: editKey(start), start, end, reviewed };
    }),
    ...notes.map((note) => ({ key: noteKey(note.id), start: note.start, end: note.end, note })),
  ].sort((a, b) => a.start - b.start);
}

/** The first edit without a verdict past the offset `after`, going round to the start. */
export function nextUndecided(stops: Stop[], after = -1): Stop | undefined {
  const undecided = stops.filter(({ reviewed }) => reviewed && !reviewed.verdict);
  return undecided.find(({ start }) => start > after) ?? undecided[0];
}

/** The first stop that is new or different. */
export function firstChanged(before: Stop[], after: Stop[]): Stop | undefined {
  const known = new Set(before.map((stop) => JSON.stringify(stop)));
  return after.find((stop) => !known.has(JSON.stringify(stop)));
}
