<!-- @component Takes files dropped anywhere on the window, and shows the dialogs of an import. -->
<script lang="ts">
  import { getCurrentWebview } from "@tauri-apps/api/webview";
  import { onMount } from "svelte";
  import Icon from "../controls/Icon.svelte";
  import { blankExam } from "../exam/creating.svelte";
  import RecordingsDialog from "../exam/RecordingsDialog.svelte";
  import { t } from "../i18n";
  import RosterDialog from "../roster/RosterDialog.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import DestinationDialog from "./DestinationDialog.svelte";
  import { intake } from "./intake.svelte";
  import PasteDialog from "./PasteDialog.svelte";

  let hovering = $state(false);
  let roster = $state<RosterDialog>();

  const schoolClass = $derived(navigation.course?.classes.find(({ id }) => id === intake.roster));

  onMount(() => {
    void getCurrentWebview().onDragDropEvent(({ payload }) => {
      if (payload.type === "over") return;
      hovering = payload.type === "enter" && payload.paths.length > 0;
      if (payload.type !== "drop") return;
      if (roster) for (const path of payload.paths) void roster.importFile(path);
      else void intake.drop(payload.paths);
    });
  });
</script>

{#if hovering && !roster}
  <div class="target stack">
    <Icon name="download" size={44} />
    <h1>{t("drop-now")}</h1>
  </div>
{:else if intake.reading > 0}
  <p class="card" role="status">{t("reading-files")}</p>
{/if}
{#if intake.undecided}
  <DestinationDialog work={intake.undecided} onclose={() => (intake.undecided = undefined)} />
{/if}
{#if intake.recordings}
  <RecordingsDialog
    paths={intake.recordings.paths}
    blank={blankExam(intake.recordings.course)}
    onclose={() => (intake.recordings = undefined)}
  />
{/if}
{#if intake.pasting}<PasteDialog onclose={() => (intake.pasting = false)} />{/if}
{#if schoolClass}
  <RosterDialog {schoolClass} onclose={() => (intake.roster = undefined)} bind:this={roster} />
{/if}

<style>
  .target {
    position: fixed;
    inset: 0;
    align-items: center;
    justify-content: center;
    outline: 2px dashed;
    outline-offset: -16px;
    background: var(--paper);
    color: var(--vermilion);
    opacity: 0.95;
    pointer-events: none;
  }

  p {
    position: fixed;
    top: 45%;
    left: 50%;
    box-shadow: var(--shadow);
    /* Most files are read before this could be. */
    animation: unseen 0.3s step-end;
  }

  @keyframes unseen {
    from {
      opacity: 0;
    }
  }
</style>
