<!-- @component Asks before the window closes on a preview that holds unsaved edits. -->
<script lang="ts">
  import { getCurrentWindow } from "@tauri-apps/api/window";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../i18n";
  import { drafts } from "./drafts.svelte";

  let asking = $state(false);

  const edited = $derived(drafts.all.some((draft) => draft.can("undo")));

  // While anything listens, only this page can close the window. So it listens no longer than it must.
  $effect(() => {
    if (!edited) return;
    const listening = getCurrentWindow().onCloseRequested((event) => {
      event.preventDefault();
      asking = true;
    });
    return () => void listening.then((stop) => stop());
  });
</script>

{#if asking}
  <Dialog
    title={t("unsaved-papers", { count: drafts.all.length })}
    onclose={() => (asking = false)}
    submit={{ label: t("close-anyway"), disabled: false, run: () => getCurrentWindow().destroy() }}
  >
    <p>{t("close-loses-edits")}</p>
  </Dialog>
{/if}
