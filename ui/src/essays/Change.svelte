<!-- @component An edit by itself, in one line. -->
<script lang="ts">
  import { langOf, t } from "../i18n";
  import { shapeOf } from "./changes";

  let { written, replacement }: { written: string; replacement: string } = $props();

  const shape = $derived(shapeOf(written, replacement));
</script>

<span class="change" lang={langOf(written + replacement)}>
  {#if shape === "underline"}
    <u>{written}</u>
  {:else if shape === "delete"}
    <del>{written}</del>
  {:else}
    {written}<span class={written ? "soft" : "note"}>{written ? " → " : `${t("insert")} `}</span><ins
      class="red"
    >
      {replacement}
    </ins>
  {/if}
</span>

<style>
  .change {
    font-family: var(--serif);
  }

  .note {
    font-family: var(--sans);
  }

  u {
    text-decoration-color: var(--vermilion);
    text-decoration-style: wavy;
    text-underline-offset: 4px;
  }

  del {
    background-image: var(--slash);
  }

  del,
  ins {
    text-decoration: none;
  }
</style>
