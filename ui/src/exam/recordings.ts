import { open } from "@tauri-apps/plugin-dialog";
import { call } from "../backend/client";
import { t } from "../i18n";
import { problems } from "../shell/problems.svelte";

/** Without `student`, the files' names say whose they are. */
export async function addRecordings(question: number, paths: string[], student: number | null = null) {
  problems.clear();
  await call("add_recordings", { question, paths, student });
}

export async function pickRecordings(question: number, student: number | null = null) {
  const picked = await open({ multiple: student === null, title: t("pick-recordings") });
  if (picked) await addRecordings(question, [picked].flat(), student);
}
