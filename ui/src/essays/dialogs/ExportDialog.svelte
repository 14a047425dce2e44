<script lang="ts">
  import type { Assignment, ExportKind } from "../../bindings";
  import Dialog from "../../controls/Dialog.svelte";
  import { sum } from "../../controls/lists";
  import { t } from "../../i18n";
  import EssayExports from "./EssayExports.svelte";

  let { work, onclose }: { work: Assignment; onclose: () => void } = $props();

  const KINDS: ExportKind[] = ["word", "pdf", "faults-pdf", "faults-word", "marks"];

  const essays = $derived(work.submissions);
</script>

<Dialog title={t("export")} wide {onclose} dismiss={t("close")}>
  <p class="soft">{t("export-detail")}</p>
  <EssayExports
    assignment={work.id}
    kinds={KINDS}
    cautions={{
      "undecided-left-out": sum(essays.map(({ undecided }) => undecided)),
      "unmarked-left-blank": essays.filter(({ total }) => total === null).length,
      "unowned-keep-names": essays.filter(({ student }) => student === null).length,
    }}
  />
</Dialog>
