// Choosing a passage with the arrow keys.

import type { Span } from "./changes";

/** It reaches from where it began to where it has been moved. */
export type Selection = { anchor: Span; head: Span };

const STRIDES = {
  word: /[A-Za-z0-9]+(?:['’][A-Za-z]+)*|\S/gu,
  clause: /[^\s，。！？；：,.!?;:][^\n，。！？；：,.!?;:]*[，。！？；：,.!?;:”’）]*/gu,
};

/** A `word` is a Latin word or any other one character. */
export type Stride = keyof typeof STRIDES;

export const select = (span: Span): Selection => ({ anchor: span, head: span });

export const spanOf = ({ anchor, head }: Selection): Span => ({
  start: Math.min(anchor.start, head.start),
  end: Math.max(anchor.end, head.end),
});

export function strides(text: string, stride: Stride): Span[] {
  let [units, start] = [0, 0];
  return [...text.matchAll(STRIDES[stride])].map((found) => {
    start += [...text.slice(units, found.index)].length;
    units = found.index;
    return { start, end: start + [...found[0]].length };
  });
}

/** From a whole clause, a move by a word goes to its first word, or back to its last. */
export function move(
  text: string,
  from: Selection,
  stride: Stride,
  forward: boolean,
  extend: boolean,
): Selection {
  const { start, end } = from.head;
  const ahead = (span: Span) =>
    extend ? span.end > end : span.start > start || (span.start === start && span.end !== end);
  const behind = (span: Span) =>
    extend ? span.start < start : span.end < end || (span.end === end && span.start !== start);
  const spans = strides(text, stride);
  const head = forward ? spans.find(ahead) : spans.findLast(behind);
  return head ? { anchor: extend ? from.anchor : head, head } : from;
}
