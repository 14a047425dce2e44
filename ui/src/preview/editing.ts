// Changes to a paper in the preview. Each returns new values and leaves its arguments alone, which makes undo free.

import type { Paper, PaperWarning, Place, Question, Section, Tags } from "../bindings";
import { sum } from "../controls/lists";

/** A position in a question's stem, or in the text of one of its options or parts. */
export type Caret = { field: "text" | "options" | "parts"; index: number; offset: number };

const LEADING_NUMBER = /^([0-9０-９]{1,3})\s*(?:[.．](?![0-9０-９])|[、)）])\s*/u;

export function blankQuestion(number: string): Question {
  return { number, text: "", passage: null, options: [], marks: null, key: null, parts: [], pictures: [] };
}

export function spliced<T>(items: T[], start: number, count: number, ...added: T[]): T[] {
  return [...items.slice(0, start), ...added, ...items.slice(start + count)];
}

/** `4` after `3` and `C` after `B`. */
export function nextLabel(label: string): string {
  if (/^\d+$/.test(label)) return String(Number(label) + 1);
  return /^[a-y]$/i.test(label) ? String.fromCharCode(label.charCodeAt(0) + 1) : "";
}

export function places(paper: Paper): Place[] {
  return paper.sections.flatMap(({ questions }, section) =>
    questions.map((_, question) => ({ section, question })),
  );
}

export const samePlace = (a: Place, b?: Place) => a.section === b?.section && a.question === b.question;

export const questionAt = (paper: Paper, place: Place) =>
  paper.sections[place.section]?.questions[place.question];

export function placeOf(doubt: PaperWarning): Place | undefined {
  if ("place" in doubt) return doubt.place;
  return "section" in doubt ? { section: doubt.section, question: 0 } : undefined;
}

export function fullMarks(question: Question): number | null {
  const parts = question.parts.map(fullMarks).filter((marks) => marks !== null);
  return question.marks ?? (parts.length > 0 && parts.length === question.parts.length ? sum(parts) : null);
}

/** The first question that has no marks. */
export function withoutMarks(paper: Paper): Place | undefined {
  const isUnmarked = (question?: Question) => question && fullMarks(question) === null;
  return places(paper).find((place) => isUnmarked(questionAt(paper, place)));
}

export function changeSection(paper: Paper, index: number, change: Partial<Section>): Paper {
  const sections = paper.sections.map((section, at) => (at === index ? { ...section, ...change } : section));
  return { ...paper, sections };
}

/** Puts any number of questions in the place of one. A section goes with its last question. */
export function replaceQuestion(paper: Paper, place: Place, ...replacements: Question[]): Paper {
  const questions = spliced(
    paper.sections[place.section]?.questions ?? [],
    place.question,
    1,
    ...replacements,
  );
  return questions.length > 0
    ? changeSection(paper, place.section, { questions })
    : { ...paper, sections: spliced(paper.sections, place.section, 1) };
}

/** A change to a passage reaches every question that shares it. */
export function editQuestion(paper: Paper, place: Place, edited: Question): Paper {
  const before = questionAt(paper, place)?.passage;
  const changed = replaceQuestion(paper, place, edited);
  if (!before || before === edited.passage) return changed;
  return mapQuestions(changed, (question) =>
    question.passage === before ? { ...question, passage: edited.passage } : question,
  );
}

export function renumber(paper: Paper): Paper {
  let count = 0;
  return mapQuestions(paper, (question) => ({ ...question, number: String(++count) }));
}

function mapQuestions(paper: Paper, change: (question: Question) => Question): Paper {
  const sections = paper.sections.map((section) => ({
    ...section,
    questions: section.questions.map(change),
  }));
  return { ...paper, sections };
}

/** Everything after the caret becomes a second question. */
export function split(question: Question, { field, index, offset }: Caret): [Question, Question] {
  const { options, parts } = question;
  const whole = (field === "text" ? question : question[field][index])?.text ?? "";
  const before = whole.slice(0, offset).trimEnd();
  const after = whole.slice(offset).trimStart();
  const numbered = LEADING_NUMBER.exec(after);
  const second = {
    ...blankQuestion(numbered?.[1]?.normalize("NFKC") ?? nextLabel(question.number)),
    text: after.slice(numbered?.[0].length ?? 0),
    passage: question.passage,
  };
  const cutAfter = <T extends { text: string }>(items: T[]) =>
    items
      .slice(0, before ? index + 1 : index)
      .map((item, at) => (at === index ? { ...item, text: before } : item));

  if (field === "text") {
    // The key belongs to the options, where there are any.
    const [key, movedKey] = options.length > 0 ? [null, question.key] : [question.key, null];
    return [
      { ...question, text: before, options: [], parts: [], key },
      { ...second, options, parts, key: movedKey },
    ];
  }
  if (field === "options") {
    return [
      { ...question, options: cutAfter(options), parts: [] },
      { ...second, options: options.slice(index + 1), parts },
    ];
  }
  const promoted = before ? undefined : parts[index];
  const { number, text, passage } = second;
  return [
    { ...question, parts: cutAfter(parts) },
    {
      ...(promoted ?? second),
      number,
      text,
      passage,
      parts: [...(promoted?.parts ?? []), ...parts.slice(index + 1)],
    },
  ];
}

/** Nothing of either question is lost: the second's number stays in the text, where `split` finds it again. */
export function merge(first: Question, second: Question): Question {
  const lines = (...texts: (string | null)[]) => texts.filter(Boolean).join("\n");
  const marks = [first, second].map(fullMarks).filter((marks) => marks !== null);
  const names = (kind: keyof Tags) => [...new Set([first, second].flatMap(({ tags }) => tags?.[kind] ?? []))];
  return {
    number: first.number,
    text: lines(first.text, second.number && second.text ? `${second.number}. ${second.text}` : second.text),
    passage: lines(...new Set([first.passage, second.passage])) || null,
    options: [...first.options, ...second.options],
    marks: marks.length > 0 ? sum(marks) : null,
    key: lines(first.key, second.key) || null,
    parts: [...first.parts, ...second.parts],
    pictures: [...new Set([...first.pictures, ...second.pictures])],
    tags: (first.tags ?? second.tags) && { topics: names("topics"), objectives: names("objectives") },
  };
}

/** Joins the question at `place` to the one before it, which may end the previous section. */
export function mergeWithPrevious(paper: Paper, place: Place): { paper: Paper; place: Place } {
  const all = places(paper);
  const previous = all[all.findIndex((other) => samePlace(other, place)) - 1];
  const [first, second] = [previous && questionAt(paper, previous), questionAt(paper, place)];
  if (!previous || !first || !second) return { paper, place };
  return {
    paper: replaceQuestion(replaceQuestion(paper, place), previous, merge(first, second)),
    place: previous,
  };
}
