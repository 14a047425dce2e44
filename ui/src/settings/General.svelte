<script lang="ts">
  import { call } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import { changesSetup, settings } from "../backend/shared";
  import Segments from "../controls/Segments.svelte";
  import { describe, t } from "../i18n";
  import { jobs } from "../shell/jobs.svelte";
  import { theme } from "../shell/remembered.svelte";
  import Setting from "./Setting.svelte";

  const devices = new Live(() => call("get_devices", {}), changesSetup).follow();
</script>

{#if settings.value}
  <Setting title={t("language")}>
    <Segments
      label={t("language")}
      options={[
        [null, t("follow-system")],
        ["zh", "中文"],
        ["en", "English"],
      ]}
      value={settings.value.chosen_language}
      onchoose={(language) => call("set_language", { language })}
    />
  </Setting>
  <Setting title={t("theme")}>
    <Segments
      label={t("theme")}
      options={[
        ["system", t("follow-system")],
        ["light", t("theme-light")],
        ["dark", t("theme-dark")],
      ]}
      value={theme.value}
      onchoose={(chosen) => (theme.value = chosen)}
    />
  </Setting>
  <Setting title={t("run-on")} detail={t("run-on-detail")}>
    <Segments
      label={t("run-on")}
      options={(["auto", "cpu", "gpu"] as const).map((device) => [device, t(`run-on-${device}`)])}
      value={settings.value.device}
      onchoose={(device) => call("set_device", { device })}
    />
    {#if devices.value}
      {const report = $derived(devices.value)}
      <div>
        <p>{describe("device", report.verdict)}</p>
        {#if report.adapter}<p class="note">{report.adapter.name} · {report.adapter.driver}</p>{/if}
        {#each ["cpu", "gpu"] as const as device (device)}
          {const speed = $derived(report[device])}
          {#if speed}
            <p class="note">
              {t("speed", { device: t(`run-on-${device}`), tokens: Math.round(speed.tokens_per_second) })}
            </p>
          {/if}
        {/each}
      </div>
    {/if}
    <div>
      <button
        class="button"
        disabled={!!jobs.find("check-devices")}
        onclick={() => call("check_devices", {})}
      >
        {t("check-devices")}
      </button>
    </div>
  </Setting>
  <Setting title={t("data-folder")} detail={t("data-folder-detail")}>
    <p>{settings.value.data_folder}</p>
  </Setting>
{/if}
