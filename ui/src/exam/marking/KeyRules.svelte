<!-- @component The settings of a question that is marked by key or by value. -->
<script lang="ts">
  import type { AnswerType, MarkedBy, PartialCredit } from "../../bindings";
  import Select from "../../controls/Select.svelte";
  import { t } from "../../i18n";
  import { ANSWER_TYPES } from "../../paper/labels";
  import { parseTolerance, type SchemeDraft } from "./scheme";

  let { draft = $bindable(), method }: { draft: SchemeDraft; method: MarkedBy | null } = $props();

  const CREDITS: PartialCredit[] = ["proportional", "half", "right-minus-wrong", "none"];

  const types = $derived<[AnswerType | null, string][]>([
    [null, t("run-on-auto")],
    ...ANSWER_TYPES.map((type): [AnswerType, string] => [type, t(`answer-type-${type}`)]),
  ]);
</script>

<details open={method === "key" || method === "meaning"}>
  <summary class="soft">{t("scheme-rules")}</summary>
  <div class="fields">
    <label>
      {t("dimension-answer-type")}
      <Select
        label={t("dimension-answer-type")}
        options={types}
        value={draft.answer_type}
        onchoose={(type) => (draft.answer_type = type)}
      />
    </label>
    <label>
      {t("scheme-credit")}
      <Select
        label={t("scheme-credit")}
        options={CREDITS.map((credit) => [credit, t(`scheme-credit-${credit}`)])}
        value={draft.rules.partial_credit}
        onchoose={(credit) => (draft.rules.partial_credit = credit)}
      />
    </label>
    <label>
      {t("scheme-tolerance")}
      <input
        name="tolerance"
        placeholder={t("scheme-no-tolerance")}
        aria-invalid={parseTolerance(draft.tolerance) === undefined}
        bind:value={draft.tolerance}
      />
    </label>
    <label>{t("scheme-any-order")}<input type="checkbox" bind:checked={draft.rules.any_order} /></label>
  </div>
</details>

<style>
  summary {
    width: fit-content;
    font-size: 13px;
    cursor: pointer;
  }

  .fields {
    margin-top: 6px;
    font-size: 13px;
  }
</style>
