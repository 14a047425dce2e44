<!-- @component The rubric. An item that she applied is solid, and one that the answer seems to earn is dashed. -->
<script lang="ts">
  import type { RubricItem } from "../../bindings";
  import { langOf, t } from "../../i18n";
  import type { Desk } from "./desk.svelte";

  let { desk, rubric }: { desk: Desk; rubric: RubricItem[] } = $props();

  const { ticked = [], given, suggestion } = $derived({ ...desk.answer });
</script>

{#if rubric.length > 0}
  <ol class="items">
    {#each rubric as { id, text, points }, index (id)}
      <li>
        <button
          class={["entry", { suggested: !given && suggestion?.items.includes(id) }]}
          tabindex={index < 9 ? -1 : 0}
          aria-pressed={ticked.includes(id)}
          onclick={() => desk.toggle(id)}
        >
          {#if index < 9}<kbd>{index + 1}</kbd>{/if}
          <span class="grow" lang={langOf(text)}>{text}</span>
          <strong>{points < 0 ? "−" : "+"}{Math.abs(points)}</strong>
        </button>
      </li>
    {/each}
  </ol>
  {#if ticked.length > 0 && given?.origin === "typed"}<p class="note">{t("marking-typed-wins")}</p>{/if}
{/if}

<style>
  .entry {
    align-items: baseline;
    margin-bottom: 3px;
    padding: 4px 8px;
    border: 1px solid transparent;
    font-size: 13px;
    line-height: 1.45;
  }

  .suggested {
    border: 1px dashed var(--edge);
  }

  .entry[aria-pressed="true"] {
    background: var(--vermilion-wash);
    color: var(--vermilion);
  }

  [aria-pressed="true"] kbd {
    border-color: transparent;
    background: var(--vermilion);
    color: var(--paper);
    opacity: 1;
  }
</style>
