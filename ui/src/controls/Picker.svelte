<!-- @component A search field over a list. The arrows pick a line, and Enter chooses it. -->
<script lang="ts" generics="T">
  import { t } from "../i18n";
  import { onFieldKey } from "./keys";
  import { revealWhen } from "./scrolling";

  type Choice = { value: T; label: string; remark?: string };
  type Props = {
    label: string;
    search: string;
    found: Choice[];
    /** These stay in view below the list. */
    pinned?: Choice[];
    onchoose: (value: T) => unknown;
  };
  let { label, search = $bindable(), found, pinned = [], onchoose }: Props = $props();

  const MOST_LISTED = 100;
  const id = $props.id();

  let picked = $state(0);

  const choices = $derived([...found.slice(0, MOST_LISTED), ...pinned]);
  const listed = $derived(choices.length - pinned.length);

  const turn = (offset: number) => () =>
    (picked = (picked + offset + choices.length) % (choices.length || 1));

  function choose(index: number) {
    const choice = choices[index];
    if (choice) onchoose(choice.value);
  }
</script>

{#snippet lines(from: number, to: number)}
  {#each choices.slice(from, to) as { label, remark }, place (place)}
    {const index = $derived(from + place)}
    <button
      id="{id}-{index}"
      type="button"
      class="entry"
      role="option"
      tabindex="-1"
      aria-selected={index === picked}
      onclick={() => choose(index)}
      {@attach revealWhen(index === picked)}
    >
      <span class="grow one-line">{label}</span>
      <span class="note one-line">{remark}</span>
    </button>
  {/each}
{/snippet}

<input
  role="combobox"
  autocomplete="off"
  aria-label={label}
  aria-expanded="true"
  aria-controls="{id} {id}-pinned"
  aria-activedescendant={choices.length > 0 ? `${id}-${picked}` : undefined}
  placeholder={label}
  bind:value={search}
  oninput={() => (picked = 0)}
  onkeydown={onFieldKey({ arrowdown: turn(1), arrowup: turn(-1), enter: () => choose(picked) })}
/>
<div
  {id}
  class={["found scroll", { none: listed === 0 }]}
  role="listbox"
  aria-label={label}
  data-none={t("nothing-found")}
>
  {@render lines(0, listed)}
</div>
<div id="{id}-pinned" role="listbox" aria-label={label} hidden={pinned.length === 0}>
  {@render lines(listed, choices.length)}
</div>

<style>
  .found {
    height: 230px;
    border-bottom: 1px solid var(--rule);
  }

  .none::before {
    content: attr(data-none);
    padding: 0 10px;
    color: var(--soft-ink);
  }

  .note {
    max-width: 60%;
  }
</style>
