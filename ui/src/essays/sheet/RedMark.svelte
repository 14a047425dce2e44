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

  /** A long correction widens its mark, so that it cannot run into the next. */
  const overhang = $derived(
    Math.max([...mark.edit.replacement].length - (mark.edit.end - mark.edit.start) - 2, 0),
  );
</script>

<!-- The arrow keys reach every mark, and a real button could not wrap with the line. -->
<!-- svelte-ignore a11y_click_events_have_key_events -->
<span
  class="mark {mark.shape} {mark.verdict ?? 'undecided'}"
  role="button"
  tabindex="-1"
  data-replacement={mark.edit.replacement}
  aria-current={current}
  style:--overhang={overhang}
  {onclick}
  {@attach revealWhen(current)}
>
  {@render children()}
</span>

<style>
  .mark {
    --stroke: 1.5px dashed var(--vermilion);

    border-radius: 3px;
    outline: none;
    text-decoration-color: var(--vermilion);
    cursor: pointer;
    scroll-margin: 96px;
  }

  .accepted {
    --stroke: 1.5px solid var(--vermilion);

    background-color: var(--vermilion-wash);
  }

  .mark::after {
    color: var(--vermilion);
    font: 700 14px / 1 var(--sans);
    text-indent: 0;
  }

  /* A ring or a caret, with the correction above it. As boxes, they would let punctuation begin a line. */
  .replace,
  .insert {
    position: relative;
    padding: 0 calc(4px + var(--overhang) * 5px);
    color: var(--vermilion);
    white-space: nowrap;
  }

  .replace {
    margin: 0 1px;
    border: var(--stroke);
    border-radius: 1em;
  }

  .replace :global(span[data-start]) {
    white-space: pre;
  }

  .insert {
    padding-inline: calc(var(--overhang) * 5px);
  }

  .insert::before {
    content: "∧";
    font: 700 13px var(--sans);
    vertical-align: -5px;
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
    background: var(--sheet);
  }

  .delete {
    background-image: var(--slash);
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
  }

  .rewrite {
    text-decoration-line: line-through;
    text-decoration-thickness: 1.5px;
  }

  .rewrite::after {
    content: attr(data-replacement);
    display: inline-block;
    padding: 0 4px;
    line-height: 1.5;
  }

  .underline {
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-underline-offset: 7px;
  }

  :is(.delete, .rewrite, .underline).undecided {
    outline: var(--stroke);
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

  .mark.rejected {
    --stroke: 0 solid;

    margin: 0;
    padding: 0;
    border-radius: 3px;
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

  .mark[aria-current="true"] {
    background-color: var(--heat-2);
  }

  :is(.replace, .insert)[aria-current="true"]:not(.rejected) {
    border-color: var(--vermilion);
    background: var(--vermilion);
    color: var(--paper);
  }
</style>
