<script lang="ts">
  import { call } from "../../backend/client";
  import type { Assignment, ExportKind } from "../../bindings";
  import Dialog from "../../controls/Dialog.svelte";
  import { sum } from "../../controls/lists";
  import { t } from "../../i18n";
  import ExportList from "../../shell/ExportList.svelte";

  let { work, onclose }: { work: Assignment; onclose: () => void } = $props();

  const KINDS: ExportKind[] = ["word", "pdf", "faults-pdf", "faults-word", "marks"];

  const essays = $derived(work.submissions);
</script>

<Dialog title={t("export")} wide {onclose} dismiss={t("close")}>
  <p class="soft">{t("export-detail")}</p>
  <ExportList
    kinds={KINDS.map((kind) => ({
      kind,
      title: t(`exporting-${kind}`),
      detail: t(`exporting-${kind}-detail`),
    }))}
    write={async (kind, folder) => (await call("export", { assignment: work.id, kind, folder })).path}
    cautions={{
      "undecided-left-out": sum(essays.map(({ undecided }) => undecided)),
      "unmarked-left-blank": essays.filter(({ total }) => total === null).length,
      "unowned-keep-names": essays.filter(({ student }) => student === null).length,
    }}
  />
</Dialog>
