<!-- @component Every question's topics and objectives, to be filled in from the keyboard or from a sheet. -->
<script lang="ts">
  import { open } from "@tauri-apps/plugin-dialog";
  import { tick, untrack } from "svelte";
  import { call, inTurn, isAppError } from "../backend/client";
  import type { Tagged, TagImport, TagKind } from "../bindings";
  import { Gradual } from "../controls/gradual.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { listKeys } from "../controls/key-sheet.svelte";
  import { claimDrops } from "../department/intake";
  import { langOf, t } from "../i18n";
  import { intake } from "../intake/intake.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import { problems } from "../shell/problems.svelte";
  import RenameTagDialog from "./RenameTagDialog.svelte";
  import TagField from "./TagField.svelte";
  import { TAG_KINDS, Tagging } from "./tagging.svelte";

  let { of }: { of: Tagged } = $props();

  const HINTS = { Enter: "tag-enter", ";": "tag-more", "Ctrl D": "tag-above", "↑ ↓": "tag-skip" };

  listKeys({ tags: { ...HINTS, Backspace: "tag-remove", Esc: "leave-field" } });

  const tagging = new Tagging(() => of);
  const shown = new Gradual(16);

  /** The keys may lead further than she has scrolled. */
  let furthest = $state(0);
  let list = $state<HTMLElement>();
  let renaming = $state(false);
  let imported = $state.raw<TagImport & { path: string }>();

  const questions = $derived(tagging.questions);
  const tagged = $derived(questions.filter((question) => tagging.names(question, "topic").length > 0).length);
  const suggestions = $derived(
    questions
      .flatMap((question) =>
        TAG_KINDS.map((kind) => ({ question: question.id, kind, names: tagging.suggested(question, kind) })),
      )
      .filter(({ names }) => names.length > 0),
  );

  async function focus(index: number, kind: TagKind) {
    furthest = Math.max(furthest, index);
    await tick();
    const row = list?.querySelectorAll(".question")[index];
    row?.querySelector<HTMLElement>(`[data-kind=${kind}] input`)?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
  }

  async function importSheet(path?: string | null, replace = false) {
    if (!path) return;
    problems.clear();
    imported = { ...(await inTurn(() => call("import_tags", { of, path, replace }))), path };
  }

  /** A file without tags may be the exam's marks, or another paper. */
  async function takeDropped(path: string) {
    const { route } = navigation;
    await importSheet(path).catch(async (error) => {
      if (!isAppError(error) || error.code !== "file" || error.cause.code !== "no-tag-columns") throw error;
      await intake.sort([path]);
      if (navigation.route === route && !intake.undecided) throw error;
    });
  }

  $effect(() => {
    if (tagging.isLoaded) untrack(() => void focus(0, "topic"));
  });
  $effect(() => claimDrops(takeDropped));
</script>

<header class="row">
  <span class="grow soft">{t("tags-progress", { tagged, count: questions.length })}</span>
  {#if suggestions.length > 0}
    <button class="button small" onclick={() => tagging.change(suggestions)}>
      {t("tags-accept-all", { count: suggestions.length })}
    </button>
  {/if}
  <button
    class="button small"
    disabled={TAG_KINDS.every((kind) => tagging.known[kind].length === 0)}
    onclick={() => (renaming = true)}
  >
    {t("tags-rename")}
  </button>
  <button
    class="button small"
    title={t("tags-import-detail")}
    onclick={async () => importSheet(await open({ title: t("tags-import-detail") }))}
  >
    {t("tags-import")}
  </button>
</header>
{#if imported}
  {const { path, kept, unknown } = $derived(imported)}
  <div class="imported card row" role="status">
    <p class="grow two-lines">
      {t("tags-imported", imported)}
      {#if kept > 0}{t("tags-kept", imported)}{/if}
      {#if unknown.length > 0}
        <span class="red">{t("tags-unknown", { numbers: unknown.join(t("list-separator")) })}</span>
      {/if}
    </p>
    {#if kept > 0}
      <button class="button small" onclick={() => importSheet(path, true)}>{t("tags-replace")}</button>
    {/if}
    <IconButton icon="close" label={t("close")} onclick={() => (imported = undefined)} />
  </div>
{/if}
<div class="grow scroll" bind:this={list}>
  <div class="line headings note">
    <span></span><span></span>
    {#each TAG_KINDS as kind (kind)}<span>{t(`tag-kind-${kind}`)}</span>{/each}
  </div>
  {#each shown.of(questions, furthest) as question, index (question.id)}
    {const above = $derived(questions[index - 1])}
    {#if question.section && question.section !== above?.section}
      <h2 class="one-line">{question.section}</h2>
    {/if}
    <div class="line question" {@attach shown.at(index)}>
      <strong>{question.number}</strong>
      <span class="two-lines" lang={langOf(question.text)} title={question.text}>{question.text}</span>
      {#each TAG_KINDS as kind (kind)}
        <TagField {tagging} {question} {kind} {above} onmove={(offset) => focus(index + offset, kind)} />
      {/each}
    </div>
  {:else}
    {#if tagging.isLoaded}<p class="empty">{t("no-questions-here")}</p>{/if}
  {/each}
</div>
<footer class="row note">
  {#each Object.entries(HINTS) as [cap, hint] (cap)}<kbd>{cap}</kbd><span>
      {t(`key-${hint}`)}
    </span>{/each}
</footer>
{#if renaming}<RenameTagDialog {of} known={tagging.known} onclose={() => (renaming = false)} />{/if}

<style>
  header,
  footer,
  h2 {
    padding: 10px var(--gutter) 4px;
  }

  .imported {
    margin: 4px var(--gutter);
    padding: 4px 8px 4px 16px;
  }

  .line {
    display: grid;
    grid-template-columns: minmax(36px, max-content) minmax(0, 5fr) minmax(0, 3fr) minmax(0, 2fr);
    align-items: center;
    gap: 10px;
    padding: 4px var(--gutter);
    scroll-margin: 40px 0 140px;
  }

  .headings {
    position: sticky;
    z-index: 3;
    top: 0;
    border-bottom: 1px solid var(--rule);
    background: var(--paper);
  }

  .question {
    font-size: 13px;
    line-height: 1.45;
  }

  .question:focus-within {
    background: var(--wash);
  }

  footer {
    gap: 4px;
    padding-block: 8px;
    border-top: 1px solid var(--rule);
  }

  footer span {
    margin: 0 14px 0 2px;
  }
</style>
