<!-- @component One edit in a proofreader's signs. Dashed is a suggestion; solid is the teacher's. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { revealWhen } from "../../controls/scrolling";
  import type { Piece } from "./layout";

  type Props = {
    mark: NonNullable<Piece["mark"]>;
    current: boolean;
    onclick: () => unknown;
    children: Snippet;
  };
  let { mark, current, onclick, children }: Props = $props();
</script>

<!-- The arrow keys reach every mark, and a real button could not wrap with the line. -->
<!-- svelte-ignore a11y_click_events_have_key_events -->
<span
  class="mark {mark.shape} {mark.verdict ?? 'undecided'}"
  role="button"
  tabindex="-1"
  data-replacement={mark.edit.replacement}
  aria-current={current}
  style:--above={mark.edit.replacement.replace(/[^ -~]/gu, "  ").length}
  {onclick}
  {@attach revealWhen(current)}
>
  {@render children()}
</span>

<style>
  .mark {
    --pen: var(--vermilion);
    --stroke: 1.5px dashed var(--pen);

    border-radius: 3px;
    outline: none;
    color: var(--pen);
    cursor: pointer;
    scroll-margin: 96px;
  }

  .accepted {
    --stroke: 1.5px solid var(--pen);
  }

  .mark::after {
    color: var(--vermilion);
    font: 700 14px / 1 var(--sans);
  }

  /* A ring or a caret, with the correction written above it. */
  .replace,
  .insert {
    position: relative;
    display: inline-block;
    min-width: calc(var(--above) * 6px);
    line-height: 23px;
    text-align: center;
    text-indent: 0;
  }

  .replace {
    margin: 0 1px;
    padding: 0 3px;
    border: var(--stroke);
    border-radius: 1em;
  }

  .insert::before {
    content: "∧";
    padding: 4px 1px 0;
    font: 700 14px / 23px var(--sans);
    vertical-align: -4px;
  }

  :is(.replace, .insert)::after {
    content: attr(data-replacement);
    position: absolute;
    bottom: calc(100% + 2px);
    left: 50%;
    white-space: pre;
    translate: -50%;
  }

  .insert::after {
    bottom: calc(100% - 2px);
    padding: 1px 2px;
    border: var(--stroke);
    border-radius: 4px;
  }

  .delete,
  .rewrite {
    text-decoration: line-through 1.5px;
  }

  :is(.delete, .rewrite, .underline).undecided {
    outline: var(--stroke);
    outline-offset: -1px;
  }

  .rewrite::after {
    content: attr(data-replacement);
    display: inline-block;
    padding: 0 4px;
    line-height: 1.5;
    text-indent: 0;
  }

  .underline {
    text-decoration: underline wavy 1.2px;
    text-underline-offset: 7px;
  }

  /* One line runs over the first half, down between them, and under the second. */
  .swap :global([data-half="1"]) {
    padding: 0 2px;
    border-top: var(--stroke);
  }

  .swap :global([data-half="2"]) {
    padding: 0 2px;
    border-bottom: var(--stroke);
  }

  .swap :global([data-half="1"] + [data-half="2"]) {
    border-left: var(--stroke);
    border-bottom-left-radius: 6px;
  }

  .accepted:not(.insert) {
    background: var(--vermilion-wash);
  }

  .mark.rejected {
    --pen: inherit;
    --stroke: 1.5px solid transparent;

    background: var(--wash);
    color: inherit;
    text-decoration: none;
  }

  .mark.rejected::after {
    content: none;
  }

  .insert.rejected::before {
    opacity: 0.3;
  }

  .mark.mark[aria-current="true"] {
    --pen: var(--paper);

    border-color: var(--vermilion);
    outline: none;
    background: var(--vermilion);
    color: var(--paper);
  }

  .insert[aria-current="true"]::after {
    border-color: var(--vermilion);
    background: var(--sheet);
  }

  .rewrite[aria-current="true"]::after {
    color: inherit;
  }
</style>
