import { call, inTurn } from "../backend/client";
import { Live } from "../backend/live.svelte";
import type { ExamSummary } from "../bindings";
import { t } from "../i18n";
import { navigation } from "../shell/navigation.svelte";

export const classOf = (exam: { class: number | null }) =>
  navigation.course?.classes.find(({ id }) => id === exam.class);

export const examFacts = (exam: ExamSummary) => [
  classOf(exam)?.name,
  exam.date,
  exam.unmarked > 0 ? t("exam-unmarked", { count: exam.unmarked }) : exam.marked > 0 && t("exam-marked"),
];

// These wait their turn, so that a reply never undoes on screen what she has entered since.

export const liveExam = (id: () => number) =>
  new Live(
    () => inTurn(() => call("get_exam", { exam: id() })),
    ({ event }) => event === "workspace",
  ).follow();

export const liveQuestions = (id: () => number) =>
  new Live(
    () => inTurn(() => call("get_exam_questions", { exam: id() })),
    ({ event }) => event === "workspace",
  ).follow();

export const liveProgress = (id: () => number) =>
  new Live(
    () => inTurn(() => call("get_exam_progress", { exam: id() })),
    (event) => event.event === "workspace" || (event.event === "suggested" && event.exam === id()),
  ).follow();
