<!-- @component Where each of the sheet's questions goes, with its full marks and its key. -->
<script lang="ts">
  import type { MatchedQuestion, QuestionTarget, SheetPreview } from "../../bindings";
  import { onFieldKey } from "../../controls/keys";
  import { parseMarks } from "../../controls/marks";
  import Select from "../../controls/Select.svelte";
  import { t } from "../../i18n";
  import type { PendingSheet } from "./pending.svelte";

  let { sheet, preview }: { sheet: PendingSheet; preview: SheetPreview } = $props();

  let table = $state<HTMLElement>();

  const unknown = $derived(preview.asks.flatMap((ask) => (ask.code === "full-marks" ? ask.question : [])));
  const choices = $derived<[QuestionTarget, string][]>([
    ...preview.exam_questions.map((number): [QuestionTarget, string] => [
      { kind: "question", number },
      t("marking-question", { number }),
    ]),
    [{ kind: "new" }, t("recordings-new-question")],
    [{ kind: "skip" }, t("reading-row-skip")],
  ]);
  const chosen = ({ target }: MatchedQuestion) =>
    choices.find(([choice]) => JSON.stringify(choice) === JSON.stringify(target))?.[0];

  function setMax(numbers: string[], field: HTMLInputElement) {
    const max = parseMarks(field.value);
    if (!max) return void (field.value = "");
    void sheet.choose(({ corrections }) => numbers.forEach((number) => (corrections.maxima[number] = max)));
  }

  /** Goes down a column, so that full marks or keys are typed in one run. */
  function next(name: string, index: number) {
    const fields = table?.querySelectorAll<HTMLInputElement>(`[name=${name}]`);
    fields?.[index]?.blur();
    fields?.[index + 1]?.focus();
    fields?.[index + 1]?.select();
  }
</script>

{#if unknown.length > 1}
  <label class="row">
    {t("reading-all-max", { count: unknown.length })}
    <input name="all" onchange={(event) => setMax(unknown, event.currentTarget)} />
  </label>
{/if}
<table class="listing" bind:this={table}>
  <thead>
    <tr>
      <th>{t("reading-in-sheet")}</th>
      <th>{t("reading-in-exam")}</th>
      <th>{t("full-marks")}</th>
      <th>{t("reading-highest")}</th>
      <th>{t("key")}</th>
    </tr>
  </thead>
  <tbody>
    {#each preview.questions as question, index (question.number)}
      {const { number } = $derived(question)}
      <tr>
        <td class={["number one-line", { red: !question.target }]} title={number}>
          <strong>{number}</strong>
        </td>
        <td>
          <Select
            label={t("reading-in-exam")}
            options={question.target ? choices : [[undefined, t("reading-choose")], ...choices]}
            value={chosen(question)}
            onchoose={(target) => target && sheet.choose(({ questions }) => (questions[number] = target))}
          />
        </td>
        <td>
          <input
            name="max"
            aria-label={t("full-marks")}
            aria-invalid={unknown.includes(number)}
            value={question.max ?? ""}
            onchange={(event) => setMax([number], event.currentTarget)}
            onkeydown={onFieldKey({ enter: () => next("max", index) })}
          />
        </td>
        <td class="soft">{question.highest}</td>
        <td class="key">
          <input
            name="key"
            aria-label={t("key")}
            value={question.key ?? ""}
            onchange={({ currentTarget: { value } }) =>
              sheet.choose(({ corrections }) => (corrections.keys[number] = value))}
            onkeydown={onFieldKey({ enter: () => next("key", index) })}
          />
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .number {
    max-width: 180px;
  }

  .key {
    width: 30%;
  }

  .key input {
    min-width: 100%;
  }
</style>
