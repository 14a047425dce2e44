// The shape of an edit, from what was written and what replaces it.

import type { FineFault } from "../bindings";

/** Offsets count Unicode scalar values, not UTF-16 units; `end` is exclusive. */
export type Span = { start: number; end: number };

export type Shape = "insert" | "delete" | "underline" | "swap" | "replace" | "rewrite";

/** A longer change cannot be written above the line. */
const LONGEST_ABOVE = 6;
const PUNCTUATION = /^\p{P}+$/u;

const length = (text: string) => [...text].length;

export const passage = (text: string, { start, end }: Span) => [...text].slice(start, end).join("");

/** Where the second half begins, if the change is two halves trading places. */
export function swapPoint(written: string, replacement: string): number | undefined {
  const characters = [...written];
  const swapped = (at: number) => [...characters.slice(at), ...characters.slice(0, at)].join("");
  const at = characters.findIndex((_, at) => swapped(at) === replacement);
  return at > 0 ? at : undefined;
}

export function shapeOf(written: string, replacement: string): Shape {
  if (written === replacement) return "underline";
  if (!replacement) return "delete";
  if (swapPoint(written, replacement)) return "swap";
  if (Math.max(length(written), length(replacement)) > LONGEST_ABOVE) return "rewrite";
  return written ? "replace" : "insert";
}

/** Leaves out what her rewriting of a passage keeps at either end, but never a part of a Latin word. */
export function narrow(start: number, written: string, typed: string): Span & { replacement: string } {
  const split = (text: string) => [...(text.match(/[A-Za-z0-9]+|./gsu) ?? [])];
  const [before, after] = [split(written), split(typed)];
  if (written !== typed) {
    while (before.length > 0 && before[0] === after[0]) {
      start += length(before.shift() ?? "");
      after.shift();
    }
    while (before.length > 0 && before.at(-1) === after.at(-1)) {
      before.pop();
      after.pop();
    }
  }
  return { start, end: start + length(before.join("")), replacement: after.join("") };
}

/** The type that is offered first for a mark of her own. */
export function likelyFault(written: string, replacement: string): FineFault {
  const sorted = (text: string) => [...text].sort().join("");
  if (written === replacement) return "其他搭配不当";
  if (PUNCTUATION.test(written + replacement)) return written ? "错用标点" : "缺少标点";
  if (!written) return length(replacement) === 1 ? "缺字漏字" : "其他成分残缺";
  if (!replacement) return "其他成分多余";
  if (sorted(written) === sorted(replacement)) return "语序不当";
  return length(written) === 1 && length(replacement) === 1 ? "错别字错误" : "其他搭配不当";
}
