<!-- @component Shows how a sheet was read and what it would change, before anything is stored. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { call } from "../../backend/client";
  import type { SheetPreview } from "../../bindings";
  import { listKeys } from "../../controls/key-sheet.svelte";
  import { onChord } from "../../controls/keys";
  import { scrollable } from "../../controls/scrolling";
  import Tabs from "../../controls/Tabs.svelte";
  import { fileName, t } from "../../i18n";
  import { intake } from "../../intake/intake.svelte";
  import { navigation } from "../../shell/navigation.svelte";
  import PageHeader from "../../shell/PageHeader.svelte";
  import { toast } from "../../shell/toast.svelte";
  import ExamFields from "../ExamFields.svelte";
  import ExamSelect from "../ExamSelect.svelte";
  import Changes from "./Changes.svelte";
  import Columns from "./Columns.svelte";
  import Doubts from "./Doubts.svelte";
  import { type PendingSheet, sheets } from "./pending.svelte";
  import Questions from "./Questions.svelte";
  import RowDialog from "./RowDialog.svelte";
  import Rows from "./Rows.svelte";

  let { sheet, preview }: { sheet: PendingSheet; preview: SheetPreview } = $props();

  const VIEWS = ["rows", "columns", "questions"] as const;

  listKeys({ sheet: { "Ctrl S": "import" } });

  const asksOfQuestions = () => preview.asks.some((ask) => "question" in ask);
  let view = $state<(typeof VIEWS)[number]>(untrack(asksOfQuestions) ? "questions" : "rows");
  /** The row whose pupil is being chosen. */
  let asked = $state<number>();

  const { source } = $derived(sheet);
  const name = $derived(source.kind === "file" ? fileName(source.path) : t("reading-pasted"));
  const exam = $derived(navigation.course?.exams.find(({ id }) => id === sheet.exam));
  const classes = $derived(navigation.course?.classes ?? []);
  const schoolClass = $derived(classes.find(({ id }) => id === (exam ?? sheet.newExam).class) ?? classes[0]);
  const students = $derived(schoolClass?.students ?? []);
  const isRoster = $derived(preview.questions.length === 0 && sheet.exam === null);
  const isReady = $derived(isRoster || preview.ready);
  const askedRow = $derived(preview.rows.find(({ row }) => row === asked));

  // The workspace may have changed while the sheet waited.
  onMount(() => void (sheet.exam === (exam?.id ?? null) ? sheet.choose(() => undefined) : sheet.aim(null)));

  async function store() {
    const id = await call("import_sheet", { source, into: sheet.into, choices: sheet.choices });
    if (sheets.all.length > 1) toast.show(t("reading-imported", { name }));
    else await navigation.reveal({ kind: "exam", id });
    sheets.remove(sheet);
  }

  /** A class list makes no exam. */
  async function enrol() {
    const { course } = sheet.newExam;
    const id = schoolClass?.id ?? (await call("create_class", { course, name: t("reading-first-class") }));
    toast.show(t("roster-change", await call("extend_roster", { class: id, from: source })));
    sheets.remove(sheet);
  }

  /** A second click must not make a second exam. */
  const finish = () => sheet.finish(async () => sheets.all.includes(sheet) && (isRoster ? enrol() : store()));

  function discard() {
    if (exam && sheets.all.length === 1) navigation.go({ kind: "exam", id: exam.id });
    sheets.remove(sheet);
  }

  function reconsider(path: string) {
    intake.undecided = { paths: [path], kind: null };
    discard();
  }
</script>

<svelte:window onkeydown={onChord({ "mod+s": () => isReady && finish() })} />

<PageHeader
  title={t("reading-title")}
  facts={[
    name,
    t("student-count", { count: preview.rows.length }),
    t("question-count", { count: preview.questions.length }),
  ]}
>
  {#if source.kind === "file"}
    <button class="button quiet" onclick={() => reconsider(source.path)}>
      {t("reading-something-else")}
    </button>
  {/if}
  <button class="button" onclick={discard}>{t("cancel")}</button>
  <button class="button primary" disabled={!isReady} onclick={finish}>
    {t(isRoster ? "add-pupils" : "reading-import")}
  </button>
</PageHeader>
<div class="columns">
  <section class="reading">
    <header>
      <Tabs
        label={t("essay-view")}
        options={VIEWS.map((name) => [name, t(`reading-${name}`)])}
        value={view}
        onchoose={(chosen) => (view = chosen)}
      />
    </header>
    {#if view === "rows"}
      <Rows {preview} {students} onask={(row) => (asked = row)} />
    {:else}
      {const Table = $derived(view === "columns" ? Columns : Questions)}
      {#key view}<div class="table grow scroll stack"><Table {sheet} {preview} /></div>{/key}
    {/if}
  </section>
  <aside class="scroll stack" {@attach scrollable}>
    {#if sheet.attempts.failure}<p class="red" role="alert">{sheet.attempts.failure}</p>{/if}
    <div class="fields">
      <ExamSelect value={sheet.exam} onchoose={(chosen) => sheet.aim(chosen)} />
      {#if sheet.exam === null}
        <ExamFields
          exam={sheet.newExam}
          classOnly={isRoster}
          usualTitle={preview.title ?? name.replace(/\.\w+$/, "")}
          onchange={(change) => sheet.aim(null, change)}
        />
      {/if}
    </div>
    {#if isRoster}
      <p class="soft">{t("reading-is-roster")}</p>
    {:else}
      <Doubts {sheet} {preview} onask={(row) => (asked = row)} onquestions={() => (view = "questions")} />
      <Changes {sheet} {preview} />
    {/if}
  </aside>
</div>
{#if askedRow}<RowDialog {sheet} row={askedRow} {students} onclose={() => (asked = undefined)} />{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) clamp(280px, 26vw, 380px);
  }

  section {
    display: flex;
    flex-direction: column;
  }

  header {
    padding: 10px var(--gutter);
    border-bottom: 1px solid var(--rule);
  }

  .table {
    padding: 12px var(--gutter);
  }

  .table :global(input) {
    width: 68px;
  }

  aside {
    gap: 18px;
    padding: 16px;
    border-left: 1px solid var(--rule);
  }
</style>
