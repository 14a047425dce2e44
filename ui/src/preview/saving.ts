import { call } from "../backend/client";
import { workspace } from "../backend/shared";
import { t } from "../i18n";
import { targetCourse } from "../shell/items.svelte";
import { navigation } from "../shell/navigation.svelte";
import { toast } from "../shell/toast.svelte";
import { type Draft, drafts } from "./drafts.svelte";

export async function editSavedPaper(paper: number, course: number) {
  const begun = drafts.all.find((draft) => draft.replaces === paper);
  if (begun) drafts.choose(begun);
  else drafts.add([await call("preview_saved_paper", { paper })], course, paper);
  navigation.go({ kind: "preview" });
}

/** Saves the drafts in turn. One that is refused stays open, with those after it. */
export async function save(chosen: Draft[]) {
  for (const draft of chosen) {
    drafts.choose(draft);
    // Its course or its original may have been deleted while it waited.
    const home = workspace.value?.courses.find(({ id }) => id === draft.course);
    const replace = home?.papers.find(({ id }) => id === draft.replaces)?.id ?? null;
    const saved = await call("save_paper", {
      course: home?.id ?? (await targetCourse()),
      paper: draft.paper,
      replace,
    });
    if (saved.duplicate) toast.show(t("paper-duplicate", { title: draft.paper.title }));
    if (drafts.all.length === 1) await navigation.reveal({ kind: "paper", id: saved.paper });
    drafts.remove(draft);
  }
}

export function discard(draft: Draft) {
  drafts.remove(draft);
  if (!drafts.current && draft.replaces !== null) navigation.go({ kind: "paper", id: draft.replaces });
}
