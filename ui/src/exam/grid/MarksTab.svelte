<script lang="ts">
  import { subscribe } from "../../backend/client";
  import { isForPage } from "../../controls/keys";
  import { describeError, t } from "../../i18n";
  import { intake } from "../../intake/intake.svelte";
  import { navigation } from "../../shell/navigation.svelte";
  import { toast } from "../../shell/toast.svelte";
  import { previewSheets } from "../sheet/opening";
  import { liveExam } from "../summary";
  import { firstChange, namesPupils, pasted, readClipboard } from "./cells";
  import GridTools from "./GridTools.svelte";
  import MarkCell from "./MarkCell.svelte";
  import { Marks } from "./marks.svelte";
  import MarksGrid from "./MarksGrid.svelte";
  import WaitingAnswers from "./WaitingAnswers.svelte";

  let { id, unmarked, onsetup }: { id: number; unmarked: number; onsetup: () => void } = $props();

  const exam = liveExam(() => id);
  const marks = new Marks(exam);

  let grid = $state<MarksGrid>();
  let tools = $state<GridTools>();

  const isEmpty = $derived(marks.size.rows === 0 || marks.size.columns === 0);

  // Undo leads to the cell that it changed.
  $effect(() =>
    subscribe(async ({ event }) => {
      if (event !== "workspace") return;
      const before = marks.rows;
      await exam.refresh();
      const changed = firstChange(before, marks.rows);
      if (changed) marks.point(changed);
    }),
  );

  const showRoster = () => (intake.roster = exam.value?.class);
  const mark = (question?: number, student?: number) =>
    navigation.go({ kind: "exam", id, tab: "marking", question, student });
  const openAnswer = () =>
    mark(marks.questions[marks.cursor.column]?.id, marks.rows[marks.cursor.row]?.student.id);

  async function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain");
    const inCell = event.target instanceof Element && event.target.matches(".cell-editor:not(.typing)");
    if (!text?.trim() || !(inCell || isForPage(event))) return;
    event.preventDefault();
    const lines = readClipboard(text);
    const pupils = marks.rows.map(({ student }) => student);
    if (isEmpty || namesPupils(lines, pupils)) return previewSheets([{ kind: "text", text }]);
    const entries = pasted(lines, marks.block, marks.size);
    if (!entries)
      return toast.show(t("grid-paste-too-big", { rows: lines.length, columns: lines[0]?.length }));
    toast.show(
      await marks.enter(entries).then(() => t("grid-pasted", { count: entries.length }), describeError),
    );
  }
</script>

<svelte:document {onpaste} />

{#if exam.value && isEmpty}
  <div class="start stack">
    <div class="empty stack">
      <h2>{t("grid-start")}</h2>
      <p class="note">{t("formats-exam")}</p>
      <p><button class="button primary" onclick={() => intake.pick("sheet")}>{t("choose-sheet")}</button></p>
    </div>
    <h2>{t("grid-by-hand")}</h2>
    <p class="row">
      <span class="grow soft">{t("question-count", { count: marks.size.columns })}</span>
      <button class="button" onclick={onsetup}>{t("exam-add-questions")}</button>
    </p>
    <p class="row">
      <span class="grow soft">{t("student-count", { count: marks.size.rows })}</span>
      <button class="button" onclick={showRoster}>{t("add-pupils")}</button>
    </p>
  </div>
{:else if exam.value}
  {#if unmarked > 0}<WaitingAnswers {id} onaccepted={exam.refresh} onmark={() => mark()} />{/if}
  <GridTools
    {marks}
    onroster={showRoster}
    onopen={openAnswer}
    ondone={() => grid?.focus()}
    bind:this={tools}
  />
  <MarksGrid {marks} onquestion={onsetup} onopen={openAnswer} onfind={() => tools?.find()} bind:this={grid} />
  <footer class="row note">
    <span class="sample"><MarkCell text="0" /></span>{t("grid-zero")}
    <span class="sample"><MarkCell text="" /></span>{t("unmarked")}
    <span class="sample"><MarkCell text="" absent /></span>{t("grid-absent")}
    <span class="grow one-line hint">{t("grid-hint")}</span>
  </footer>
{/if}

<style>
  .start {
    width: 520px;
    margin: auto;
  }

  .empty {
    margin-bottom: 14px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }

  .empty h2 {
    color: var(--ink);
    font-size: 15px;
  }

  footer {
    gap: 6px;
    padding: 8px var(--gutter);
    border-top: 1px solid var(--rule);
  }

  .sample {
    display: grid;
    width: 30px;
    height: 22px;
    border: 1px solid var(--rule);
    background: var(--sheet);
    color: var(--ink);
    text-align: center;
  }

  .sample:not(:first-child) {
    margin-left: 10px;
  }

  .hint {
    text-align: end;
  }
</style>
