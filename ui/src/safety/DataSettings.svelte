<script lang="ts">
  import { call } from "../backend/client";
  import { t } from "../i18n";
  import Setting from "../settings/Setting.svelte";
  import ExportList from "../shell/ExportList.svelte";
  import { problems } from "../shell/problems.svelte";
  import Backups from "./Backups.svelte";
  import EraseDialog from "./EraseDialog.svelte";
  import RecentlyDeleted from "./RecentlyDeleted.svelte";

  let erasing = $state(false);

  async function exportEverything(folder: string) {
    const { path, failures } = await call("export_everything", { folder });
    for (const failure of failures) problems.report(failure);
    return path;
  }
</script>

<Setting title={t("backups")} detail={t("backups-detail")}><Backups /></Setting>
<Setting title={t("recently-deleted")} detail={t("recently-deleted-detail")}><RecentlyDeleted /></Setting>
<Setting title={t("open-formats")} detail={t("open-formats-detail")}>
  <ExportList
    kinds={[{ kind: "everything", title: t("export-everything"), detail: t("export-everything-detail") }]}
    write={(_, folder) => exportEverything(folder)}
  />
</Setting>
<Setting title={t("erase-student")} detail={t("erase-student-detail")}>
  <div><button class="button" onclick={() => (erasing = true)}>{t("erase-choose")}</button></div>
</Setting>
{#if erasing}<EraseDialog onclose={() => (erasing = false)} />{/if}
