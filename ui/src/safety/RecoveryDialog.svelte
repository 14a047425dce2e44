<!-- @component Says why the workspace cannot be used, and offers the backups where they would help. -->
<script lang="ts">
  import { call, isAppError } from "../backend/client";
  import { Attempts } from "../controls/attempts.svelte";
  import ConfirmButton from "../controls/ConfirmButton.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { describeError, t } from "../i18n";
  import BackupList from "./BackupList.svelte";

  let { failure, onclose }: { failure: unknown; onclose: () => void } = $props();

  const attempts = new Attempts();
  const backups = call("get_backups", {}).catch(() => []);
  const code = $derived(isAppError(failure) ? failure.code : undefined);

  const restore = (name: string | null) =>
    attempts.run(() => call("restore_backup", { name }).then(() => location.reload()));
</script>

<Dialog title={t("recovery-title")} wide dismiss={t("recovery-retry")} failure={attempts.failure} {onclose}>
  <!-- It may open under her typing fingers, so no button has the focus. -->
  <!-- svelte-ignore a11y_autofocus -->
  <p role="alert" tabindex="-1" autofocus>{describeError(failure)}</p>
  {#if code === "workspace-damaged" || code === "workspace-newer" || code === "storage"}
    {#await backups then all}
      {const usable = $derived(all.filter(({ holds }) => holds))}
      {#if code !== "workspace-damaged" && usable.length > 0}<p class="soft">{t("recovery-choose")}</p>{/if}
      <BackupList backups={usable} busy={attempts.busy} onrestore={({ name }) => restore(name)} />
      <div>
        <ConfirmButton
          label={t("start-empty")}
          question={t("start-empty-question")}
          onconfirm={() => restore(null)}
        />
      </div>
    {/await}
  {/if}
</Dialog>

<style>
  p {
    outline: none;
  }
</style>
