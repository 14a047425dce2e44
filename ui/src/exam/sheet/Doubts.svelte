<!-- @component What she has to answer or see before a sheet is imported. -->
<script lang="ts">
  import type { SheetPreview, SheetWarning } from "../../bindings";
  import { describe, t } from "../../i18n";
  import type { PendingSheet } from "./pending.svelte";

  type Props = {
    sheet: PendingSheet;
    preview: SheetPreview;
    onask: (row: number) => void;
    onquestions: () => void;
  };
  let { sheet, preview, onask, onquestions }: Props = $props();

  const MOST_LISTED = 50;

  const { corrections } = $derived(sheet.choices);
  const unknown = $derived(preview.asks.filter(({ code }) => code === "full-marks").length);
  const strangers = $derived(
    preview.rows.filter(({ target, whose }) => !target && whose?.doubt === "no-match"),
  );
  const together = $derived(new Set(strangers.length > 1 ? strangers.map(({ row }) => row) : []));
  const asks = $derived(
    preview.asks.filter((ask) => ask.code !== "full-marks" && !("row" in ask && together.has(ask.row))),
  );

  const skip = (row: number) => sheet.choose(({ corrections }) => corrections.skipped_rows.push(row));
</script>

{#snippet action(label: string, onclick: () => unknown)}
  <button class="button small" {onclick}>{label}</button>
{/snippet}

{#snippet more(count: number)}
  {#if count > MOST_LISTED}<li class="note">{t("reading-more", { count: count - MOST_LISTED })}</li>{/if}
{/snippet}

{#snippet listed(warnings: SheetWarning[])}
  <ul class="divided">
    {#each warnings.slice(0, MOST_LISTED) as warning, index (index)}
      <li class="row wrap">
        <p>{describe("sheet-warning", warning)}</p>
        {#if warning.code === "student-twice" || warning.code === "id-twice"}
          {#each [warning.first_row, warning.row] as row (row)}
            {@render action(t("reading-skip-row", { row }), () => skip(row))}
          {/each}
        {/if}
      </li>
    {/each}
    {@render more(warnings.length)}
  </ul>
{/snippet}

{#if preview.asks.length > 0}
  <section class="asks">
    <h2 class="red">{t("reading-asks")}</h2>
    <ul class="divided">
      {#if unknown > 0}
        <li class="row wrap">
          <p>{t("reading-unknown-max", { count: unknown })}</p>
          {@render action(t("reading-give-max"), onquestions)}
        </li>
      {/if}
      {#if together.size > 0}
        <li class="row wrap">
          <p>{t("reading-strangers", { count: together.size })}</p>
          {#each ["new", "skip"] as const as kind (kind)}
            {@render action(t(`reading-strangers-${kind}`), () =>
              sheet.choose((all) => (all.strangers = { kind })),
            )}
          {/each}
        </li>
      {/if}
      {#each asks.slice(0, MOST_LISTED) as ask, index (index)}
        <li class="row wrap">
          <p>{describe("import-ask", ask)}</p>
          {#if ask.code === "which-full-marks"}
            {#each [ask.sheet, ask.exam] as marks (marks)}
              {@render action(t("marks", { marks }), () =>
                sheet.choose(({ corrections }) => (corrections.maxima[ask.question] = marks)),
              )}
            {/each}
          {:else}
            {@render action(t("reading-choose"), () => ("row" in ask ? onask(ask.row) : onquestions()))}
          {/if}
        </li>
      {/each}
      {@render more(asks.length)}
    </ul>
  </section>
{/if}
{#if preview.faults.length > 0}
  <section class="faults">
    <h2 class="red">{t("reading-faults", { count: preview.faults.length })}</h2>
    <label class="row">
      <input
        type="checkbox"
        checked={sheet.choices.despite_faults}
        onchange={({ currentTarget: { checked } }) => sheet.choose((all) => (all.despite_faults = checked))}
      />
      {t("reading-despite")}
    </label>
    {@render listed(preview.faults)}
  </section>
{/if}
{#if preview.warnings.length > 0 || corrections.dash_is_unmarked}
  <section>
    <h2>{t("doubts-title")}</h2>
    {@render listed(preview.warnings)}
    {#if corrections.dash_is_unmarked || preview.warnings.some(({ code }) => code === "dash-as-zero")}
      <label class="row">
        <input
          type="checkbox"
          checked={corrections.dash_is_unmarked}
          onchange={({ currentTarget: { checked } }) =>
            sheet.choose(({ corrections }) => (corrections.dash_is_unmarked = checked))}
        />
        {t("reading-dash")}
      </label>
    {/if}
  </section>
{/if}
{#if corrections.skipped_rows.length > 0}
  <div class="row">
    <p class="grow note">
      {t("reading-skipped", { rows: corrections.skipped_rows.join(t("list-separator")) })}
    </p>
    {@render action(t("undo"), () => sheet.choose(({ corrections }) => corrections.skipped_rows.pop()))}
  </div>
{/if}

<style>
  li {
    gap: 4px 6px;
    padding: 6px 0;
    font-size: 13px;
  }

  li p {
    width: 100%;
  }
</style>
