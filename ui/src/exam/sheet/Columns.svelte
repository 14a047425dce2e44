<!-- @component What each column was taken for, to be corrected. -->
<script lang="ts">
  import type { ColumnRole, SheetColumn, SheetCorrections, SheetPreview } from "../../bindings";
  import { parseMarks } from "../../controls/marks";
  import Select from "../../controls/Select.svelte";
  import { t } from "../../i18n";
  import { correctColumn, noChoices } from "./choices";
  import type { PendingSheet } from "./pending.svelte";

  let { sheet, preview }: { sheet: PendingSheet; preview: SheetPreview } = $props();

  const OF_QUESTION: ColumnRole[] = ["mark", "answer", "key", "max", "question-text", "part"];
  const ROLES: ColumnRole[] = [
    ...(["id", "name", "surname", "class", "status"] as const),
    ...OF_QUESTION,
    ...(["question", "total", "ignored"] as const),
  ];

  const roles = $derived(ROLES.map((role): [ColumnRole, string] => [role, t(`column-role-${role}`)]));

  const correct = ({ index, role, question }: SheetColumn) =>
    sheet.choose((choices) => correctColumn(choices, { index, role, question }));

  /** Earlier corrections were about other columns. */
  function startAgain(change: Partial<SheetCorrections>) {
    const corrections = {
      ...noChoices().corrections,
      worksheet: sheet.choices.corrections.worksheet,
      ...change,
    };
    return sheet.choose((choices) => Object.assign(choices, noChoices(), { corrections }));
  }
</script>

<div class="row">
  {#if preview.worksheets.length > 1}
    <label class="row">
      {t("reading-worksheet")}
      <Select
        label={t("reading-worksheet")}
        options={preview.worksheets.map((name) => [name, name])}
        value={preview.worksheet}
        onchoose={(worksheet) => startAgain({ worksheet })}
      />
    </label>
  {/if}
  <label class="row">
    {t("reading-header-row")}
    <input
      value={preview.header_row}
      onchange={({ currentTarget: { value } }) =>
        startAgain({ header_row: Math.round(parseMarks(value) ?? 0) })}
    />
  </label>
</div>
<table class="listing">
  <thead>
    <tr>
      <th colspan="2">{t("reading-column")}</th>
      <th>{t("reading-samples")}</th>
      <th>{t("reading-role")}</th>
      <th>{t("exam-question")}</th>
    </tr>
  </thead>
  <tbody>
    {#each preview.columns as column (column.index)}
      <tr class={{ soft: column.role === "ignored" }} data-column={column.letters}>
        <td class="note">{column.letters}</td>
        <td class="text one-line" title={column.header}>{column.header}</td>
        <td class="text one-line note">{column.samples.join(" · ")}</td>
        <td>
          <Select
            label={t("reading-role")}
            options={roles}
            value={column.role}
            onchoose={(role) => correct({ ...column, role })}
          />
        </td>
        <td>
          {#if OF_QUESTION.includes(column.role)}
            <input
              aria-label={t("question-number")}
              value={column.question ?? ""}
              onchange={(event) => correct({ ...column, question: event.currentTarget.value.trim() || null })}
            />
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  label {
    margin-right: 16px;
  }

  .text {
    width: 40%;
    max-width: 0;
  }
</style>
