import type { ReviewedEdit } from "../bindings";

/** A run of an essay's text. `mark` is the index of the edit that covers it. */
export type Piece = { text: string; mark?: number };

/** Cuts the text into paragraphs of plain and marked runs. Edits count Unicode scalar values, not UTF-16 units. */
export function layOut(text: string, edits: ReviewedEdit[]): Piece[][] {
  const characters = [...text];
  let paragraph: Piece[] = [];
  const paragraphs = [paragraph];
  let position = 0;

  function addPlain(end: number) {
    for (const [index, line] of characters.slice(position, end).join("").split("\n").entries()) {
      if (index > 0) paragraphs.push((paragraph = []));
      if (line) paragraph.push({ text: line });
    }
  }

  for (const [mark, { edit }] of edits.entries()) {
    addPlain(edit.start);
    paragraph.push({ text: characters.slice(edit.start, edit.end).join(""), mark });
    position = edit.end;
  }
  addPlain(characters.length);
  return paragraphs;
}

/** The first edit without a verdict after `current`, going round to the start. */
export function nextUndecided(edits: ReviewedEdit[], current = -1): number | undefined {
  const undecided = edits.flatMap(({ verdict }, index) => (verdict ? [] : [index]));
  return undecided.find((index) => index > current) ?? undecided[0];
}
