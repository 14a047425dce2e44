<!-- @component The keys that work on every page. -->
<script lang="ts">
  import { keySheet } from "../controls/key-sheet.svelte";
  import { onChord, onFieldKey, onShortcut } from "../controls/keys";
  import { intake } from "../intake/intake.svelte";
  import GoTo from "./GoTo.svelte";
  import { HISTORY_KEYS } from "./history";
  import KeySheet from "./KeySheet.svelte";
  import { navigation } from "./navigation.svelte";

  /** From the sidebar to the page, on to its side panel if it has one, and back. */
  function cross() {
    const within = (region: string) => document.activeElement?.closest(region);
    const stops = [
      ...(within(".sidebar") ? ["main .cell-editor", "main button:enabled"] : []),
      ...(within("main aside") ? [] : ["main aside :is(input, button:enabled)"]),
      "nav [aria-current=true]",
      "nav .entry",
    ];
    const found = stops.map((stop) => document.querySelector<HTMLElement>(stop));
    found.find(Boolean)?.focus();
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
