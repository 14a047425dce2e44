<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import { settings } from "../backend/shared";
  import { Attempts } from "../controls/attempts.svelte";
  import { t } from "../i18n";

  const attempts = new Attempts();

  function onchange(event: { currentTarget: HTMLInputElement }) {
    const url = event.currentTarget.value;
    void attempts.run(() => inTurn(() => call("set_mirror", { url })));
  }
</script>

<div class="stack">
  <input
    aria-label={t("mirror")}
    aria-invalid={!!attempts.failure}
    placeholder={t("mirror-example")}
    spellcheck="false"
    value={settings.value?.mirror ?? ""}
    {onchange}
  />
  {#if attempts.failure}
    <p class="note red" role="alert">{attempts.failure}</p>
  {:else if settings.value}
    <p class="note">{t("mirror-detail", settings.value)}</p>
  {/if}
</div>

<style>
  div {
    gap: 4px;
  }
</style>
