import type { NewExam } from "../bindings";
import { targetCourse } from "../shell/items.svelte";

export const blankExam = (course: number, paper: number | null = null): NewExam => ({
  course,
  paper,
  class: null,
  title: null,
  date: null,
});

/** The exam that the dialog is making, if it is open. */
export const creating = $state<{ exam?: NewExam }>({});

export async function newExam(paper: number | null = null) {
  creating.exam = blankExam(await targetCourse(), paper);
}
