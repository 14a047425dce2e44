import { open } from "@tauri-apps/plugin-dialog";
import { t } from "../i18n";
import { exportFolder } from "./remembered.svelte";

/** Asks where exports go, and remembers it. */
export async function chooseFolder() {
  const chosen = await open({ directory: true, defaultPath: exportFolder.value, title: t("pick-export") });
  if (chosen) exportFolder.value = chosen;
  return chosen;
}
