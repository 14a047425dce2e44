<!-- @component A mark, a dot where there is none yet, or hatching for an absence. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";

  type Props = { text: string; absent?: boolean; chosen?: boolean } & HTMLAttributes<HTMLElement>;
  let { text, absent = false, chosen = false, children, ...rest }: Props = $props();
</script>

<span class={["mark-cell one-line", { absent, chosen, unmarked: !absent && text === "" }]} {...rest}>
  {@render children?.()}{text}
</span>

<style>
  span {
    cursor: default;
  }

  .chosen {
    background-color: var(--vermilion-wash);
  }

  .absent {
    background-image: repeating-linear-gradient(135deg, transparent 0 5px, var(--rule) 5px 7px);
  }

  .unmarked::after {
    content: "·";
    color: var(--soft-ink);
  }
</style>
