<script lang="ts">
  import type { Backup } from "../bindings";
  import ConfirmButton from "../controls/ConfirmButton.svelte";
  import { t } from "../i18n";
  import { toMinute } from "./times";

  type Props = {
    backups: Backup[];
    busy: boolean;
    onrestore: (backup: Backup) => unknown;
    /** For those that rotation would keep for long. */
    onremove?: (backup: Backup) => unknown;
  };
  let { backups, busy, onrestore, onremove }: Props = $props();
</script>

<ul class="backups scroll divided">
  {#each backups as backup (backup.name)}
    {const at = $derived(toMinute(backup.at))}
    <li class="row">
      <span>{at}</span>
      <span class="tag">{t(`backup-reason-${backup.reason}`)}</span>
      <span class="note grow">{backup.holds ? t("backup-holds", backup.holds) : t("backup-unreadable")}</span>
      {#if onremove && (backup.reason === "manual" || !backup.holds)}
        <ConfirmButton
          label={t("remove-backup")}
          question={t("remove-backup-question")}
          onconfirm={() => onremove(backup)}
        />
      {/if}
      {#if backup.holds}
        <button
          type="button"
          class="button"
          aria-label={t("restore-backup", { at })}
          disabled={busy}
          onclick={() => onrestore(backup)}
        >
          {t("restore")}
        </button>
      {/if}
    </li>
  {:else}
    <li class="soft">{t("no-backups")}</li>
  {/each}
</ul>

<style>
  ul {
    max-height: 200px;
  }

  li {
    padding: 5px 3px 5px 0;
    white-space: nowrap;
  }

  .note {
    white-space: normal;
  }
</style>
