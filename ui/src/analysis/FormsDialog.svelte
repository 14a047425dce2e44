<script lang="ts">
  import { call } from "../backend/client";
  import type { AnalysisView, FormFormat, FormKind } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import Segments from "../controls/Segments.svelte";
  import { t } from "../i18n";
  import ExportList from "../shell/ExportList.svelte";

  let { exam, view, onclose }: { exam: number; view: AnalysisView; onclose: () => void } = $props();

  const FORMS: FormKind[] = ["blueprint", "analysis", "attainment"];
  const FORMATS: FormFormat[] = ["word", "excel", "pdf"];

  let format = $state<FormFormat>("word");
</script>

<Dialog title={t("analysis-forms")} wide {onclose} dismiss={t("close")}>
  <Segments
    label={t("analysis-format")}
    options={FORMATS.map((name) => [name, t(`analysis-format-${name}`)])}
    value={format}
    onchoose={(chosen) => (format = chosen)}
  />
  {#key format}
    <ExportList
      kinds={FORMS.map((kind) => ({ kind, title: t(`form-${kind}`), detail: t(`analysis-${kind}-detail`) }))}
      write={(form, folder) => call("export_form", { exam, form, format, folder })}
      cautions={{
        "form-unmarked": view.unmarked,
        "analysis-unlabelled": view.analysis.facts.filter((facts) => !facts.cognitive).length,
        "form-suggested-labels": view.analysis.facts.filter((facts) => facts.suggested).length,
      }}
    />
  {/key}
</Dialog>
