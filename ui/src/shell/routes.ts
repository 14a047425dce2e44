import type { Course, Item } from "../bindings";

export const EXAM_TABS = ["marks", "marking", "topics", "analysis"] as const;

export type SettingsTab = "general" | "data" | "models" | "essays" | "heads" | "seeds";

export type ExamRoute = {
  kind: "exam";
  id: number;
  tab?: (typeof EXAM_TABS)[number];
  /** The answer in hand, while marking. */
  question?: number;
  student?: number;
};

export type Route =
  | { kind: "home" | "preview" | "sheet" | "department" }
  | { kind: "settings"; tab?: SettingsTab }
  | { kind: "course"; id: number }
  | { kind: "paper"; id: number; tab?: "levels" | "topics" }
  | ExamRoute
  /** The id is a class's. */
  | { kind: "mastery"; id: number }
  | { kind: "assignment"; id: number; submission?: number };

/** The course that is, or holds, the item. The outline does not list submissions. */
export function courseOf(courses: Course[], item: Item): Course | undefined {
  return courses.find((course) => {
    const listed = {
      course: [course],
      class: course.classes,
      student: course.classes.flatMap(({ students }) => students),
      paper: course.papers,
      assignment: course.assignments,
      exam: course.exams,
      submission: [],
    }[item.kind];
    return listed.some(({ id }) => id === item.id);
  });
}
