<script lang="ts">
  import { call } from "../backend/client";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../i18n";
  import { intake } from "./intake.svelte";

  let { onclose }: { onclose: () => void } = $props();

  let text = $state("");
  const attempts = new Attempts();

  async function read() {
    await intake.preview([await call("preview_paper_text", { title: "", text })]);
    onclose();
  }
</script>

<Dialog
  title={t("paste-title")}
  wide
  {onclose}
  failure={attempts.failure}
  submit={{ label: t("read-questions"), disabled: !text.trim(), run: () => attempts.run(read) }}
>
  <textarea
    rows="14"
    spellcheck="false"
    aria-label={t("paste-title")}
    placeholder={t("paste-example")}
    bind:value={text}></textarea>
</Dialog>
