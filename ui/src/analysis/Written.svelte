<!-- @component The analysis that a form prints: a draft until the teacher edits it. -->
<script lang="ts">
  import { Autosave } from "../controls/autosave.svelte";
  import { langOf, t } from "../i18n";

  type Props = {
    label: string;
    written: string | null;
    draft: string;
    save: (written: string | null) => Promise<unknown>;
    rows?: number;
  };
  let { label, written, draft, save, rows = 14 }: Props = $props();

  const field = new Autosave((text) => save(text));
  const shown = $derived(field.draft ?? written ?? draft);

  async function reset() {
    await field.finish();
    await save(null);
  }
</script>

<div class="stack">
  <div class="row">
    <h2>{label}</h2>
    <p class="note grow">{t(written === null ? "analysis-is-draft" : "analysis-is-own")}</p>
    <button class="button small" disabled={written === null} onclick={reset}>
      {t("analysis-back-to-draft")}
    </button>
  </div>
  <textarea
    aria-label={label}
    lang={langOf(shown)}
    {rows}
    value={shown}
    oninput={(event) => field.type(event.currentTarget.value)}
    onblur={() => field.finish()}></textarea>
</div>

<style>
  textarea {
    padding: 12px 14px;
    line-height: 1.8;
  }
</style>
