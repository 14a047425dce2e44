<!-- @component A choice of one among many. It shows `value`, and only its owner changes that. -->
<script lang="ts" generics="const T">
  type Props = { label: string; options: [T, string][]; value: T; onchoose: (value: T) => unknown };
  let { label, options, value, onchoose }: Props = $props();

  const place = $derived(options.findIndex(([option]) => option === value));

  async function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    const chosen = options[select.selectedIndex];
    try {
      if (chosen) await onchoose(chosen[0]);
    } finally {
      select.selectedIndex = place;
    }
  }
</script>

<select aria-label={label} value={place} {onchange}>
  {#each options as [, name], index (index)}<option value={index}>{name}</option>{/each}
</select>

<style>
  select {
    padding-right: 22px;
    background:
      linear-gradient(45deg, transparent 50%, var(--soft-ink) 50%) right 13px center / 4px 4px no-repeat,
      linear-gradient(-45deg, transparent 50%, var(--soft-ink) 50%) right 9px center / 4px 4px no-repeat,
      var(--sheet);
    text-overflow: ellipsis;
    appearance: none;
  }
</style>
