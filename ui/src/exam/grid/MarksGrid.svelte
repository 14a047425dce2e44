<script lang="ts">
  import { untrack } from "svelte";
  import type { ExamQuestion, ExamRow } from "../../bindings";
  import { isForPage } from "../../controls/keys";
  import VirtualGrid from "../../controls/VirtualGrid.svelte";
  import { formatNumber, t } from "../../i18n";
  import CellEditor from "./CellEditor.svelte";
  import { type Cell, holds, meanOf, totalOf } from "./cells";
  import MarkCell from "./MarkCell.svelte";
  import type { Marks } from "./marks.svelte";
  import QuestionHead from "./QuestionHead.svelte";
  import TotalCell from "./TotalCell.svelte";

  type Props = { marks: Marks; onquestion: () => void; onopen: () => void; onfind: () => void };
  let { marks, onquestion, onopen, onfind }: Props = $props();

  let grid = $state<VirtualGrid<ExamRow, ExamQuestion>>();
  let editor = $state<CellEditor>();

  const { rows, cursor, block } = $derived(marks);
  const totals = $derived(
    rows.map(({ marks }) => totalOf(marks)).map((sum) => (sum?.complete ? sum.marks : null)),
  );
  const { row: cursorRow, column: cursorColumn } = $derived(cursor);

  export const focus = () => editor?.focus();

  $effect(() => {
    const [row, column] = [cursorRow, cursorColumn];
    untrack(() => grid?.reveal(row, column));
  });

  const formatMean = (mean?: number) => (mean === undefined ? "" : formatNumber(Math.round(mean * 10) / 10));

  function press(event: MouseEvent, cell: Cell) {
    event.preventDefault();
    editor?.commit(() => marks.point(cell, event.shiftKey));
    focus();
  }

  /** After a click on a button or a dialog, typing goes on in the cell. */
  function onkeydown(event: KeyboardEvent) {
    if (isForPage(event) && /^(\d|Arrow.*|Delete)$/.test(event.key)) focus();
  }
</script>

<svelte:window {onkeydown} />

{#snippet head({ column: { number, max, text } }: { column: ExamQuestion })}
  <button tabindex="-1" title={text} onclick={onquestion}><QuestionHead {number} {max} /></button>
{/snippet}

{#snippet mean({ index }: { index: number })}
  {formatMean(meanOf(rows.map(({ marks }) => marks[index])))}
{/snippet}

{#snippet content()}
  <CellEditor {marks} page={() => grid?.pageLength() ?? 1} {onfind} bind:this={editor} />
{/snippet}

<VirtualGrid
  label={t("exam-tab-marks")}
  {rows}
  columns={marks.questions}
  leadWidth={220}
  top={{ lead: t("student-count", { count: rows.length }), cell: head, tail: t("total") }}
  bottom={{ lead: t("grid-mean"), cell: mean, tail: formatMean(meanOf(totals)) }}
  overlay={{ ...cursor, content }}
  bind:this={grid}
>
  {#snippet lead({ student }, row)}
    <span class={["one-line", { red: row === cursor.row }]} title={student.name}>
      <span class="note">{student.number}</span>
      {student.name}
    </span>
  {/snippet}
  {#snippet cell({ absent }, place)}
    <MarkCell
      text={marks.textAt(place)}
      absent={absent !== null}
      chosen={holds(block, place)}
      onmousedown={(event) => press(event, place)}
      onpointerover={(event) => event.buttons === 1 && marks.point(place, true)}
      ondblclick={onopen}
    />
  {/snippet}
  {#snippet tail(row)}<TotalCell {...row} />{/snippet}
</VirtualGrid>

<style>
  button:hover {
    background: var(--wash);
  }

  .note {
    margin-right: 4px;
  }
</style>
