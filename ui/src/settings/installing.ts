import { open } from "@tauri-apps/plugin-dialog";
import { call, inTurn } from "../backend/client";
import type { ModelView } from "../bindings";
import { t } from "../i18n";
import { problems } from "../shell/problems.svelte";

export async function download(models: ModelView[]) {
  problems.clear();
  // In turn, because this very click may be what saves a mirror that was just typed.
  await inTurn(() => call("download_models", { models: models.map(({ id }) => id) }));
}

export async function importFromFolder() {
  const folder = await open({ directory: true, title: t("pick-models") });
  if (!folder) return;
  problems.clear();
  await call("import_models", { folder });
}
