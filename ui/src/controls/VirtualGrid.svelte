<!-- @component A table of any size whose edges stay in view. Only the cells that can be seen are drawn. -->
<script lang="ts" generics="Row, Column">
  import type { Snippet } from "svelte";
  import { inView, offsetShowing } from "./windowing";

  type Props = {
    label: string;
    rows: Row[];
    columns: Column[];
    leadWidth: number;
    /** Each line has a lead, a cell for each column, and a tail. */
    top: Edge;
    bottom?: Edge;
    lead: Snippet<[Row, number]>;
    cell: Snippet<[Row, { row: number; column: number }]>;
    tail: Snippet<[Row]>;
    /** Lies over one cell, even while that is not drawn. */
    overlay?: { row: number; column: number; content: Snippet };
  };
  type Edge = { lead: string; cell: Snippet<[{ column: Column; index: number }]>; tail: string };
  let { label, rows, columns, leadWidth, top, bottom, lead, cell, tail, overlay }: Props = $props();

  const [ROW, HEAD, TAIL] = [30, 46, 84];
  const [NARROWEST, WIDEST] = [54, 84];

  let view: HTMLElement;
  let [left, down, width, height] = $state([0, 0, 0, 0]);

  const share = $derived(Math.floor((width - leadWidth - TAIL - 1) / (columns.length || 1)));
  const cellWidth = $derived(Math.max(NARROWEST, Math.min(share, WIDEST)));
  const shownRows = $derived(inView(rows.length, ROW, down, height));
  const shownColumns = $derived(inView(columns.length, cellWidth, left, width - leadWidth - TAIL));

  export function reveal(row: number, column: number) {
    view.scrollTop = offsetShowing(row, ROW, view.scrollTop, height - HEAD - (bottom ? ROW : 0));
    view.scrollLeft = offsetShowing(column, cellWidth, view.scrollLeft, width - leadWidth - TAIL);
  }

  export const pageLength = () => Math.max(1, Math.floor((height - HEAD) / ROW) - 1);
</script>

{#snippet edge({ lead, cell, tail }: Edge, role: string)}
  <div class="line {role}" role="row">
    <div class="lead" {role}><span>{lead}</span></div>
    <div class="cells">
      {#each shownColumns as index (index)}
        <div {role}>{@render cell({ column: columns[index] as Column, index })}</div>
      {/each}
    </div>
    <div class="tail" {role}><span>{tail}</span></div>
  </div>
{/snippet}

<div
  class="view"
  role="grid"
  aria-label={label}
  aria-rowcount={rows.length + 1}
  style:--row="{ROW}px"
  style:--head="{HEAD}px"
  style:--cell="{cellWidth}px"
  style:--lead="{leadWidth}px"
  style:--tail="{TAIL}px"
  style:--columns={columns.length}
  style:--skipped={shownColumns[0] ?? 0}
  bind:this={view}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => ([left, down] = [currentTarget.scrollLeft, currentTarget.scrollTop])}
>
  <div class="whole">
    {@render edge(top, "columnheader")}
    <div class="body" style:height="{rows.length * ROW}px" style:padding-top="{(shownRows[0] ?? 0) * ROW}px">
      {#each shownRows as index (index)}
        {const row = $derived(rows[index] as Row)}
        <div class="line" role="row" aria-rowindex={index + 2}>
          <div class="lead" role="rowheader">{@render lead(row, index)}</div>
          <div class="cells">
            {#each shownColumns as column (column)}
              <div role="gridcell">{@render cell(row, { row: index, column })}</div>
            {/each}
          </div>
          <div class="tail" role="gridcell">{@render tail(row)}</div>
        </div>
      {/each}
      {#if overlay}
        <div
          class="overlay"
          role="row"
          style:top="{overlay.row * ROW}px"
          style:left="{leadWidth + overlay.column * cellWidth}px"
        >
          <div role="gridcell">{@render overlay.content()}</div>
        </div>
      {/if}
    </div>
    {#if bottom}{@render edge(bottom, "gridcell")}{/if}
  </div>
</div>

<style>
  .view {
    flex: 1;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    isolation: isolate;
    -webkit-user-select: none;
    user-select: none;
  }

  .whole {
    width: max-content;
    border-right: 1px solid var(--rule);
    background: var(--sheet);
  }

  .body {
    position: relative;
  }

  .line {
    display: flex;
    height: var(--row);
    line-height: calc(var(--row) - 1px);
    text-align: center;
  }

  .cells {
    display: flex;
    width: calc(var(--columns) * var(--cell));
    padding-left: calc(var(--skipped) * var(--cell));
  }

  .cells > div,
  .lead,
  .tail,
  .overlay,
  .overlay > div {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: var(--cell);
  }

  .line [role] {
    border-bottom: 1px solid var(--rule);
  }

  .cells > div {
    border-right: 1px solid var(--rule);
  }

  .lead,
  .tail {
    position: sticky;
    z-index: 1;
    background: var(--paper);
  }

  .lead {
    left: 0;
    width: var(--lead);
    padding: 0 8px 0 var(--gutter);
    border-right: 1px solid var(--rule);
    text-align: start;
  }

  .tail {
    right: 0;
    width: var(--tail);
    box-shadow: -1px 0 var(--rule);
  }

  .columnheader,
  .gridcell {
    position: sticky;
    z-index: 2;
    background: var(--paper);
    color: var(--soft-ink);
    font-size: 13px;
  }

  .columnheader {
    top: 0;
    height: var(--head);
    line-height: 18px;
  }

  .columnheader span {
    align-self: center;
  }

  .gridcell {
    bottom: 0;
    box-shadow: 0 -1px var(--rule);
  }

  .overlay {
    position: absolute;
    height: var(--row);
    pointer-events: none;
  }
</style>
