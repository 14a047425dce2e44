import { expect, test } from "vitest";
import type { ReviewedEdit, Verdict } from "../bindings";
import { layOut, nextUndecided } from "./marks";

function mark(start: number, verdict: Verdict | null = null): ReviewedEdit {
  const kinds = { coarse: "字符级错误", fine: "错别字错误" } as const;
  return { edit: { start, end: start + 1, replacement: "兴", confidence: 0.9, ...kinds }, verdict };
}

test("marks land on their character after emoji, rare characters and paragraph breaks", () => {
  expect(layOut("😀𠮷高心\n心里", [mark(3), mark(5)])).toEqual([
    [{ text: "😀𠮷高" }, { text: "心", mark: 0 }],
    [{ text: "心", mark: 1 }, { text: "里" }],
  ]);
});

test("marks anywhere leave the text whole", () => {
  const text = "春😀天\n\n 到了𠮷。\n";
  const characters = [...text];
  const starts = characters.flatMap((character, index) => (character === "\n" ? [] : [index]));
  for (let subset = 0; subset < 2 ** starts.length; subset++) {
    const chosen = starts.filter((_, bit) => subset & (1 << bit));
    const paragraphs = layOut(
      text,
      chosen.map((start) => mark(start)),
    );
    expect(paragraphs.map((pieces) => pieces.map(({ text }) => text).join("")).join("\n")).toBe(text);
    const marked = paragraphs.flat().filter(({ mark }) => mark !== undefined);
    expect(marked.map(({ text }) => text)).toEqual(chosen.map((start) => characters[start]));
  }
});

test("the next undecided mark may lie behind", () => {
  const edits = [mark(0), mark(1, "accepted"), mark(2), mark(3, "rejected")];
  expect([undefined, 0, 2].map((current) => nextUndecided(edits, current))).toEqual([0, 2, 0]);
  expect(nextUndecided([mark(0, "accepted")], 0)).toBeUndefined();
});
