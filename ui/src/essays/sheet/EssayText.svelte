<!-- @component The essay under the red pen, with each note below its paragraph. -->
<script lang="ts">
  import type { Submission } from "../../bindings";
  import { revealWhen } from "../../controls/scrolling";
  import { langOf } from "../../i18n";
  import type { Review } from "../review.svelte";
  import { select } from "../selection";
  import { editKey, noteKey } from "../stops";
  import { layOut, type Run, selectedIn } from "./layout";
  import RedMark from "./RedMark.svelte";

  type Props = { submission: Submission; review: Review; corrected: boolean; english: boolean };
  let { submission, review, corrected, english }: Props = $props();

  let essay = $state<HTMLElement>();

  const paragraphs = $derived(
    corrected
      ? layOut(submission.corrected, [])
      : layOut(submission.text, submission.edits, submission.notes, review.selected),
  );

  /** A passage chosen with the mouse is the same as one chosen with the keys. */
  function onpointerup({ target }: PointerEvent) {
    const chosen = getSelection();
    if (!essay || corrected || review.writing || !chosen?.rangeCount) return;
    const span = selectedIn(essay, chosen.getRangeAt(0));
    if (span) chosen.removeAllRanges();
    if (span || essay.contains(target as Node)) review.selection = span && select(span);
  }

  const isHead = ({ start, text }: Run) => {
    const head = review.selection?.head;
    return !!head && start <= head.start && head.start < start + [...text].length;
  };
</script>

<svelte:window {onpointerup} />

{#snippet characters(runs: Run[])}
  {#each runs as run (run.start)}
    <span
      class={{
        selected: run.selected,
        noted: run.notes.length > 0,
        pointed: run.notes.some((id) => id === review.current?.note?.id),
      }}
      data-start={run.start}
      data-half={run.half}
      {@attach revealWhen(isHead(run))}
    >
      {run.text}
    </span>
  {/each}
{/snippet}

<div class="essay" lang={english ? "en" : langOf(submission.text)} bind:this={essay}>
  {#each paragraphs as { pieces, notes }, index (index)}
    <p>
      {#each pieces as { runs, mark }, position (position)}
        {#if mark}
          {const key = $derived(editKey(mark.edit.start))}
          <RedMark
            {mark}
            current={key === review.current?.key}
            onclick={() => review.selection ?? review.point(key)}
          >
            {@render characters(runs)}
          </RedMark>
        {:else}
          {@render characters(runs)}
        {/if}
      {/each}
    </p>
    {#each notes as { id, text } (id)}
      {const current = $derived(id === review.current?.note?.id)}
      <button
        class="margin-note"
        tabindex="-1"
        lang={langOf(text)}
        aria-current={current}
        onclick={() => review.point(noteKey(id))}
        {@attach revealWhen(current)}
      >
        {text}
      </button>
    {/each}
  {/each}
</div>

<style>
  .essay {
    max-width: 42em;
    margin: 10px auto 0;
    font: 18px / 2.4 var(--serif);
  }

  .essay:lang(zh) p {
    text-align: justify;
    text-indent: 2em;
  }

  .essay:lang(en) p {
    margin-bottom: 0.4em;
    line-height: 2.2;
  }

  span {
    white-space: pre-wrap;
    scroll-margin: 72px;
  }

  .noted {
    background: var(--highlight);
  }

  .pointed {
    box-shadow: 0 2px var(--vermilion);
  }

  .selected {
    background: var(--highlight);
    box-shadow: 0 2px var(--ink);
  }

  .margin-note {
    display: block;
    width: 100%;
    margin: 2px 0 8px;
    padding: 3px 10px;
    border-left: 2px solid var(--heat-3);
    color: var(--vermilion);
    font: 14px / 1.6 var(--sans);
    white-space: pre-wrap;
    scroll-margin: 72px;
  }

  .margin-note[aria-current="true"] {
    border-color: var(--vermilion);
    background: var(--vermilion-wash);
  }
</style>
