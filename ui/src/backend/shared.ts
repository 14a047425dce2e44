import type { AppEvent } from "../bindings";
import { call } from "./client";
import { Live } from "./live.svelte";

export const changesSetup = ({ event }: AppEvent) => event === "setup";

export const settings = new Live(() => call("get_settings", {}), changesSetup);
export const models = new Live(() => call("get_models", {}), changesSetup);
export const workspace = new Live(
  () => call("get_workspace", {}),
  ({ event }) => event === "workspace" || event === "labelled" || event === "marked",
);

export function missingModels() {
  return (models.value ?? []).filter((model) => (model.default || model.in_use) && !model.installed);
}
