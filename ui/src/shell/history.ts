// Undo and redo act on the draft while a paper is previewed, and on the workspace elsewhere.

import { call, inTurn } from "../backend/client";
import { workspace } from "../backend/shared";
import type { Action } from "../bindings";
import { t } from "../i18n";
import { drafts } from "../preview/drafts.svelte";
import { navigation } from "./navigation.svelte";
import { toast } from "./toast.svelte";

type Direction = "undo" | "redo";

const shownDraft = () => (navigation.route.kind === "preview" ? drafts.current : undefined);

function nextAction(direction: Direction): Action | "edit-draft" | undefined {
  const draft = shownDraft();
  if (draft) return draft.can(direction) ? "edit-draft" : undefined;
  return workspace.value?.[direction]?.action;
}

async function travel(direction: Direction) {
  const draft = shownDraft();
  if (draft) return draft.travel(direction);
  const step = await inTurn(() => call(direction, {}));
  if (!step) return;
  toast.show(t(`${direction}-done`, { action: t(`action-${step.action}`) }));
  if (step.item) await navigation.reveal(step.item, step.question ?? undefined);
}

export const nextUndo = () => nextAction("undo");
export const nextRedo = () => nextAction("redo");
export const undo = () => travel("undo");
export const redo = () => travel("redo");

export const HISTORY_KEYS = { "mod+z": undo, "mod+shift+z": redo, "mod+y": redo };
