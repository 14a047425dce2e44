<!-- @component The exam as a whole. -->
<script lang="ts">
  import type { AnalysisView, GroupRate, TotalStatistics } from "../bindings";
  import ChartView from "../charts/ChartView.svelte";
  import { formatNumber, formatPercent, t } from "../i18n";
  import { KINDS, LEVELS } from "../paper/labels";
  import { bandLabel, coefficient } from "./figures";

  type Props = { view: AnalysisView; totals: TotalStatistics; onquestions: (numbers: string[]) => unknown };
  let { view, totals, onquestions }: Props = $props();

  const { analysis, charts } = $derived(view);
  const { statistics } = $derived(analysis);
  const tiles = $derived({
    "analysis-sat": `${statistics.present} / ${statistics.expected}`,
    "form-mean": `${formatNumber(totals.mean)} / ${formatNumber(totals.max)}`,
    "analysis-range": `${formatNumber(totals.highest)} / ${formatNumber(totals.lowest)}`,
    "form-pass-rate": formatPercent(totals.pass_rate),
    "form-sd": totals.sd === null ? "–" : formatNumber(totals.sd),
    "form-difficulty": coefficient(totals.difficulty),
    "form-alpha": coefficient(statistics.alpha),
  });

  const open = (group?: GroupRate) => group && onquestions(group.questions);
  const cellAt = (row: number, column: number) =>
    analysis.cells.find((cell) => cell.knowledge === KINDS[row] && cell.cognitive === LEVELS[column]);
</script>

<dl class="card">
  {#each Object.entries(tiles) as [key, figure] (key)}
    <div>
      <dt class="note">{t(key)}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>
{#if statistics.counted < statistics.present}<p class="note">
    {t("draft-counted", { count: statistics.counted })}
  </p>{/if}
{#each statistics.questions.filter((item) => item.likelier_key) as { number, likelier_key } (number)}
  <button class="entry caution" onclick={() => onquestions([number])}>
    {t("draft-key", { question: number, option: likelier_key })}
  </button>
{/each}
<div class="cards">
  {#if charts.distribution}<div class="card"><ChartView chart={charts.distribution} /></div>{/if}
  <div class="card stack">
    <table>
      <thead><tr><th>{t("form-band")}</th><th>{t("form-students")}</th><th>{t("form-share")}</th></tr></thead>
      <tbody>
        {#each totals.bands as band, index (index)}
          <tr><th>{bandLabel(band)}</th><td>{band.count}</td><td>{formatPercent(band.share)}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if charts.bloom}
    <div class="card">
      <ChartView chart={charts.bloom} onchoose={(row, column) => open(cellAt(row, column)?.group)} />
    </div>
  {/if}
  {#if analysis.sections.length > 0}
    <div class="card">
      <table>
        <thead>
          <tr>
            {#each ["section", "due", "mean", "rate"] as key (key)}<th>{t(`form-${key}`)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each analysis.sections as group (group.name)}
            <tr>
              <th class="section">
                <button class="one-line" title={group.name} onclick={() => open(group)}>
                  {group.name || t("form-other")}
                </button>
              </th>
              {#if group.rate === null}
                <td colspan="3">–</td>
              {:else}
                <td>{formatNumber(group.max)}</td>
                <td>{formatNumber(group.mean)}</td>
                <td>{formatPercent(group.rate)}</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  {#if charts.topics}
    <div class="card whole">
      <ChartView chart={charts.topics} onchoose={(_, column) => open(analysis.topics[column])} />
    </div>
  {/if}
</div>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 8px 24px;
  }

  dd {
    font-size: 20px;
    font-weight: 500;
  }

  .caution {
    background: var(--vermilion-wash);
    color: var(--vermilion);
  }

  .cards {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    gap: 14px;
  }

  .whole {
    grid-column: 1 / -1;
  }

  thead th {
    white-space: nowrap;
  }

  .section {
    width: 100%;
    max-width: 0;
  }

  th button {
    display: block;
    max-width: 100%;
  }

  th button:hover {
    text-decoration: underline;
  }
</style>
