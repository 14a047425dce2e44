<script lang="ts">
  import ConfirmButton from "../controls/ConfirmButton.svelte";
  import { listKeys } from "../controls/key-sheet.svelte";
  import { onChord } from "../controls/keys";
  import { t } from "../i18n";
  import PageHeader from "../shell/PageHeader.svelte";
  import Doubts from "./Doubts.svelte";
  import DraftEditor from "./DraftEditor.svelte";
  import { type Draft, drafts } from "./drafts.svelte";
  import { places } from "./editing";
  import { discard, save } from "./saving";

  listKeys({
    preview: {
      Enter: "open-question",
      "Ctrl Enter": "next-question",
      Esc: "close-question",
      "Ctrl S": "save-paper",
    },
  });

  let saving = $state(false);

  async function saveOnce(chosen: Draft[]) {
    if (saving) return;
    saving = true;
    await save(chosen).finally(() => (saving = false));
  }
</script>

<svelte:window onkeydown={onChord({ "mod+s": () => drafts.current && saveOnce([drafts.current]) })} />

{#if drafts.current}
  {const draft = $derived(drafts.current)}
  {const several = $derived(drafts.all.length > 1)}
  {const marks = $derived(draft.check.total_marks)}
  <PageHeader
    title={t("preview-title")}
    facts={[
      t("question-count", { count: places(draft.paper).length }),
      marks !== null && t("total-marks", { marks }),
      t("preview-hint"),
    ]}
  >
    <ConfirmButton
      label={t("discard")}
      question={t("discard-edits")}
      ask={draft.can("undo")}
      onconfirm={() => discard(draft)}
    />
    {#if several}
      <button class="button" disabled={saving} onclick={() => saveOnce(drafts.all)}>
        {t("save-all", { count: drafts.all.length })}
      </button>
    {/if}
    <button class="button primary" disabled={saving} onclick={() => saveOnce([draft])}>
      {t(several ? "save-this-paper" : "save-paper")}
    </button>
  </PageHeader>
  <div class="columns">
    {#key draft}<DraftEditor {draft} />{/key}
    <aside class="scroll stack">
      {#if several}
        <section class="drafts">
          <h2>{t("unsaved-papers", { count: drafts.all.length })}</h2>
          {#each drafts.all as other (other)}
            <button class="entry" aria-current={other === draft} onclick={() => drafts.choose(other)}>
              <span class="grow two-lines">{other.paper.title || t("default-paper")}</span>
              {#if other.check.doubts.length > 0}<span class="tag red">{other.check.doubts.length}</span>{/if}
            </button>
          {/each}
        </section>
      {/if}
      <Doubts {draft} />
    </aside>
  </div>
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) 280px;
  }

  aside {
    gap: 20px;
    padding: 20px 12px;
    border-left: 1px solid var(--rule);
  }

  .drafts {
    flex: none;
    max-height: 45%;
    overflow-y: auto;
  }

  aside :global(h2) {
    padding: 0 10px 6px;
  }
</style>
