<!-- @component For typing up a photo, or mending what a file's reader got wrong. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call, inTurn, unlessDeleted } from "../../backend/client";
  import type { Submission } from "../../bindings";
  import { Autosave } from "../../controls/autosave.svelte";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { onFieldKey } from "../../controls/keys";
  import { langOf, t } from "../../i18n";
  import { toast } from "../../shell/toast.svelte";

  let { submission, ondone }: { submission: Submission; ondone: () => void } = $props();

  const { assignment, summary } = untrack(() => submission);

  const typed = new Autosave(async (text) => {
    const count = await inTurn(() => call("edit_text", { submission: summary.id, text }));
    if (count > 0) toast.show(t("marks-lost", { count }));
  });
  const value = $derived(typed.draft ?? submission.text);

  // However the editor is left, the model reads the new text once its last save has landed.
  $effect(
    () => () => void inTurn(() => call("mark_essays", { assignment, again: false }).catch(unlessDeleted)),
  );

  const done = () => typed.finish().then(ondone);
</script>

<div class="editor stack grow">
  <textarea
    class="grow"
    spellcheck="false"
    lang={langOf(value || t("type-here"))}
    aria-label={t("edit-text")}
    placeholder={t("type-here")}
    {value}
    oninput={(event) => typed.type(event.currentTarget.value)}
    onkeydown={onFieldKey({ escape: done, "mod+enter": done })}
    {@attach (field) => field.focus()}></textarea>
  <div class="row">
    <p class="note grow">{t("edit-text-detail")}</p>
    <KeyButton label={t("done")} cap="Esc" look="primary" onclick={done} />
  </div>
</div>

<style>
  .editor {
    padding: 12px 16px;
  }

  textarea {
    padding: 8px 14px;
    font: 18px / 1.9 var(--serif);
  }
</style>
