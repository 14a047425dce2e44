<!-- @component A line of text that saves itself. -->
<script lang="ts">
  import { Autosave } from "../controls/autosave.svelte";
  import { langOf } from "../i18n";

  type Props = { label: string; value: string; save: (text: string) => Promise<unknown> };
  let { label, value, save }: Props = $props();

  const field = new Autosave((text) => save(text));
  const shown = $derived(field.draft ?? value);
</script>

<input
  aria-label={label}
  lang={langOf(shown)}
  value={shown}
  oninput={(event) => field.type(event.currentTarget.value)}
  onblur={() => field.finish()}
/>

<style>
  input {
    display: block;
    width: 100%;
    color: var(--ink);
    font-size: 14px;
  }
</style>
