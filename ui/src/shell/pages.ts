// The pages of a course, as the sidebar and "Go to" list them.

import type { Course, ExamSummary } from "../bindings";
import type { IconName } from "../controls/Icon.svelte";
import { joinFacts, t } from "../i18n";
import type { Route } from "./routes";

export type Page = { route: Route; name: string; icon?: IconName };

/** Several classes often sit the same exam. */
function examName(exam: ExamSummary, { exams, classes }: Course) {
  const isShared = exams.some((other) => other.title === exam.title && other.class !== exam.class);
  return joinFacts(exam.title, isShared && classes.find(({ id }) => id === exam.class)?.name);
}

export function pagesOf(course: Course): Page[] {
  const { papers, exams, assignments, classes } = course;
  const page = (kind: "paper" | "exam" | "assignment" | "mastery", id: number, name: string): Page => ({
    route: { kind, id },
    name,
    icon: kind === "assignment" ? "essays" : kind,
  });
  const examined = classes.filter(({ id }) => exams.some((exam) => exam.class === id));
  return [
    ...papers.map(({ id, title }) => page("paper", id, title)),
    ...exams.map((exam) => page("exam", exam.id, examName(exam, course))),
    ...assignments.map(({ id, title }) => page("assignment", id, title)),
    ...examined.map(({ id, name }) => page("mastery", id, t("class-mastery-of", { name }))),
  ];
}
