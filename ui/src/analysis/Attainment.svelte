<!-- @component The class's course objectives, over all of its exams and coursework. -->
<script lang="ts">
  import { untrack } from "svelte";
  import ChartView from "../charts/ChartView.svelte";
  import { t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";
  import { followAttainment } from "./report.svelte";
  import SavedText from "./SavedText.svelte";
  import Weights from "./Weights.svelte";
  import Written from "./Written.svelte";

  let { exam }: { exam: number } = $props();

  const { live, change } = followAttainment(untrack(() => exam));

  const view = $derived(live.value);

  const describe = (name: string, text: string) =>
    change(({ plan }) => ({ descriptions: { ...plan.descriptions, [name]: text } }));
</script>

{#if view?.attainment.objectives.length === 0}
  <div class="empty">
    <p>{t("error-no-objectives")}</p>
    <button class="button" onclick={() => navigation.go({ kind: "exam", id: exam, tab: "topics" })}>
      {t("analysis-tag")}
    </button>
  </div>
{:else if view}
  <Weights
    attainment={view.attainment}
    change={(edit) =>
      change(({ attainment }) => ({ components: edit(attainment.components.map((it) => it.component)) }))}
  />
  <div class="cards">
    {#if view.chart}<div class="card"><ChartView chart={view.chart} /></div>{/if}
    <div class="card stack">
      <h2>{t("form-description")}</h2>
      {#each view.attainment.objectives as { name } (name)}
        <label class="note">
          {name}
          <SavedText
            label={name}
            value={view.plan.descriptions[name] ?? ""}
            save={(text) => describe(name, text)}
          />
        </label>
      {/each}
    </div>
  </div>
  <Written
    label={t("form-improvement")}
    written={view.plan.written}
    draft={view.draft}
    rows={6}
    save={(written) => change(() => ({ written }))}
  />
  <p class="note">{t("formula-attainment", view.attainment)}</p>
{/if}

<style>
  .empty .button {
    margin-top: 12px;
    color: var(--ink);
  }

  .cards {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 14px;
  }
</style>
