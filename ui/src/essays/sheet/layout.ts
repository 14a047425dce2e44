import type { Note, ReviewedEdit } from "../../bindings";
import { type Shape, shapeOf, type Span, swapPoint } from "../changes";

/** Characters that look alike. `half` says which half of a swap they are in. */
export type Run = { start: number; text: string; notes: number[]; selected: boolean; half?: 1 | 2 };

/** Plain text, or what one edit covers. */
export type Piece = { runs: Run[]; mark?: ReviewedEdit & { shape: Shape } };

/** Its notes are those that end in it. */
export type Paragraph = { pieces: Piece[]; notes: Note[] };

export function layOut(
  text: string,
  edits: ReviewedEdit[],
  notes: Note[] = [],
  selection?: Span,
): Paragraph[] {
  const characters = [...text];
  const slice = (start: number, end: number) => characters.slice(start, end).join("");
  const covers = (span: Span, at: number) => span.start <= at && at < span.end;
  const edges = [...notes, ...(selection ? [selection] : [])].flatMap(({ start, end }) => [start, end]);

  function runs(from: number, to: number, middle?: number): Run[] {
    const cuts = [...new Set([from, middle ?? from, ...edges])].filter((at) => from <= at && at < to);
    return cuts
      .sort((a, b) => a - b)
      .map((start, index) => ({
        start,
        text: slice(start, cuts[index + 1] ?? to),
        notes: notes.filter((note) => covers(note, start)).map(({ id }) => id),
        selected: !!selection && covers(selection, start),
        half: middle === undefined ? undefined : start < middle ? 1 : 2,
      }));
  }

  function paragraph(from: number, to: number): Paragraph {
    const pieces: Piece[] = [];
    let position = from;
    for (const reviewed of edits.filter(({ edit }) => from <= edit.start && edit.start <= to)) {
      const { start, end, replacement } = reviewed.edit;
      const swap = swapPoint(slice(start, end), replacement);
      const mark = { ...reviewed, shape: shapeOf(slice(start, end), replacement) };
      pieces.push({ runs: runs(position, start) });
      position = Math.min(end, to);
      pieces.push({ runs: runs(start, position, swap && start + swap), mark });
    }
    pieces.push({ runs: runs(position, to) });
    return {
      pieces: pieces.filter(({ runs, mark }) => mark ?? runs.length > 0),
      notes: notes.filter(({ end }) => from <= end && end <= to),
    };
  }

  const ends = [
    ...characters.flatMap((character, at) => (character === "\n" ? [at] : [])),
    characters.length,
  ];
  return ends.map((end, index) => paragraph((ends[index - 1] ?? -1) + 1, end));
}

/** The characters of `essay` that the browser's own selection covers. */
export function selectedIn(essay: HTMLElement, range: Range): Span | undefined {
  const covered = [...essay.querySelectorAll<HTMLElement>("[data-start]")].flatMap((run) => {
    if (!range.intersectsNode(run)) return [];
    const text = run.textContent;
    const offset = (node: Node, units: number, otherwise: number) =>
      Number(run.dataset.start) + [...text.slice(0, node.parentNode === run ? units : otherwise)].length;
    const start = offset(range.startContainer, range.startOffset, 0);
    const end = offset(range.endContainer, range.endOffset, text.length);
    return start < end ? [{ start, end }] : [];
  });
  const [first, last] = [covered[0], covered.at(-1)];
  return first && last && { start: first.start, end: last.end };
}
