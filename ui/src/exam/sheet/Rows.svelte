<!-- @component The sheet's marks as they were read, with the stored ones that they would replace. -->
<script lang="ts">
  import type { MatchedQuestion, MatchedRow, SheetPreview, Student } from "../../bindings";
  import VirtualGrid from "../../controls/VirtualGrid.svelte";
  import { t } from "../../i18n";
  import { nameOf } from "../../roster/pupils";
  import MarkCell from "../grid/MarkCell.svelte";
  import QuestionHead from "../grid/QuestionHead.svelte";
  import TotalCell from "../grid/TotalCell.svelte";

  type Props = { preview: SheetPreview; students: Student[]; onask: (row: number) => void };
  let { preview, students, onask }: Props = $props();

  const known = $derived(new Map(students.map((student) => [student.id, student])));
  const faulty = $derived(
    new Set(preview.faults.flatMap((fault) => ("question" in fault ? `${fault.row} ${fault.question}` : []))),
  );

  function remark({ target, given }: MatchedRow) {
    if (target?.kind === "student") {
      const name = known.get(target.student)?.name;
      return name && name !== given.name ? `→ ${name}` : "";
    }
    return target === null ? t("whose") : students.length > 0 ? t(`reading-row-${target.kind}`) : "";
  }
</script>

{#snippet head({ column }: { column: MatchedQuestion })}<QuestionHead {...column} />{/snippet}

<VirtualGrid
  label={t("reading-rows")}
  rows={preview.rows}
  columns={preview.questions}
  leadWidth={250}
  top={{ lead: t("reading-row-and-pupil"), cell: head, tail: t("total") }}
>
  {#snippet lead(row)}
    <button class="row" title={nameOf(row.given)} onclick={() => onask(row.row)}>
      <span class="note line">{row.row}</span>
      <span class="grow one-line"><span class="note">{row.given.number}</span> {row.given.name}</span>
      {#if remark(row)}<span class={["tag", { red: !row.target }]}>{remark(row)}</span>{/if}
    </button>
  {/snippet}
  {#snippet cell(row, { column })}
    {const question = $derived(preview.questions[column])}
    {const difference = $derived(row.differences.find(({ question }) => question === column))}
    {const isFaulty = $derived(faulty.has(`${row.row} ${question?.number}`))}
    <div
      class={{
        faulty: isFaulty,
        changed: difference && difference.new !== null,
        skipped: row.target?.kind === "skip" || question?.target?.kind === "skip",
      }}
    >
      <MarkCell
        text={String(row.marks[column] ?? (isFaulty ? "?" : difference ? `(${difference.stored})` : ""))}
        absent={row.absent !== null}
      >
        {#if difference && difference.new !== null}<del>{difference.stored}</del>{/if}
      </MarkCell>
    </div>
  {/snippet}
  {#snippet tail(row)}<TotalCell {...row} />{/snippet}
</VirtualGrid>

<style>
  .line {
    min-width: 16px;
  }

  .tag {
    line-height: 19px;
  }

  div {
    display: grid;
  }

  .changed {
    background: var(--highlight);
  }

  .faulty {
    background: var(--vermilion-wash);
    color: var(--vermilion);
    font-weight: 700;
  }

  .skipped {
    color: var(--soft-ink);
    text-decoration: line-through;
  }

  del {
    margin-right: 5px;
    color: var(--soft-ink);
    font-size: 12px;
  }
</style>
