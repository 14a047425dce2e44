<script lang="ts">
  import { call } from "../backend/client";
  import type { ExamSummary, GradebookFormat } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../i18n";
  import ExportList from "../shell/ExportList.svelte";
  import { navigation } from "../shell/navigation.svelte";

  let { exam, onclose }: { exam: ExamSummary; onclose: () => void } = $props();

  const FORMATS: GradebookFormat[] = ["excel", "moodle", "canvas"];

  function toAnalysis() {
    navigation.go({ kind: "exam", id: exam.id, tab: "analysis" });
    onclose();
  }
</script>

<Dialog title={t("exam-export")} wide {onclose} dismiss={t("close")}>
  <p class="soft">{t("exam-export-detail")}</p>
  <ExportList
    kinds={FORMATS.map((kind) => ({
      kind,
      title: t(`exam-export-${kind}`),
      detail: t(`exam-export-${kind}-detail`),
    }))}
    write={(format, folder) => call("export_marks", { exam: exam.id, format, folder })}
    cautions={{ "exam-export-unmarked": exam.unmarked }}
  />
  <p class="row">
    <span class="note grow">{t("exam-export-forms")}</span>
    <button type="button" class="button small" onclick={toAnalysis}>{t("exam-tab-analysis")}</button>
  </p>
</Dialog>
