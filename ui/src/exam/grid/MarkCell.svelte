<!-- @component A mark, a dot where there is none yet, or hatching for an absence. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  type Props = {
    text: string;
    absent?: boolean;
    chosen?: boolean;
    children?: Snippet;
    onmousedown?: (event: MouseEvent) => void;
    onpointerover?: (event: PointerEvent) => void;
    ondblclick?: () => void;
  };
  // Named one by one, since spreading them over hundreds of cells is slow.
  let { text, absent, chosen, children, onmousedown, onpointerover, ondblclick }: Props = $props();
</script>

<span
  class={["mark-cell one-line", { absent, chosen, unmarked: !absent && text === "" }]}
  role="presentation"
  {onmousedown}
  {onpointerover}
  {ondblclick}
>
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
