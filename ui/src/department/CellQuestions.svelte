<!-- @component The questions behind one figure. The head can correct or confirm their labels here. -->
<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import type { BloomRegion, DepartmentPaper, PaperGroup, StoredQuestion } from "../bindings";
  import { Gradual } from "../controls/gradual.svelte";
  import Icon from "../controls/Icon.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { onShortcut } from "../controls/keys";
  import { sum } from "../controls/lists";
  import { scrollable } from "../controls/scrolling";
  import { formatPercent, joinFacts, langOf, t } from "../i18n";
  import LabelPicker from "../paper/LabelPicker.svelte";
  import { DIMENSIONS } from "../paper/labels";
  import { summaryOf } from "../paper/listing";
  import QuestionBody from "../paper/QuestionBody.svelte";
  import PaperLink from "./PaperLink.svelte";
  import { viewing } from "./view.svelte";

  type Props = {
    name: string;
    group: PaperGroup;
    region: BloomRegion;
    papers: DepartmentPaper[];
    onclose: () => void;
  };
  let { name, group, region, papers, onclose }: Props = $props();

  const AXES = ["cognitive", "knowledge"] as const;
  const BLOOM = DIMENSIONS.slice(0, 2);
  const shown = new Gradual(12);

  // The group is fetched anew with every change to the workspace.
  const request = $derived({
    papers: group.papers,
    region,
    confirmed_only: viewing.confirmedOnly,
    limit: shown.count,
  });
  const found = new Live(
    () => call("get_cell_questions", request),
    () => false,
  );
  $effect(() => void (request && found.refresh()));

  let opened = $state<number>();

  const listed = $derived(
    (found.value ?? []).flatMap(({ paper, questions }) => questions.map((question) => ({ paper, question }))),
  );
  const isConfirmed = (question: StoredQuestion) => BLOOM.every(({ field }) => question[field].decided);
  const cells = $derived(
    group.cells.filter((cell) => AXES.every((field) => (region[field] ?? cell[field]) === cell[field])),
  );
  const count = $derived(sum(cells.map((cell) => cell.questions)));
  const confirmed = $derived(sum(cells.map((cell) => cell.confirmed_questions)));
</script>

<svelte:window onkeydown={onShortcut({ escape: onclose })} />

<aside>
  <header class="row">
    <div class="grow">
      <h2 class="one-line">
        {joinFacts(
          region.cognitive && t(`cognitive-${region.cognitive}`),
          region.knowledge && t(`knowledge-${region.knowledge}`),
          name,
        )}
      </h2>
      <p class="note">{t("confirmed-count", { confirmed, count })}</p>
    </div>
    <IconButton icon="close" label={t("close")} onclick={onclose} />
  </header>
  <ol class="grow scroll">
    {#each shown.of(listed) as { paper, question }, index (question.id)}
      {const { id, content, marks } = $derived(question)}
      {const summary = $derived(summaryOf(content))}
      {#if paper !== listed[index - 1]?.paper}
        <li class="paper"><PaperLink paper={papers.find((known) => known.id === paper)} /></li>
      {/if}
      <li class={["question", { card: id === opened }]} {@attach shown.at(index)}>
        {#if id === opened}
          <div class="printed scroll" {@attach scrollable}>
            <QuestionBody question={content} pictures={[]} />
          </div>
          {#each BLOOM as dimension (dimension.field)}
            <LabelPicker
              {dimension}
              {question}
              onchoose={(value) =>
                inTurn(() => call("set_labels", { question: id, labels: { [dimension.field]: value } }))}
            />
          {/each}
          {#if !isConfirmed(question)}
            <button
              class="button primary small"
              onclick={() => inTurn(() => call("confirm_labels", { questions: [id] }))}
            >
              {t("confirm")}
            </button>
          {/if}
        {:else}
          <button class="entry" onclick={() => (opened = id)}>
            <strong>{content.number}</strong>
            <span class="grow">
              <span class="two-lines" lang={langOf(summary)}>{summary}</span>
              <span class="labels row">
                {#each BLOOM as { field, prefix } (field)}
                  {const { value, decided, suggested } = $derived(question[field])}
                  <span
                    class={["tag row", { suggested: !decided }]}
                    title={t(decided ? "confirmed" : "suggested")}
                  >
                    {#if decided}<Icon name="check" size={12} />{/if}
                    {t(`${prefix}-${value}`)}
                    {#if !decided && suggested}{formatPercent(suggested.confidence)}{/if}
                  </span>
                {/each}
                {#if marks !== null}<span class="note">{t("marks", { marks })}</span>{/if}
              </span>
            </span>
          </button>
        {/if}
      </li>
    {:else}
      {#if found.value}<li class="empty">{t("no-questions-here")}</li>{/if}
    {/each}
  </ol>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    width: min(370px, 34vw);
    border-left: 1px solid var(--rule);
  }

  header {
    padding: 10px 10px 6px 18px;
  }

  ol {
    padding: 0 8px 12px;
    font-size: 13px;
  }

  .paper {
    margin: 8px 10px 2px;
    padding-top: 8px;
    border-top: 1px solid var(--rule);
  }

  .entry {
    align-items: baseline;
  }

  .card {
    margin: 4px 0;
    padding: 10px 12px;
  }

  .printed {
    max-height: 30vh;
    margin-bottom: 8px;
  }

  .labels {
    gap: 5px;
    margin-top: 3px;
    white-space: nowrap;
  }

  .tag {
    gap: 3px;
    border-radius: 4px;
    color: var(--ink);
  }

  .suggested {
    border: 1px dashed var(--edge);
    background: none;
    color: var(--soft-ink);
  }
</style>
