import { expect, test } from "vitest";
import type { Language } from "../bindings";
import { resources, translate } from "./bundles";

const SOURCES = import.meta.glob<string>(["../**/*.{svelte,ts}", "!../**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const keys = (language: Language) => resources(language).flatMap(({ body }) => body.map(({ id }) => id));

test("both languages have the same keys, each once", () => {
  expect(keys("en").sort()).toEqual([...new Set(keys("zh"))].sort());
  expect(keys("zh")).toHaveLength(keys("en").length);
});

test("every key that the window spells out is translated", () => {
  const used = Object.values(SOURCES).flatMap((source) => [...source.matchAll(/\bt\("([\w-]+)"/g)]);
  const known = new Set<string | undefined>(keys("en"));
  expect(used.length).toBeGreaterThan(100);
  expect(used.map(([, key]) => key).filter((key) => !known.has(key))).toEqual([]);
});

test("arguments choose plurals and stay plain text", () => {
  expect(translate("en", "question-count", { count: 1, place: { section: 0 } })).toBe("1 question");
  expect(translate("en", "marks", { marks: 2.5 })).toBe("2.5 marks");
  expect(translate("zh", "deleted", { name: "{ $name }<b>" })).toBe("已删除“{ $name }<b>”");
});
