<!-- @component The keys that work on every page. -->
<script lang="ts">
  import { keySheet } from "../controls/key-sheet.svelte";
  import { onChord, onFieldKey, onShortcut } from "../controls/keys";
  import { intake } from "../intake/intake.svelte";
  import GoTo from "./GoTo.svelte";
  import { HISTORY_KEYS } from "./history";
  import KeySheet from "./KeySheet.svelte";
  import { navigation } from "./navigation.svelte";

  /** From the page to its line in the sidebar, and back to where the page takes typing or to its first control. */
  function cross() {
    const stops = document.activeElement?.closest(".sidebar")
      ? ["main .cell-editor", "main button:enabled"]
      : ["nav [aria-current=true]", "nav .entry"];
    stops
      .map((stop) => document.querySelector<HTMLElement>(stop))
      .find(Boolean)
      ?.focus();
  }

  const handlers = [
    onFieldKey({ f1: keySheet.show, f6: cross }),
    onChord({ "mod+k": () => (navigation.searching = true), "mod+o": () => intake.pickAny() }),
    onShortcut({ ...HISTORY_KEYS, "?": keySheet.show }),
  ];
</script>

<svelte:window onkeydown={(event) => handlers.forEach((handle) => handle(event))} />

{#if navigation.searching}<GoTo onclose={() => (navigation.searching = false)} />{/if}
{#if keySheet.open}<KeySheet />{/if}
