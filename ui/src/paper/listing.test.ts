import { expect, test } from "vitest";
import { holdInPlace, shade } from "./listing";

test("the open question keeps its place when its labels move it or take it away", () => {
  expect(holdInPlace([2, 3, 1], { id: 1, index: 0 })).toEqual([1, 2, 3]);
  expect(holdInPlace([1, 3], { id: 2, index: 1 })).toEqual([1, 2, 3]);
  expect(holdInPlace([], { id: 2, index: 4 })).toEqual([2]);
});

test("a cell's shade agrees with its printed percentage", () => {
  expect([0, 0.001, 0.044, 0.046, 0.1, 0.2, 0.299, 1].map(shade)).toEqual([0, 1, 1, 2, 3, 4, 5, 5]);
});
