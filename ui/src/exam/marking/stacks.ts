import type { Answer, AnswerGroup } from "../../bindings";

/** The students whose answers are marked at once. */
export type Stack = number[];

const idOf = (answer: Answer) => answer.student.id;

export const byStudent = (groups: AnswerGroup[]) =>
  new Map(groups.flatMap(({ answers }) => answers.map((answer) => [idOf(answer), answer] as const)));

export const isOpen = (answer: Answer) => !answer.given || answer.disputed;

/** Why an answer has no text to show. */
export function lackOf({ text, recording }: Answer) {
  if (recording) return text === null ? "untranscribed" : "silent";
  return text === null ? "unseen" : "blank";
}

/** In the order in which each key first comes. */
export function groupBy<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The groups as they come, except that answers which she has marked differently stay apart. */
export function byLikeness(groups: AnswerGroup[]): Stack[] {
  const decision = ({ given, ticked, disputed }: Answer) => [given?.mark, disputed, ticked.toSorted()].join();
  return groups
    .flatMap(({ answers }) => groupBy(answers, decision))
    .sort((a, b) => Number(b.some(isOpen)) - Number(a.some(isOpen)))
    .map((answers) => groupBy(answers, ({ text }) => text).flatMap((alike) => alike.map(idOf)));
}

export function byPupil(groups: AnswerGroup[]): Stack[] {
  const { compare } = new Intl.Collator("zh", { numeric: true });
  const name = ({ student }: Answer) => student.number ?? student.name;
  const answers = groups.flatMap(({ answers }) => answers);
  return answers.sort((a, b) => compare(name(a), name(b))).map((answer) => [idOf(answer)]);
}

/** The same order after a change. An answer whose text changed leaves its stack, and new ones come last. */
export function keepOrder(stacks: Stack[], before: Map<number, Answer>, now: Map<number, Answer>): Stack[] {
  const isRewritten = (id: number) => before.get(id)?.text !== now.get(id)?.text;
  const kept = stacks.flatMap((stack) => {
    const present = stack.filter((id) => now.has(id));
    return [present.filter((id) => !isRewritten(id)), ...present.filter(isRewritten).map((id) => [id])];
  });
  const added = [...now.keys()].filter((id) => !before.has(id)).map((id) => [id]);
  return [...kept, ...added].filter((stack) => stack.length > 0);
}

/** The answer gets a stack of its own, next after the one that it was in. */
export const takeOut = (stacks: Stack[], student: number): Stack[] =>
  stacks.flatMap((stack) =>
    stack.length > 1 && stack.includes(student) ? [stack.filter((id) => id !== student), [student]] : [stack],
  );

/** The first item after `place` that is wanted, going round to the one before it. */
export const nextWanted = <T>(items: T[], place: number, wanted: (item: T) => boolean) =>
  [...items.slice(place + 1), ...items.slice(0, Math.max(place, 0))].find(wanted);

/** `3`, or `2–3` where the answers differ. Nothing unless each has a mark. */
export function markRange(marks: (number | undefined)[]): string | undefined {
  const known = marks.filter((mark) => mark !== undefined);
  if (known.length === 0 || known.length < marks.length) return;
  return [...new Set([Math.min(...known), Math.max(...known)])].join("–");
}

/** A suggestion that is more likely to be far off than near. */
export const isDoubtful = ({ suggestion }: Answer) => !!suggestion && suggestion.confidence < 0.5;

/** Whether a decision or a text was replaced. A transcript that arrives replaces nothing. */
export function wasChanged(before?: Answer, now?: Answer): boolean {
  if (!before || !now) return false;
  const decision = ({ given, ticked }: Answer) => JSON.stringify([given, ticked]);
  return decision(before) !== decision(now) || (before.text !== null && before.text !== now.text);
}
