<!-- @component An exam's date, paper and questions. Each change is saved as its field is left. -->
<script lang="ts">
  import { open } from "@tauri-apps/plugin-dialog";
  import { call, inTurn } from "../backend/client";
  import type { ExamQuestion, ExamSummary, QuestionChange } from "../bindings";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { onFieldKey } from "../controls/keys";
  import { sum } from "../controls/lists";
  import { parseMarks } from "../controls/marks";
  import { formatNumber, joinFacts, t } from "../i18n";
  import PaperSelect from "./PaperSelect.svelte";
  import { liveQuestions } from "./summary";

  let { exam, onclose }: { exam: ExamSummary; onclose: () => void } = $props();

  /** The store's own limit is lower, and its refusal names it. */
  const MOST_ADDED = 9999;
  const stored = liveQuestions(() => exam.id);
  const attempts = new Attempts();

  let adding = $state({ count: "1", max: "" });
  /** The numbers in a file of keys that the exam does not have, once one has been read. */
  let unknown = $state.raw<string[]>();

  const questions = $derived(stored.value ?? []);
  const count = $derived(parseMarks(adding.count) ?? 0);
  const max = $derived(parseMarks(adding.max));
  const canAdd = $derived(Number.isInteger(count) && count > 0 && count <= MOST_ADDED && !!max);

  const attempt = (command: () => Promise<unknown>) => attempts.run(() => inTurn(command));

  function add() {
    const added = Array<QuestionChange>(canAdd ? count : 0).fill({ max });
    if (canAdd) void attempt(() => call("add_exam_questions", { exam: exam.id, questions: added }));
  }

  async function change(question: ExamQuestion, name: "number" | "text" | "max", field: HTMLInputElement) {
    const change = { [name]: name === "max" ? (parseMarks(field.value) ?? 0) : field.value };
    const saved = await attempt(() => call("change_exam_question", { question: question.id, change }));
    if (!saved) field.value = String(question[name] ?? "");
  }

  /** Further right answers stay. */
  async function setKey({ id, scheme }: ExamQuestion, key: string) {
    const references = [key, ...scheme.references.slice(1)].filter(Boolean);
    await attempt(() => call("set_scheme", { question: id, scheme: { ...scheme, references } }));
    await stored.refresh();
  }

  async function importKey() {
    const path = await open({ title: t("exam-import-key") });
    if (path) await attempt(async () => (unknown = await call("import_key", { exam: exam.id, path })));
  }

  function setDate({ currentTarget: { value: date } }: { currentTarget: HTMLInputElement }) {
    void attempt(() => call("set_exam_date", { exam: exam.id, date }));
  }
</script>

{#snippet field(question: ExamQuestion, name: "number" | "text" | "max", label: string)}
  <input
    class={name}
    aria-label={label}
    placeholder={label}
    value={question[name] ?? ""}
    readonly={name === "text" && question.text.includes("\n")}
    onchange={(event) => change(question, name, event.currentTarget)}
  />
{/snippet}

<Dialog title={t("exam-setup")} wide {onclose} dismiss={t("done")} failure={attempts.failure}>
  <div class="fields">
    <label>{t("exam-date")}<input value={exam.date} onchange={setDate} /></label>
    <PaperSelect
      value={exam.paper}
      onchoose={(paper) => attempt(() => call("link_paper", { exam: exam.id, paper }))}
    />
  </div>
  <header class="row">
    <h2 class="grow">
      {joinFacts(
        t("question-count", { count: questions.length }),
        t("total-marks", { marks: Number(formatNumber(sum(questions.map(({ max }) => max ?? 0)))) }),
      )}
    </h2>
    {#if questions.length > 0}<button type="button" class="button small" onclick={importKey}>
        {t("exam-import-key")}
      </button>{/if}
  </header>
  {#if unknown}
    <p class="note" role="status">
      {t("exam-key-read", { count: unknown.length, numbers: unknown.join(t("list-separator")) })}
    </p>
  {/if}
  {#if questions.length > 0}
    <p class="row note heads">
      <span class="number">{t("exam-number")}</span><span class="text">{t("stem")}</span>
      <span class="key">{t("key")}</span><span class="max">{t("full-marks")}</span>
    </p>
  {/if}
  <ol class="scroll">
    {#each questions as question, index (question.id)}
      <li class="row">
        {@render field(question, "number", t("exam-number"))}
        {@render field(question, "text", t("stem"))}
        <input
          class="key"
          aria-label={t("key")}
          value={question.scheme.references[0] ?? ""}
          readonly={question.scheme.references[0]?.includes("\n")}
          onchange={(event) => setKey(question, event.currentTarget.value.trim())}
        />
        {@render field(question, "max", t("full-marks"))}
        <IconButton
          icon="up"
          label={t("exam-move-up")}
          disabled={index === 0}
          onclick={() => attempt(() => call("move_exam_question", { question: question.id, to: index - 1 }))}
        />
        <IconButton
          icon="delete"
          label={t("exam-remove-question", question)}
          onclick={() => attempt(() => call("remove_exam_question", { question: question.id }))}
        />
      </li>
    {/each}
  </ol>
  <div class="row adding">
    {#each ["count", "max"] as const as name (name)}
      <label class="row">
        {t(`exam-adding-${name}`)}
        <input class="max" {name} bind:value={adding[name]} onkeydown={onFieldKey({ enter: add })} />
      </label>
    {/each}
    <button type="button" class="button" disabled={!canAdd} onclick={add}>{t("exam-add-questions")}</button>
  </div>
</Dialog>

<style>
  ol {
    max-height: 38vh;
  }

  .heads {
    gap: 4px;
    margin: 0 72px -8px 0;
  }

  li {
    gap: 4px;
    padding: 1px 0;
  }

  .number,
  .max {
    width: 84px;
  }

  .key {
    width: 96px;
    text-overflow: ellipsis;
  }

  .text {
    flex: 1;
    text-overflow: ellipsis;
  }

  .adding {
    gap: 14px;
    padding-top: 10px;
    border-top: 1px solid var(--rule);
  }
</style>
