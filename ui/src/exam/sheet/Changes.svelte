<!-- @component What importing a sheet would change. -->
<script lang="ts">
  import type { SheetPreview } from "../../bindings";
  import { t } from "../../i18n";
  import type { PendingSheet } from "./pending.svelte";

  let { sheet, preview }: { sheet: PendingSheet; preview: SheetPreview } = $props();

  const MOST_NAMED = 12;

  const { marks, answers, absences, missing, replaced } = $derived(preview);
  const added = (items: { target: { kind: string } | null }[]) =>
    items.filter(({ target }) => target?.kind === "new").length;
  const lines = $derived(
    Object.entries({
      "marks-new": marks.new,
      "marks-changed": marks.changed,
      "marks-kept": marks.kept,
      "marks-same": marks.same,
      "answers-new": answers.new,
      "answers-changed": answers.changed,
      absent: absences.new,
      "absences-changed": absences.changed,
      "absences-kept": absences.kept,
      pupils: added(preview.rows),
      questions: added(preview.questions),
    }).filter(([, count]) => count > 0),
  );
  const names = $derived(
    missing.slice(0, MOST_NAMED + 1).map(({ name }, index) => (index < MOST_NAMED ? name : "…")),
  );
</script>

<section class="changes">
  <h2>{t("reading-changes")}</h2>
  {#each lines as [name, count] (name)}
    <p class={["row", { changed: name.endsWith("changed") }]}>
      <span class="grow">{t(`change-${name}`)}</span>
      <strong>{count}</strong>
    </p>
  {:else}
    <p class="soft">{t(preview.asks.length > 0 ? "reading-depends" : "reading-no-changes")}</p>
  {/each}
  {#if replaced.length > 0}
    <p class="note">{t("reading-replaced", { numbers: replaced.join(t("list-separator")) })}</p>
  {/if}
</section>
{#if missing.length > 0}
  <section>
    <h2>{t("reading-missing", { count: missing.length })}</h2>
    <p class="note">{names.join(t("list-separator"))}</p>
    <label class="row">
      <input
        type="checkbox"
        checked={preview.missing_absent}
        onchange={({ currentTarget: { checked } }) => sheet.choose((all) => (all.missing_absent = checked))}
      />
      {t("reading-missing-absent")}
    </label>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: 2px;
  }

  .changed strong {
    margin-right: -6px;
    padding: 0 6px;
    border-radius: 4px;
    background: var(--highlight);
  }
</style>
