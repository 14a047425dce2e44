<!-- @component The views of a page. Ctrl with a digit opens one from anywhere on it. -->
<script lang="ts" generics="const T">
  import { onChord } from "./keys";
  import Segments from "./Segments.svelte";

  type Props = { label: string; options: [T, string][]; value: T; onchoose: (value: T) => unknown };
  let { label, options, value, onchoose }: Props = $props();

  const chords = $derived(options.map(([tab], index) => [`mod+${index + 1}`, () => onchoose(tab)]));
</script>

<svelte:window onkeydown={onChord(Object.fromEntries(chords))} />

<Segments {label} {options} {value} {onchoose} />
