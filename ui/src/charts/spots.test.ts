import { expect, test } from "vitest";
import { spotAfter } from "./spots";

const at = (...places: [number, number][]) => places.map(([row, column]) => ({ row, column }));

test("arrows pass over empty cells, reach a lone one, and stop at the edge", () => {
  const spots = at([0, 0], [0, 3], [1, 1], [2, 0]);
  expect(spotAfter(spots, 0, "ArrowRight")).toBe(1);
  expect(spotAfter(spots, 0, "ArrowDown")).toBe(3);
  expect(spotAfter(spots, 1, "ArrowDown")).toBe(2);
  expect(spotAfter(spots, 0, "ArrowUp")).toBe(0);
  expect(spotAfter(spots, 0, "a")).toBeUndefined();
});

test("bars follow both pairs of arrows", () => {
  expect(spotAfter(at([0, 0], [0, 1]), 0, "ArrowDown")).toBe(1);
});
