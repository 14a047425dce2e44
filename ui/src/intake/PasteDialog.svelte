<script lang="ts">
  import { call } from "../backend/client";
  import Dialog from "../controls/Dialog.svelte";
  import { describeError, t } from "../i18n";
  import { intake } from "./intake.svelte";

  let { onclose }: { onclose: () => void } = $props();

  let text = $state("");
  let failure = $state.raw<unknown>();

  async function run() {
    try {
      await intake.preview([await call("preview_paper_text", { title: "", text })]);
      onclose();
    } catch (error) {
      failure = error;
    }
  }
</script>

<Dialog
  title={t("paste-title")}
  wide
  {onclose}
  submit={{ label: t("read-questions"), disabled: !text.trim(), run }}
>
  <textarea
    rows="14"
    spellcheck="false"
    aria-label={t("paste-title")}
    placeholder={t("paste-example")}
    bind:value={text}></textarea>
  {#if failure}<p class="red" role="alert">{describeError(failure)}</p>{/if}
</Dialog>
