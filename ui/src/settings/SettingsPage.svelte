<script lang="ts">
  import { settings } from "../backend/shared";
  import Tabs from "../controls/Tabs.svelte";
  import { t } from "../i18n";
  import DataSettings from "../safety/DataSettings.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import PageHeader from "../shell/PageHeader.svelte";
  import type { SettingsTab } from "../shell/routes";
  import Essays from "./Essays.svelte";
  import General from "./General.svelte";
  import Heads from "./Heads.svelte";
  import Models from "./Models.svelte";
  import Seeds from "./Seeds.svelte";

  let { tab = "general" }: { tab?: SettingsTab } = $props();

  const TABS = {
    general: General,
    data: DataSettings,
    models: Models,
    essays: Essays,
    heads: Heads,
    seeds: Seeds,
  };

  const Shown = $derived(TABS[tab]);
</script>

<PageHeader title={t("settings")} facts={[settings.value && t("version", settings.value)]}>
  <Tabs
    label={t("settings")}
    options={(Object.keys(TABS) as SettingsTab[]).map((name) => [name, t(`tab-${name}`)])}
    value={tab}
    onchoose={(tab) => navigation.go({ kind: "settings", tab })}
  />
</PageHeader>
{#key tab}
  <div class="grow scroll"><div class="settings divided"><Shown /></div></div>
{/key}

<style>
  .settings {
    max-width: 1000px;
    padding: 4px var(--gutter) var(--gutter);
  }
</style>
