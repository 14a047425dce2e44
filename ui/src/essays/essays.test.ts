import { expect, test } from "vitest";
import type { ReviewedEdit, Verdict } from "../bindings";
import { complete, matching } from "./bar/bank";
import { likelyFault, narrow, passage, shapeOf } from "./changes";
import { move, select, spanOf, type Stride } from "./selection";
import { layOut } from "./sheet/layout";
import { nextUndecided, stopsOf } from "./stops";

function mark(
  start: number,
  end = start + 1,
  replacement = "兴",
  verdict: Verdict | null = null,
): ReviewedEdit {
  const kinds = { coarse: "字符级错误", fine: "错别字错误" } as const;
  return { edit: { start, end, replacement, confidence: 0.9, ...kinds }, verdict, own: false };
}

const written = ({ runs }: { runs: { text: string }[] }) => runs.map(({ text }) => text).join("");

test("marks, notes and a selection anywhere leave the text whole", () => {
  const text = "春😀天\n 到了𠮷。";
  const characters = [...text];
  const starts = characters.flatMap((character, index) => (character === "\n" ? [] : [index]));
  const note = { id: 7, start: 1, end: 6, text: "好" };
  for (let subset = 0; subset < 2 ** starts.length; subset++) {
    const chosen = starts.filter((_, bit) => subset & (1 << bit));
    const edits = [...chosen.map((start) => mark(start)), mark(9, 9)];
    const paragraphs = layOut(text, edits, [note], { start: 2, end: 8 });
    expect(paragraphs.map(({ pieces }) => pieces.map(written).join("")).join("\n")).toBe(text);
    const pieces = paragraphs.flatMap(({ pieces }) => pieces);
    expect(pieces.filter(({ mark }) => mark).map(written)).toEqual([
      ...chosen.map((at) => characters[at]),
      "",
    ]);
    const runs = pieces.flatMap(({ runs }) => runs);
    expect(written({ runs: runs.filter(({ notes }) => notes.length > 0) })).toBe("😀天 到");
    expect(written({ runs: runs.filter(({ selected }) => selected) })).toBe("天 到了𠮷");
    expect(paragraphs.map(({ notes }) => notes)).toEqual([[], [note]]);
  }
});

test("each kind of change has its own shape", () => {
  const changes = ["→，", "了→", "很好→很好", "还前几天→前几天还", "以→已", "通过这一夜使我→这一夜让我"];
  const shapes = changes.map((change) => shapeOf(...(change.split("→") as [string, string])));
  expect(shapes).toEqual(["insert", "delete", "underline", "swap", "replace", "rewrite"]);
  const [swap] = layOut("还前几天", [mark(0, 4, "前几天还")]).flatMap(({ pieces }) => pieces);
  expect(swap?.runs.map(({ text, half }) => `${half}${text}`)).toEqual(["1还", "2前几天"]);
});

test("her rewriting of a passage becomes the smallest edit", () => {
  expect(narrow(10, "😀很高心。", "😀很高兴。")).toEqual({ start: 13, end: 14, replacement: "兴" });
  expect(narrow(0, "四周趁", "四周，趁")).toEqual({ start: 2, end: 2, replacement: "，" });
  expect(narrow(0, "He go home", "He goes home")).toEqual({ start: 3, end: 5, replacement: "goes" });
  expect(narrow(4, "很好", "很好")).toEqual({ start: 4, end: 6, replacement: "很好" });
  expect([likelyFault("", "，"), likelyFault("心", "兴"), likelyFault("了", "")]).toEqual([
    "缺少标点",
    "错别字错误",
    "其他成分多余",
  ]);
});

test("the arrow keys reach any passage", () => {
  const text = "😀他说：“走吧。”\n我爱看World Cup，跑了。";
  let selection = select({ start: 0, end: 1 });
  const press = (stride: Stride, forward: boolean, extend = false) =>
    passage(text, spanOf((selection = move(text, selection, stride, forward, extend))));
  expect([press("clause", true), press("clause", true)]).toEqual(["😀他说：", "“走吧。”"]);
  expect([press("clause", true), press("word", false), press("word", false)]).toEqual([
    "我爱看World Cup，",
    "，",
    "Cup",
  ]);
  expect([press("word", false, true), press("word", true, true)]).toEqual(["World Cup", "Cup"]);
});

test("the next undecided mark may lie behind", () => {
  const edits = [mark(0), mark(1, 2, "", "accepted"), mark(2), mark(3, 4, "", "rejected")];
  const stops = stopsOf({ edits, notes: [{ id: 1, start: 1, end: 3, text: "好" }] });
  expect([-1, 0, 2].map((after) => nextUndecided(stops, after)?.start)).toEqual([0, 2, 0]);
});

test("the last words typed find a comment in the bank and give way to it", () => {
  const bank = ["细节生动。", "结尾点题，很好。"];
  expect(matching(bank, "开头好。结尾")).toEqual([bank[1]]);
  expect(complete("开头好。结尾", "结尾点题，很好。")).toBe("开头好。结尾点题，很好。");
  expect([matching(bank, "别的话"), complete("别的话", "细节生动。")]).toEqual([bank, "别的话 细节生动。"]);
});
