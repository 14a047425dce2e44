import type { SheetSource } from "../../bindings";
import { targetCourse } from "../../shell/items.svelte";
import { navigation } from "../../shell/navigation.svelte";
import { problems } from "../../shell/problems.svelte";
import { blankExam } from "../creating.svelte";
import { likeliestClass } from "./choices";
import { PendingSheet, sheets } from "./pending.svelte";

/** On an exam's page the sheets go into that exam, and on a paper's into a new exam of that paper. */
export async function previewSheets(sources: SheetSource[]) {
  problems.clear();
  const { route } = navigation;
  const blank = blankExam(await targetCourse(), route.kind === "paper" ? route.id : null);
  const read: PendingSheet[] = [];
  for (const source of sources) {
    const sheet = new PendingSheet(source, route.kind === "exam" ? route.id : null, blank);
    await sheet.read().then(
      () => read.push(sheet),
      (error) => problems.report(error),
    );
    await suggestClass(sheet);
  }
  if (read.length === 0) return;
  sheets.add(read);
  navigation.go({ kind: "sheet" });
}

async function suggestClass(sheet: PendingSheet) {
  const classes = navigation.course?.classes ?? [];
  if (!sheet.preview || sheet.exam !== null || classes.length < 2) return;
  const pupils = sheet.preview.rows.map(({ given }) => given);
  await sheet.aim(null, { class: likeliestClass(classes, pupils)?.id ?? null });
}
