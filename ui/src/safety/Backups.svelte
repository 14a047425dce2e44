<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import type { Backup } from "../bindings";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../i18n";
  import { toast } from "../shell/toast.svelte";
  import BackupList from "./BackupList.svelte";
  import { toMinute } from "./times";

  const backups = new Live(
    () => call("get_backups", {}),
    ({ event }) => event === "workspace",
  ).follow();
  const [changing, restoring] = [new Attempts(), new Attempts()];

  let chosen = $state.raw<Backup>();

  const change = (command: () => Promise<unknown>) =>
    changing.run(() => inTurn(command).then(backups.refresh));

  async function restore(name: string) {
    if (!(await restoring.run(() => inTurn(() => call("restore_backup", { name }))))) return;
    chosen = undefined;
    toast.show(t("restored"));
    await call("resume", {});
  }
</script>

{#if backups.value}
  <BackupList
    backups={backups.value}
    busy={changing.busy}
    onrestore={(backup) => ([chosen, restoring.failure] = [backup, undefined])}
    onremove={({ name }) => change(() => call("remove_backup", { name }))}
  />
{/if}
<div>
  <button class="button" disabled={changing.busy} onclick={() => change(() => call("back_up", {}))}>
    {t("back-up-now")}
  </button>
</div>
{#if changing.failure}<p class="red" role="alert">{changing.failure}</p>{/if}

{#if chosen}
  {const { name, at, holds } = $derived(chosen)}
  <Dialog
    title={t("restore-question", { at: toMinute(at) })}
    failure={restoring.failure}
    submit={{ label: t("restore"), disabled: restoring.busy, run: () => restore(name) }}
    onclose={() => (chosen = undefined)}
  >
    {#if holds}<p class="soft">{t("backup-holds", holds)}</p>{/if}
    <p>{t("restore-detail")}</p>
  </Dialog>
{/if}
