import { expect, test } from "vitest";
import type { Plot } from "../bindings";
import { pageFrom, pagesOf } from "./pages";

test("the pages of a tall heatmap hold each row once", () => {
  const rows = Array.from({ length: 130 }, (_, row) => `r${row}`);
  const plot: Plot = { kind: "heatmap", rows, columns: [], cells: rows.map(() => []), scale: "rate" };
  const pages = pagesOf(plot);
  expect(pages.at(-1)).toEqual([128, "3. r128 – r129"]);
  const parts = pages.map(([first]) => pageFrom(plot, first));
  expect(parts.flatMap((part) => (part.kind === "heatmap" ? part.rows : []))).toEqual(rows);
});
