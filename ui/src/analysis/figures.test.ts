import { expect, test } from "vitest";
import { asPercents, coefficient, parsePercents } from "./figures";

test("thresholds are read as they are typed, and shown again the same", () => {
  for (const typed of ["40, 70.5", "0.4, 0.705", "40%–70.5%", "４０、７０.５", "40，70。5"]) {
    expect(parsePercents(typed)).toEqual([0.4, 0.705]);
  }
  expect(parsePercents("40, high")).toBeUndefined();
  expect(asPercents([0.27, 0.705])).toBe("27, 70.5");
});

test("a coefficient is never minus zero, and a dash where it is undefined", () => {
  expect([-0.0001, -0.25, null].map(coefficient)).toEqual(["0.000", "-0.250", "–"]);
});
