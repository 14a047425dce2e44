<script lang="ts">
  import { call } from "../backend/client";
  import type { ExamSummary, GradebookFormat } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../i18n";
  import ExportList from "../shell/ExportList.svelte";

  let { exam, onclose }: { exam: ExamSummary; onclose: () => void } = $props();

  const FORMATS: GradebookFormat[] = ["excel", "moodle", "canvas"];
</script>

<Dialog title={t("export")} wide {onclose} dismiss={t("close")}>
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
</Dialog>
