import { expect, test } from "vitest";

const COMPONENTS = import.meta.glob<string>("../**/*.svelte", {
  query: "?raw",
  import: "default",
  eager: true,
});

test("no component uses :has(), for which WebKit restyles the whole window whenever an element is added", () => {
  const sources = Object.entries(COMPONENTS);
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter(([, source]) => source.includes(":has(")).map(([path]) => path)).toEqual([]);
});
