import { call, inTurn } from "../backend/client";
import { Live } from "../backend/live.svelte";
import type { PhraseList } from "../bindings";
import { t } from "../i18n";

/** Her word list or comment bank, fresh for as long as the calling component lives. */
export const followPhrases = (list: PhraseList) =>
  new Live(
    () => call("get_phrases", { list }),
    ({ event }) => event === "workspace",
  ).follow();

export const changePhrases = (list: PhraseList, add: string[], remove: string[] = []) =>
  inTurn(() => call("change_phrases", { list, add, remove }));

export const addStarterComments = () => changePhrases("comments", t("starter-comments").split("\n"));
