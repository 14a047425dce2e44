import { call, unlessDeleted } from "../backend/client";
import { workspace } from "../backend/shared";
import type { Item } from "../bindings";
import { sheets } from "../exam/sheet/pending.svelte";
import { drafts } from "../preview/drafts.svelte";
import { lastRoute } from "./remembered.svelte";
import { courseOf, type Route } from "./routes";

const courses = () => workspace.value?.courses ?? [];

function courseAt(route: Route) {
  if (route.kind === "sheet") return courses().find(({ id }) => id === sheets.current?.newExam.course);
  if (route.kind === "mastery") return courseOf(courses(), { kind: "class", id: route.id });
  return "id" in route ? courseOf(courses(), route) : undefined;
}

class Navigation {
  #lastCourse = $state<number>();
  /** Whether "Go to" is open. */
  searching = $state(false);

  /** A page whose item is gone gives way to the course's page, and comes back when that is undone. */
  readonly route: Route = $derived.by(() => {
    const route = lastRoute.value;
    const gone =
      "id" in route || route.kind === "sheet"
        ? !courseAt(route)
        : route.kind === "preview" && !drafts.current;
    return gone ? { kind: "home" } : route;
  });

  /** The course that imports go to. */
  readonly course = $derived(
    courseAt(this.route) ?? courses().find(({ id }) => id === this.#lastCourse) ?? courses()[0],
  );

  go(route: Route) {
    this.#lastCourse = (courseAt(route) ?? this.course)?.id;
    lastRoute.value = route;
  }

  /** Opens the page that shows an item which has just been made or changed, in an exam at `question`. */
  async reveal(item: Item, question?: number) {
    await workspace.refresh();
    if (item.kind === "submission") {
      const found = await call("get_submission", { submission: item.id }).catch(unlessDeleted);
      if (found) this.go({ kind: "assignment", id: found.assignment, submission: item.id });
      return;
    }
    const course = courseOf(courses(), item);
    if (!course) return;
    const { route } = this;
    const isOpen = this.isAt(item.kind, item.id);
    if (item.kind === "exam" && question !== undefined) {
      const tab = isOpen && route.kind === "exam" ? route.tab : "marking";
      return this.go({ ...item, tab, question });
    }
    if (item.kind !== "class" && item.kind !== "student") return this.go(isOpen ? route : item);
    // These pages show their class too.
    const inView = ["assignment", "exam", "mastery"].includes(route.kind) && this.course?.id === course.id;
    if (!inView) this.go({ kind: "course", id: course.id });
  }

  isAt(kind: Route["kind"] | Item["kind"], id?: number): boolean {
    if (this.route.kind === "home") return kind === "course" && id === this.course?.id;
    return this.route.kind === kind && (!("id" in this.route) || this.route.id === id);
  }
}

export const navigation = new Navigation();
