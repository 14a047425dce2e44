import type { Course, Item } from "../bindings";

export type Route =
  | { kind: "home" | "preview" | "settings" }
  | { kind: "course"; id: number }
  | { kind: "paper"; id: number }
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
      submission: [],
    }[item.kind];
    return listed.some(({ id }) => id === item.id);
  });
}
