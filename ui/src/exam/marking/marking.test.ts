import { expect, test } from "vitest";
import type { Answer } from "../../bindings";
import { highlight } from "./highlights";
import { byLikeness, byPupil, byStudent, keepOrder, markRange, nextWanted, takeOut } from "./stacks";

function answer(id: number, text: string, mark?: number): Answer {
  return {
    student: { id, number: String(id), name: "", imported_name: "", listed: true },
    text,
    recording: null,
    given: mark === undefined ? null : { mark, origin: "typed" },
    ticked: [],
    suggestion: null,
    disputed: false,
  };
}

const byId = (...answers: Answer[]) => byStudent([{ answers }]);

test("marking a group can never replace a mark that she gave one of its answers", () => {
  const groups = [
    { answers: [answer(10, "a", 0), answer(2, "a"), answer(3, "A"), answer(4, "a")] },
    { answers: [answer(5, "b")] },
  ];
  expect(byLikeness(groups)).toEqual([[2, 4, 3], [5], [10]]);
  expect(byPupil(groups).flat()).toEqual([2, 3, 4, 5, 10]);
});

test("the order outlasts new suggestions, and a rewritten answer leaves its group", () => {
  const before = byId(answer(1, "a"), answer(2, "a"), answer(3, "b"), answer(4, "c"));
  const now = byId(answer(5, "a"), answer(3, "b", 2), answer(2, "a"), answer(1, "not a"));
  expect(keepOrder([[1, 2], [3], [4]], before, now)).toEqual([[2], [1], [3], [5]]);
});

test("an answer that is taken out comes next", () => {
  expect(takeOut([[1, 2, 3], [4]], 2)).toEqual([[1, 3], [2], [4]]);
  expect(takeOut([[4]], 4)).toEqual([[4]]);
});

test("the search for the next goes round, and leaves out the one in hand", () => {
  expect(nextWanted([1, 2, 3, 4], 2, (item) => item % 2 === 1)).toBe(1);
  expect(nextWanted([1, 2], 0, (item) => item === 1)).toBeUndefined();
});

test("a group shows a mark only if all of it has one", () => {
  expect([[0, 0], [3, 2.5], [3, undefined], []].map(markRange)).toEqual(["0", "2.5–3", undefined, undefined]);
});

test("evidence falls on its words after an emoji, and where points overlap", () => {
  const runs = highlight("🌱吸收水分。", [
    { text: "", coverage: "covered", spans: [{ start: 1, end: 5 }] },
    { text: "", coverage: "contradicted", spans: [{ start: 3, end: 5 }] },
    { text: "", coverage: "missed", spans: [] },
  ]);
  expect(runs.map(({ text, coverage, ends }) => [text, coverage, ends])).toEqual([
    ["🌱", undefined, []],
    ["吸收", "covered", []],
    ["水分", "contradicted", [1, 2]],
    ["。", undefined, []],
  ]);
});
