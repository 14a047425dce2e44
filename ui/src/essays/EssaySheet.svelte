<script lang="ts">
  import type { Submission } from "../bindings";
  import { isField } from "../controls/keys";
  import { revealWhen } from "../controls/scrolling";
  import Segments from "../controls/Segments.svelte";
  import { joinFacts, langOf, t } from "../i18n";
  import ItemActions from "../shell/ItemActions.svelte";
  import { layOut } from "./marks";
  import type { Review } from "./review.svelte";

  let { submission, review }: { submission: Submission; review: Review } = $props();

  let corrected = $state(false);

  const { summary, edits } = $derived(submission);
  const paragraphs = $derived(corrected ? layOut(submission.corrected, []) : layOut(submission.text, edits));

  /** So that Space and Page Down scroll the essay. */
  function takeFocus(sheet: HTMLElement) {
    if (!isField(document.activeElement)) sheet.focus({ preventScroll: true });
  }
</script>

{#snippet redMark(text: string, index: number)}
  {const replacement = $derived(edits[index]?.edit.replacement)}
  <button
    class="mark {edits[index]?.verdict ?? 'undecided'}"
    tabindex="-1"
    data-replacement={replacement}
    aria-label="{text} → {replacement}"
    aria-current={index === review.cursor}
    onclick={() => (review.cursor = index)}
    {@attach revealWhen(index === review.cursor)}
  >
    {text}
  </button>
{/snippet}

<!-- A region that scrolls has to be within the keyboard's reach. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="desk grow scroll"
  tabindex="0"
  role="region"
  aria-label={summary.student.name}
  {@attach takeFocus}
>
  <article class="card">
    <header class="row">
      <h2 class="one-line">{summary.student.name}</h2>
      <span class="note grow one-line">
        {joinFacts(summary.student.number, t("character-count", { count: summary.characters }))}
      </span>
      {#if summary.accepted > 0 || corrected}
        <Segments
          label={t("essay-view")}
          options={[
            [false, t("view-marked")],
            [true, t("view-corrected")],
          ]}
          value={corrected}
          onchoose={(chosen) => (corrected = chosen)}
        />
      {/if}
      <ItemActions item={{ kind: "submission", id: summary.id }} name={summary.student.name} />
    </header>
    <div class="essay" lang={summary.marking.state === "not-chinese" ? "en" : langOf(submission.text)}>
      {#each paragraphs as pieces, index (index)}
        <p>
          {#each pieces as { text, mark }, position (position)}
            {#if mark === undefined}<span>{text}</span>{:else}{@render redMark(text, mark)}{/if}
          {/each}
        </p>
      {/each}
    </div>
    {#if summary.marking.state === "marked"}
      <p class="note model">{t("suggested-by", { model: summary.marking.model })}</p>
    {/if}
  </article>
</div>

<style>
  .desk {
    padding: 16px var(--gutter);
    outline: none;
  }

  .desk:focus-visible article {
    border-color: var(--edge);
  }

  article {
    max-width: 800px;
    margin: auto;
    padding: 12px clamp(20px, 3.5vw, 52px) 20px;
  }

  header {
    align-items: center;
    padding-bottom: 8px;
    border-bottom: 1px solid var(--rule);
  }

  h2 {
    font-size: 16px;
  }

  .essay {
    margin: 14px 0 20px;
    font: 18px / 2.45 var(--serif);
  }

  .essay:lang(zh) p {
    text-align: justify;
    text-indent: 2em;
  }

  .essay:lang(en) p {
    margin-bottom: 0.8em;
    line-height: 1.8;
  }

  span {
    white-space: pre-wrap;
  }

  /* The red pen rings the fault and writes the correction above it. */
  .mark {
    position: relative;
    min-width: 0.5em;
    min-height: 1em;
    margin: 0 1px;
    padding: 0 3px;
    border: 1.5px dashed var(--vermilion);
    border-radius: 1em;
    color: var(--vermilion);
    line-height: 24px;
    scroll-margin: 96px;
    -webkit-user-select: text;
    user-select: text;
  }

  .mark::after {
    content: attr(data-replacement);
    position: absolute;
    bottom: calc(100% + 2px);
    left: 50%;
    color: var(--vermilion);
    font: 700 14px / 1 var(--sans);
    white-space: nowrap;
    translate: -50%;
  }

  .accepted {
    border-style: solid;
    background: var(--vermilion-wash);
  }

  .rejected {
    border: 1.5px solid transparent;
    background: var(--wash);
    color: inherit;
  }

  .rejected::after {
    content: none;
  }

  .mark[aria-current="true"] {
    border-color: var(--vermilion);
    background: var(--vermilion);
    color: var(--paper);
  }
</style>
