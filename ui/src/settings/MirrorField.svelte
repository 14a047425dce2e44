<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import { settings } from "../backend/shared";
  import { describeError, t } from "../i18n";

  let failure = $state.raw<unknown>();

  function onchange(event: { currentTarget: HTMLInputElement }) {
    failure = undefined;
    const url = event.currentTarget.value;
    inTurn(() => call("set_mirror", { url })).catch((error) => (failure = error));
  }
</script>

<div class="stack">
  <input
    aria-label={t("mirror")}
    aria-invalid={!!failure}
    placeholder={t("mirror-example")}
    spellcheck="false"
    value={settings.value?.mirror ?? ""}
    {onchange}
  />
  {#if failure}
    <p class="note red" role="alert">{describeError(failure)}</p>
  {:else if settings.value}
    <p class="note">{t("mirror-detail", settings.value)}</p>
  {/if}
</div>

<style>
  div {
    gap: 4px;
  }
</style>
