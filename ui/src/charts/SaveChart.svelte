<script lang="ts">
  import { call } from "../backend/client";
  import type { Chart, ChartFormat } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { t } from "../i18n";
  import ExportList from "../shell/ExportList.svelte";

  let { chart }: { chart: () => Chart | Promise<Chart> } = $props();

  const FORMATS: ChartFormat[] = ["png", "svg"];
  let asking = $state(false);
</script>

<IconButton icon="download" label={t("chart-save")} onclick={() => (asking = true)} />
{#if asking}
  <Dialog title={t("chart-save")} wide dismiss={t("close")} onclose={() => (asking = false)}>
    <ExportList
      kinds={FORMATS.map((kind) => ({ kind, title: kind.toUpperCase(), detail: t(`chart-as-${kind}`) }))}
      write={async (format, folder) =>
        call("save_chart", { chart: await chart(), format, folder, name: null })}
    />
  </Dialog>
{/if}
