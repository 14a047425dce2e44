// Which questions the paper's page lists, and in what order.

import type { Cell, Cognitive, Knowledge, PaperView, Question } from "../bindings";

/** A row, a column or a cell of the heatmap. */
export type Region = { cognitive?: Cognitive; knowledge?: Knowledge };

export type Filter = "review" | "all" | Region;

/** The open question, and where it stood in the list when it was opened. */
export type Opened = { id: number; index: number };

export const questionsOf = (view: PaperView) => view.paper.sections.flatMap(({ questions }) => questions);

/** What stands for a question in a list. */
export const summaryOf = ({ text, parts, options, passage }: Question) =>
  text || parts[0]?.text || options[0]?.text || passage || "";

/** Each question's section, where a number alone could mean several questions. */
export function tellingSections(view: PaperView): Map<number, string> {
  const numbers = questionsOf(view).map(({ content }) => content.number);
  const sections = new Set(numbers).size < numbers.length ? view.paper.sections : [];
  return new Map(sections.flatMap(({ title, questions }) => questions.map(({ id }) => [id, title])));
}

export function cellsIn(cells: Cell[], { cognitive, knowledge }: Region): Cell[] {
  return cells.filter(
    (cell) =>
      cell.cognitive === (cognitive ?? cell.cognitive) && cell.knowledge === (knowledge ?? cell.knowledge),
  );
}

export function matching(view: PaperView, filter: Filter): number[] {
  if (filter === "review") return view.review;
  const all = questionsOf(view).map(({ id }) => id);
  if (filter === "all") return all;
  const inside = new Set(cellsIn(view.heatmap.cells, filter).flatMap(({ questions }) => questions));
  return all.filter((id) => inside.has(id));
}

/** A changed label can reorder a question or take it off the list. It stays put while it is open. */
export function holdInPlace(ids: number[], opened?: Opened): number[] {
  if (!opened) return ids;
  const others = ids.filter((id) => id !== opened.id);
  return [...others.slice(0, opened.index), opened.id, ...others.slice(opened.index)];
}

/** Where each shade begins, in percent of the paper. They are fixed, so that two papers can be compared. */
export const SHADE_STARTS = [0, 5, 10, 20, 30];

/** From 0, for an empty cell, to 5. It follows the percentage as printed. */
export function shade(share: number): number {
  return share > 0 ? SHADE_STARTS.filter((start) => Math.round(share * 100) >= start).length : 0;
}
