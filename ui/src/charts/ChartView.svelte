<!-- @component A chart as the app draws it for files too, with a button over each figure. -->
<script lang="ts">
  import { call } from "../backend/client";
  import { coalesce } from "../backend/pacing";
  import type { Chart, Drawing } from "../bindings";
  import { Gradual } from "../controls/gradual.svelte";
  import { listKeys } from "../controls/key-sheet.svelte";
  import Select from "../controls/Select.svelte";
  import { describeError, t } from "../i18n";
  import { PAGE_ROWS, pageFrom, pagesOf, rowsOf } from "./pages";
  import SaveChart from "./SaveChart.svelte";
  import { type Position, spotAfter } from "./spots";
  import { showSvg } from "./svg";

  type Props = { chart: Chart; onchoose?: (row: number, column: number) => unknown; chosen?: Position };
  let { chart, onchoose, chosen }: Props = $props();

  /** Left for a scroll bar, so that one which appears does not bring the other. */
  const SCROLL_BAR = 14;

  /** The least that a row of a heatmap takes. Held free, it keeps what follows from jumping. */
  const ROW = 30;
  const shown = new Gradual(20);

  listKeys({ chart: { "↑ ↓ ← →": "figures", Enter: "behind" } });

  let figure: HTMLElement | undefined;
  let width = $state(0);
  let lastRequest = "";
  let drawing = $state.raw<Drawing & { first: number; rows: number }>();
  let failure = $state<string>();
  /** The one spot that Tab stops at. */
  let current = $state(0);

  const pages = $derived(pagesOf(chart.plot));
  const chosenPage = $derived(Math.floor((chosen?.row ?? 0) / PAGE_ROWS) * PAGE_ROWS);
  /** The page follows the chosen figure until it is turned. */
  let turnedTo = $derived(chosenPage);
  const first = $derived(Math.min(turnedTo, pages.at(-1)?.[0] ?? 0));
  const plot = $derived(pageFrom(chart.plot, first, shown.count));
  const spots = $derived(drawing?.spots ?? []);
  const draw = coalesce(async () => {
    // `width` lags a frame behind a layout that changed together with the chart.
    const request = { plot, width: (figure?.clientWidth ?? 0) - SCROLL_BAR };
    const asked = JSON.stringify([first, request]);
    if (request.width <= 0 || asked === lastRequest) return;
    lastRequest = asked;
    try {
      drawing = {
        first,
        rows: rowsOf(plot).length,
        ...(await call("draw_plot", request)),
      };
      failure = undefined;
    } catch (error) {
      [drawing, failure] = [undefined, describeError(error)];
    }
  });

  $effect(() => {
    if (plot && width > 0) void draw();
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const next = spotAfter(spots, current, event.key);
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.parentElement?.querySelectorAll("button")[next]?.focus();
  }
</script>

<figure class="chart" bind:this={figure} bind:clientWidth={width}>
  <figcaption class="row">
    <div class="grow">
      <h2 class="one-line" title={chart.title}>{chart.title}</h2>
      <p class="note">{chart.note}</p>
    </div>
    {#if pages.length > 1}
      <div class="pages">
        <Select label={t("chart-page")} options={pages} value={first} onchoose={(row) => (turnedTo = row)} />
      </div>
    {/if}
    <SaveChart chart={() => chart} />
  </figcaption>
  {#if failure}<p class="red">{failure}</p>{/if}
  <div class="viewport" style:--least="{failure ? 0 : rowsOf(plot).length * ROW}px">
    {#if drawing}
      <div class="layers" role="group" aria-label={chart.title}>
        <div class="body" aria-hidden="true" {@attach showSvg(drawing.body)}></div>
        {#each spots as { area, row: onPage, column, label }, index (index)}
          {const row = $derived(drawing.first + onPage)}
          <button
            type="button"
            class={{ inert: !onchoose }}
            style:inset="{area.y}px auto auto {area.x}px"
            style:width="{area.width}px"
            style:height="{area.height}px"
            title={label}
            aria-label={label}
            aria-pressed={onchoose && chosen?.row === row && chosen.column === column}
            tabindex={index === Math.min(current, spots.length - 1) ? 0 : -1}
            onclick={() => onchoose?.(row, column)}
            onfocusin={() => (current = index)}
            {onkeydown}
          ></button>
        {/each}
        <div class="pane left" aria-hidden="true" {@attach showSvg(drawing.left)}></div>
        <div class="pane top" aria-hidden="true" {@attach showSvg(drawing.top)}></div>
        <div class="end" {@attach shown.at(drawing.rows - 1)}></div>
      </div>
    {/if}
  </div>
</figure>

<style>
  figure {
    --cool-1: light-dark(#e1edf6, #25313b);
    --cool-2: light-dark(#a6cbe6, #2f536e);
    --cool-3: light-dark(#2a6a9e, #85bbe3);

    flex: none;
    min-width: 0;
    padding: 0;
  }

  figcaption {
    align-items: start;
    margin-bottom: 6px;
  }

  .pages {
    display: grid;
    max-width: 40%;
  }

  .viewport {
    min-height: min(var(--least), 72vh);
    max-height: 72vh;
    overflow: auto;
    scroll-padding: 60px 0 0 100px;
    isolation: isolate;
  }

  .layers {
    position: relative;
    display: grid;
    place-items: start;
    width: max-content;
    margin: 2px;
    line-height: 0;
  }

  .body,
  .pane {
    grid-area: 1 / 1;
  }

  /* It reaches into the last row, so that the keys bring more rows too. */
  .end {
    position: absolute;
    inset: auto 0 0;
    height: 60px;
    pointer-events: none;
  }

  .pane {
    position: sticky;
    background: var(--chart-ground, var(--paper));
  }

  :global(.card) .pane {
    --chart-ground: var(--sheet);
  }

  .left {
    left: 0;
  }

  .top {
    top: 0;
  }

  button {
    position: absolute;
    border-radius: 3px;
    outline-offset: -2px;
  }

  .inert {
    cursor: default;
  }

  button:hover:not(.inert) {
    box-shadow: inset 0 0 0 1px var(--ink);
  }

  button:focus-visible,
  button[aria-pressed="true"]:not(.inert) {
    box-shadow:
      inset 0 0 0 2px var(--ink),
      inset 0 0 0 4px var(--paper);
  }
</style>
