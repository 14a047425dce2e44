<!-- @component Her mark for some answers, solid; or else the suggestion, dashed. -->
<script lang="ts">
  import type { Answer } from "../../bindings";
  import { t } from "../../i18n";
  import { isDoubtful, markRange } from "./stacks";

  let { answers }: { answers: Answer[] } = $props();

  const given = $derived(markRange(answers.map(({ given }) => given?.mark)));
  const suggested = $derived(markRange(answers.map(({ suggestion }) => suggestion?.mark)));
</script>

{#if given !== undefined}
  {#if answers.some(({ disputed }) => disputed)}<span class="tag red">!</span>{/if}
  <strong class="given">{given}</strong>
{:else if suggested !== undefined}
  <span class={["suggested", { doubtful: answers.some(isDoubtful) }]} title={t("suggested")}>
    {suggested}?
  </span>
{/if}

<style>
  .given,
  .suggested {
    flex: none;
    min-width: 28px;
    padding: 0 5px;
    border: 1px dashed var(--edge);
    border-radius: 4px;
    color: var(--soft-ink);
    font-size: 12.5px;
    text-align: center;
  }

  .given {
    border: 1px solid transparent;
    background: var(--vermilion);
    color: var(--paper);
  }

  .doubtful {
    border-color: var(--vermilion);
    color: var(--vermilion);
  }
</style>
