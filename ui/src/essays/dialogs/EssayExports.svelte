<script lang="ts">
  import { call } from "../../backend/client";
  import type { ExportKind } from "../../bindings";
  import { t } from "../../i18n";
  import ExportList from "../../shell/ExportList.svelte";

  type Props = { assignment: number; kinds: ExportKind[]; cautions?: Record<string, number> };
  let { assignment, kinds, cautions }: Props = $props();
</script>

<ExportList
  kinds={kinds.map((kind) => ({
    kind,
    title: t(`exporting-${kind}`),
    detail: t(`exporting-${kind}-detail`),
  }))}
  write={async (kind, folder) => (await call("export", { assignment, kind, folder })).path}
  {cautions}
/>
