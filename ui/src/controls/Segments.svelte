<!-- @component A choice of one among a few. -->
<script lang="ts" generics="const T">
  type Props = {
    label: string;
    options: [T, string][];
    value: T;
    onchoose: (value: T) => unknown;
    /** The choice is a decision of the teacher's, not a way of viewing. */
    decisive?: boolean;
  };
  let { label, options, value, onchoose, decisive = false }: Props = $props();
</script>

<div class={{ decisive }} role="group" aria-label={label}>
  {#each options as [option, name] (option)}
    <button type="button" aria-pressed={option === value} onclick={() => onchoose(option)}>{name}</button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    width: fit-content;
    padding: 2px;
    border-radius: 8px;
    background: var(--wash);
  }

  button {
    padding: 3px 12px;
    border-radius: var(--radius);
    color: var(--soft-ink);
    font-size: 13px;
    white-space: nowrap;
  }

  button:hover {
    color: var(--ink);
  }

  [aria-pressed="true"] {
    background: light-dark(var(--sheet), var(--edge));
    color: var(--ink);
    box-shadow: 0 0 0 1px var(--rule);
  }

  .decisive {
    width: 100%;
  }

  .decisive button {
    flex: 1;
    padding-inline: 4px;
    text-align: center;
  }

  .decisive [aria-pressed="true"] {
    background: var(--vermilion);
    color: var(--paper);
  }
</style>
