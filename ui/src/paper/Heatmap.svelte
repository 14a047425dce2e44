<script lang="ts">
  import type { Heatmap } from "../bindings";
  import { sum } from "../controls/lists";
  import { formatNumber, formatPercent, t } from "../i18n";
  import { KINDS, LEVELS } from "./labels";
  import { cellsIn, type Region, shade, SHADE_STARTS } from "./listing";

  type Props = { heatmap: Heatmap; chosen?: Region; onchoose: (region: Region) => void };
  let { heatmap, chosen, onchoose }: Props = $props();
</script>

{#snippet square(region: Region)}
  {const cells = $derived(cellsIn(heatmap.cells, region))}
  {const share = $derived(sum(cells.map((cell) => cell.share)))}
  {const count = $derived(sum(cells.map((cell) => cell.questions.length)))}
  <td>
    <button
      class={cells.length === 1 ? `cell shade-${shade(share)}` : "total"}
      data-cognitive={region.cognitive}
      data-knowledge={region.knowledge}
      title={t("question-count", { count })}
      aria-pressed={!!chosen &&
        chosen.cognitive === region.cognitive &&
        chosen.knowledge === region.knowledge}
      disabled={count === 0}
      onclick={() => onchoose(region)}
    >
      {#if count > 0}
        <strong>{formatNumber(sum(cells.map((cell) => cell.weight)))}</strong>
        <small>{formatPercent(share)}</small>
      {:else}
        –
      {/if}
    </button>
  </td>
{/snippet}

<table class="heatmap">
  <thead>
    <tr>
      <td class="corner"></td>
      {#each LEVELS as level (level)}<th scope="col"><span>{t(`cognitive-${level}`)}</span></th>{/each}
      <th scope="col" class="soft margin"><span>{t("total")}</span></th>
    </tr>
  </thead>
  <tbody>
    {#each [...KINDS, undefined] as knowledge (knowledge)}
      <tr>
        <th scope="row" class={{ soft: !knowledge }}>{t(knowledge ? `knowledge-${knowledge}` : "total")}</th>
        {#each [...LEVELS, undefined] as cognitive (cognitive)}{@render square({
            cognitive,
            knowledge,
          })}{/each}
      </tr>
    {/each}
  </tbody>
</table>
<div class="legend row note">
  <span>{t(heatmap.basis.code === "count" ? "share-of-questions" : "share-of-marks")}</span>
  {#each SHADE_STARTS as start, index (start)}
    <span class="swatch shade-{index + 1}">{index === 0 ? `< ${SHADE_STARTS[1]}` : `≥ ${start}`}%</span>
  {/each}
</div>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 3px;
  }

  td,
  th {
    padding: 0;
    font-size: 13px;
    font-weight: 500;
    white-space: nowrap;
  }

  th:lang(en) {
    font-size: clamp(11px, 2.15cqw, 13px);
  }

  /* The English names of the levels no longer fit side by side. */
  @container (width < 500px) {
    th[scope="col"]:lang(en) span {
      display: inline-block;
      writing-mode: vertical-rl;
      rotate: 180deg;
    }
  }

  .corner {
    width: 84px;
  }

  thead th {
    vertical-align: bottom;
  }

  .margin {
    width: 9%;
  }

  th[scope="row"] {
    padding-right: 6px;
    text-align: end;
  }

  button {
    display: grid;
    place-content: center;
    width: 100%;
    height: clamp(52px, 10.5vh, 100px);
    border-radius: var(--radius);
    line-height: 1.25;
    text-align: center;
  }

  tr:last-child button {
    height: 48px;
  }

  button:disabled {
    color: var(--edge);
    opacity: 1;
  }

  button:hover:enabled {
    box-shadow: 0 0 0 1px var(--ink);
  }

  button[aria-pressed="true"]:enabled {
    box-shadow:
      inset 0 0 0 2px var(--paper),
      0 0 0 2px var(--ink);
  }

  .cell strong {
    font-size: 18px;
  }

  small {
    font-size: 11.5px;
  }

  .total small {
    color: var(--soft-ink);
  }

  .legend {
    justify-content: end;
    gap: 2px;
  }

  .legend :first-child {
    margin-right: 8px;
  }

  .swatch {
    padding: 0 7px;
    border-radius: 3px;
    color: var(--ink);
    font-size: 11px;
  }

  .shade-0 {
    background: var(--wash);
  }

  .shade-1 {
    background: var(--heat-1);
  }

  .shade-2 {
    background: var(--heat-2);
  }

  .shade-3 {
    background: var(--heat-3);
  }

  .shade-4 {
    background: var(--heat-4);
    color: var(--paper);
  }

  .shade-5 {
    background: var(--heat-5);
    color: var(--paper);
  }
</style>
