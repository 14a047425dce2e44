import { expect, test } from "vitest";
import type { Paper, Question, Section } from "../bindings";
import { blankQuestion, editQuestion, merge, mergeWithPrevious, split } from "./editing";

const question = (number: string, text: string, rest: Partial<Question> = {}) => ({
  ...blankQuestion(number),
  text,
  ...rest,
});
const paperOf = (sections: Section[]): Paper => ({
  title: "",
  sections,
  stated_marks: null,
  pictures: [],
  warnings: [],
});
const options = (...texts: string[]) => texts.map((text, index) => ({ label: "ABCD"[index] ?? "", text }));

test("splitting a stem takes the printed number, and the options with their key", () => {
  const joined = question("3", "解释蒸发。 ７．水的沸点是", {
    options: options("90", "100"),
    key: "B",
    marks: 4,
  });
  expect(split(joined, { field: "text", index: 0, offset: 5 })).toEqual([
    question("3", "解释蒸发。", { marks: 4 }),
    question("7", "水的沸点是", { options: joined.options, key: "B" }),
  ]);
});

test("a decimal at the split is not a question number", () => {
  const [, second] = split(question("3", "甲 1.5 米是多少厘米？"), { field: "text", index: 0, offset: 1 });
  expect(second).toEqual(question("4", "1.5 米是多少厘米？"));
});

test("a question that ran on into an option is cut out of it", () => {
  const joined = question("1", "选一项", { options: options("甲", "乙 2. 再选", "丙") });
  const [first, second] = split(joined, { field: "options", index: 1, offset: 1 });
  expect(first.options).toEqual(options("甲", "乙"));
  expect(second).toEqual(question("2", "再选", { options: [{ label: "C", text: "丙" }] }));
});

test("splitting at the start of a part makes it a question, with its marks and key", () => {
  const parts = [question("1", "甲"), question("2", "乙", { marks: 3, key: "丁" }), question("3", "丙")];
  expect(split(question("5", "材料", { parts }), { field: "parts", index: 1, offset: 0 })).toEqual([
    question("5", "材料", { parts: parts.slice(0, 1) }),
    question("6", "乙", { marks: 3, key: "丁", parts: parts.slice(2) }),
  ]);
});

test("merging adds the marks and keeps keys, parts and pictures", () => {
  const parts = [question("1", "丙", { marks: 1.5 })];
  const merged = merge(
    question("1", "甲", { marks: 2, key: "子", pictures: [0] }),
    question("2", "乙", { key: "丑", pictures: [0, 1], parts }),
  );
  expect(merged).toEqual(question("1", "甲\n2. 乙", { marks: 3.5, key: "子\n丑", pictures: [0, 1], parts }));
});

test("merging across sections drops a section that it empties", () => {
  const sections = ["甲", "乙"].map((text) => ({
    title: text,
    stated_marks: null,
    questions: [question("1", text)],
  }));
  const paper = paperOf(sections);
  const merged = mergeWithPrevious(paper, { section: 1, question: 0 });
  expect(merged.place).toEqual({ section: 0, question: 0 });
  expect(merged.paper.sections).toEqual([{ ...sections[0], questions: [question("1", "甲\n1. 乙")] }]);
  expect(paper.sections).toHaveLength(2);
});

test("a mended passage is mended for the questions that share it, and no others", () => {
  const questions = ["旧", "旧", "别", null].map((passage) => question("1", "问", { passage }));
  const paper = paperOf([{ title: "", stated_marks: null, questions }]);
  const edited = editQuestion(paper, { section: 0, question: 1 }, question("1", "问", { passage: "新" }));
  expect(edited.sections[0]?.questions.map(({ passage }) => passage)).toEqual(["新", "新", "别", null]);
});

test("two questions of a bank keep their tags when they are merged", () => {
  const tagged = (...topics: string[]) => question("1", "甲", { tags: { topics, objectives: [] } });
  expect(merge(tagged("栈", "树"), tagged("树", "图")).tags?.topics).toEqual(["栈", "树", "图"]);
  expect(merge(question("1", "甲"), tagged("图")).tags?.topics).toEqual(["图"]);
});
