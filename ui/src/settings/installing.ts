import { open } from "@tauri-apps/plugin-dialog";
import { call, inTurn } from "../backend/client";
import type { ModelView } from "../bindings";
import { sum } from "../controls/lists";
import { formatMegabytes, t } from "../i18n";
import { jobs } from "../shell/jobs.svelte";
import { problems } from "../shell/problems.svelte";
import { toast } from "../shell/toast.svelte";

export async function download(models: ModelView[]) {
  problems.clear();
  // In turn, because this very click may be what saves a mirror that was just typed.
  await inTurn(() => call("download_models", { models: models.map(({ id }) => id) }));
}

/** What downloading these models would do, as a button says it. */
export function downloadLabel(models: ModelView[]) {
  const left = sum(models.map(({ bytes, partial_bytes }) => bytes - partial_bytes));
  const size = formatMegabytes(Math.max(left, 1e6));
  if (models.every(({ damaged }) => damaged)) return t("repair-size", { size });
  return t(models.some(({ partial_bytes }) => partial_bytes > 0) ? "download-rest" : "download-size", {
    size,
  });
}

/** What goes wrong in a job is shown with the other problems. */
export async function succeeds(starting: Promise<number>) {
  problems.clear();
  const { state, failures } = await jobs.ended(await starting);
  return state === "done" && failures.length === 0;
}

export async function importModels(from: "pack" | "folder") {
  const path = await open(
    from === "pack"
      ? { title: t("pick-pack"), filters: [{ name: t("pack-file"), extensions: ["zip"] }] }
      : { title: t("pick-models"), directory: true },
  );
  if (path && (await succeeds(call("import_models", { path })))) toast.show(t("models-imported"));
}
