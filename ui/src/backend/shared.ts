import type { AppEvent } from "../bindings";
import { call, subscribe } from "./client";
import { Live } from "./live.svelte";

export const changesSetup = ({ event }: AppEvent) => event === "setup";

export const settings = new Live(() => call("get_settings", {}), changesSetup);
export const models = new Live(() => call("get_models", {}), changesSetup);
export const workspace = new Live(
  () => call("get_workspace", {}),
  ({ event }) => event === "workspace" || event === "labelled" || event === "marked",
);

// A mark comes with all that it changes in the outline, which is long where classes are.
subscribe((event) => {
  if (event.event !== "exam" || !workspace.value) return;
  const courses = workspace.value.courses.map((course) => ({
    ...course,
    exams: course.exams.map((exam) => (exam.id === event.exam.id ? event.exam : exam)),
  }));
  workspace.value = { ...workspace.value, courses, undo: event.undo, redo: null };
});

export function missingModels() {
  return (models.value ?? []).filter((model) => model.needed && !model.installed);
}
