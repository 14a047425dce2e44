<!-- @component Groups of papers beside the target, and the questions behind any figure. -->
<script lang="ts">
  import type { DepartmentView, PaperGrouping } from "../bindings";
  import ChartView from "../charts/ChartView.svelte";
  import SaveChart from "../charts/SaveChart.svelte";
  import { Gradual } from "../controls/gradual.svelte";
  import Segments from "../controls/Segments.svelte";
  import { t } from "../i18n";
  import { KINDS, LEVELS } from "../paper/labels";
  import CellQuestions from "./CellQuestions.svelte";
  import TargetDialog from "./TargetDialog.svelte";
  import { viewing } from "./view.svelte";

  let { view }: { view: DepartmentView } = $props();

  const GROUPINGS: PaperGrouping[] = ["course", "teacher", "term", "paper"];

  let aiming = $state(false);

  const panels = $derived(view.heatmaps.plot.kind === "panels" ? view.heatmaps.plot.charts : []);
  // The title names the grouping. What belongs to one changes with the reply, so that the page is drawn once.
  const title = $derived(view.overview.title);
  const shown = $derived.by(() => (void title, new Gradual(2)));
  const chosen = $derived(viewing.chosen?.title === title ? viewing.chosen : undefined);

  function chooseInOverview(row: number, column: number) {
    const region = { cognitive: LEVELS[column], knowledge: KINDS[column - LEVELS.length] };
    if (row < view.groups.length)
      viewing.chosen = { title, chart: "overview", group: row, region, row, column };
    else aiming = true;
  }

  function chooseInHeatmap(group: number, row: number, column: number) {
    const region = { cognitive: LEVELS[column], knowledge: KINDS[row] };
    if (row <= KINDS.length) viewing.chosen = { title, chart: "heatmap", group, region, row, column };
    else aiming = true;
  }
</script>

<div class="columns">
  <section class="comparison scroll stack">
    <div class="row wrap">
      <Segments
        label={t("department-compare-by")}
        options={GROUPINGS.map((by) => [by, t(`by-${by}`)])}
        value={viewing.by}
        onchoose={(by) => (viewing.by = by)}
      />
      <label class="row grow">
        <input type="checkbox" bind:checked={viewing.confirmedOnly} />
        <span class="one-line">{t("only-confirmed")}</span>
      </label>
      <button class="button small" onclick={() => (aiming = true)}>
        {t(view.target ? "bloom-target-change" : "bloom-target-set")}
      </button>
    </div>
    <div class="overview">
      <ChartView
        chart={view.overview}
        chosen={chosen?.chart === "overview" ? chosen : undefined}
        onchoose={chooseInOverview}
      />
    </div>
    <header class="row">
      <div class="grow">
        <h2>{view.heatmaps.title}</h2>
        <p class="note">{view.heatmaps.note}</p>
      </div>
      <SaveChart chart={() => view.heatmaps} />
    </header>
    <div class="panels">
      {#each shown.of(panels) as chart, group (group)}
        <div class="card" {@attach shown.at(group)}>
          <ChartView
            {chart}
            chosen={chosen?.chart === "heatmap" && chosen.group === group ? chosen : undefined}
            onchoose={(row, column) => chooseInHeatmap(group, row, column)}
          />
        </div>
      {/each}
    </div>
  </section>
  {#if chosen}
    {const group = $derived(view.groups[chosen.group])}
    {#if group}
      <CellQuestions
        name={panels[chosen.group]?.title ?? ""}
        {group}
        region={chosen.region}
        papers={view.papers}
        onclose={() => (viewing.chosen = undefined)}
      />
    {/if}
  {/if}
</div>
{#if aiming}<TargetDialog target={view.target} onclose={() => (aiming = false)} />{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  section {
    gap: 14px;
    padding: 14px var(--gutter) var(--gutter);
    /* A bar that came and went would have every chart drawn again. */
    overflow-y: scroll;
  }

  label {
    gap: 6px;
    margin-left: 8px;
    font-size: 13px;
  }

  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(475px, 100%), 1fr));
    gap: 12px;
  }

  /* As tall before its chart is drawn, or every panel would come into view at once. */
  .card {
    min-height: 300px;
    padding: 10px 6px 8px 14px;
  }
</style>
