<script lang="ts">
  import type { Picture, StoredQuestion } from "../bindings";
  import Icon from "../controls/Icon.svelte";
  import { revealWhen, scrollable } from "../controls/scrolling";
  import { formatPercent, langOf, t } from "../i18n";
  import QuestionTopics from "../topics/QuestionTopics.svelte";
  import type { Labelling } from "./labelling.svelte";
  import LabelPicker from "./LabelPicker.svelte";
  import { DIMENSIONS, isConfirmed, labelsOf } from "./labels";
  import { summaryOf } from "./listing";
  import QuestionBody from "./QuestionBody.svelte";

  type Props = {
    paper: number;
    question: StoredQuestion;
    section?: string;
    pictures: Picture[];
    open: boolean;
    labelling: Labelling;
  };
  let { paper, question, section, pictures, open, labelling, ...attachments }: Props = $props();

  const { content, marks } = $derived(question);
  const summary = $derived(summaryOf(content));
</script>

{#snippet marksTag()}
  {#if marks !== null}<span class="tag">{t("marks", { marks })}</span>{/if}
{/snippet}

<li class={["question", { card: open }]} {@attach revealWhen(open)} {...attachments}>
  {#if open}
    {#if section}<p class="note one-line">{section}</p>{/if}
    <div class="printed row scroll" {@attach scrollable}>
      <strong>{content.number}</strong>
      <QuestionBody question={content} {pictures} />
      {@render marksTag()}
    </div>
    {#each DIMENSIONS as dimension (dimension.field)}
      <LabelPicker
        {dimension}
        {question}
        onchoose={(value) => labelling.choose({ [dimension.field]: value })}
      />
    {/each}
    <QuestionTopics {paper} question={question.id} />
    <footer class="row">
      {#if labelsOf(question).some(({ decided }) => decided)}
        <button class="button quiet small" onclick={() => labelling.clear()}>
          {t("back-to-suggestion")}
        </button>
      {/if}
      {#if isConfirmed(question)}
        <span class="row soft"><Icon name="check" />{t("confirmed")}</span>
      {:else if question.model}
        <button class="button primary small" onclick={() => labelling.confirm()}>
          {t("confirm")}<kbd>C</kbd>
        </button>
      {/if}
    </footer>
  {:else}
    <button class="entry" onclick={() => labelling.open(question.id)}>
      <strong>{content.number}</strong>
      <span class="grow">
        <span class="summary one-line" lang={langOf(summary)}>{summary}</span>
        <span class="labels row wrap">
          {#each DIMENSIONS as { field, prefix } (field)}
            {const { value, decided, doubtful, suggested } = $derived(question[field])}
            {#if value}
              <span class={["label", { decided, doubtful }]} title={t(decided ? "confirmed" : "suggested")}>
                {#if decided}<Icon name="check" size={12} />{/if}
                {t(`${prefix}-${value}`)}
                {#if doubtful && suggested}{formatPercent(suggested.confidence)}{/if}
              </span>
            {/if}
          {/each}
          {#if section}<span class="note grow one-line">{section}</span>{/if}
        </span>
      </span>
      {@render marksTag()}
    </button>
  {/if}
</li>

<style>
  .card {
    margin: 4px 0;
    padding: 12px 13px;
    border-color: var(--edge);
    scroll-margin: 8px;
  }

  .printed,
  .entry {
    align-items: baseline;
  }

  .printed {
    max-height: 34vh;
    margin-bottom: 10px;
  }

  .entry {
    padding: 8px 14px;
  }

  strong {
    flex: none;
    min-width: 20px;
  }

  footer {
    justify-content: end;
    margin-top: 4px;
  }

  .summary {
    display: block;
  }

  .labels {
    gap: 5px;
    margin-top: 3px;
  }

  .label {
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 0 6px;
    border: 1px dashed var(--edge);
    border-radius: 4px;
    color: var(--soft-ink);
    font-size: 12px;
  }

  .decided {
    border: 1px solid transparent;
    background: var(--wash);
    color: var(--ink);
  }

  .doubtful {
    border-color: var(--vermilion);
    color: var(--vermilion);
  }
</style>
