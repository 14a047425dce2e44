<!-- @component Keeps the window in step with other windows and the command line, and sees that backups are taken. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call } from "../backend/client";
  import { workspace } from "../backend/shared";
  import { navigation } from "../shell/navigation.svelte";
  import { problems } from "../shell/problems.svelte";
  import ElsewhereDialog from "./ElsewhereDialog.svelte";
  import RecoveryDialog from "./RecoveryDialog.svelte";

  const EVERY_MS = 1000;

  let failure = $state.raw<unknown>();

  /** Whether something on the screen may have been copied from values that are fetched again meanwhile. */
  function holdsDraft() {
    const field = document.activeElement;
    const typing =
      field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && !!field.value);
    return typing || navigation.route.kind === "preview" || !!document.querySelector("dialog[open]");
  }

  async function watch() {
    try {
      const notice = await call("watch_workspace", { holds_draft: holdsDraft() });
      if (notice) problems.tell(notice);
      setTimeout(watch, EVERY_MS);
    } catch (error) {
      failure = error;
    }
  }

  function goOn() {
    if (!workspace.value) return location.reload();
    failure = undefined;
    void watch();
  }

  onMount(() => void watch());
</script>

{#if failure}<RecoveryDialog {failure} onclose={goOn} />{/if}
<ElsewhereDialog />
