import { expect, test } from "vitest";
import { parseMarks } from "./marks";

test("marks are read as teachers type them", () => {
  expect(["2.5", "２．５", "2。5", "2,5", " 2.5 分"].map(parseMarks)).toEqual(Array(5).fill(2.5));
  expect(["0", "", "　"].map(parseMarks)).toEqual([0, null, null]);
  expect(["-1", "1e3", "1,000", "五", "1.2.3"].map(parseMarks)).toEqual(Array(5).fill(undefined));
});
