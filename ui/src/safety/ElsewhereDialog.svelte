<!-- @component Asks whose change stands, when hers would replace one from another window. -->
<script lang="ts">
  import { call, conflicts } from "../backend/client";
  import { workspace } from "../backend/shared";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";

  /** Each lets one refused command go again. */
  let waiting = $state.raw<(() => void)[]>([]);

  conflicts.settle = () => new Promise<void>((resolve) => (waiting = [...waiting, resolve]));

  async function keepMine() {
    await call("overrule_others", {});
    for (const goOn of waiting) goOn();
    waiting = [];
  }

  /** Reloading drops her draft and the commands that wait, and comes back to where the last change was. */
  async function showTheirs() {
    await workspace.refresh();
    const step = workspace.value?.undo;
    if (step?.item) await navigation.reveal(step.item, step.question ?? undefined);
    location.reload();
  }

  /** Either answer drops somebody's words, so Escape gives neither. */
  function holdOpen(content: HTMLElement) {
    content.closest("dialog")?.addEventListener("cancel", (event) => event.preventDefault());
  }
</script>

{#if waiting.length > 0}
  <Dialog
    title={t("elsewhere-title")}
    dismiss={t("elsewhere-keep-theirs")}
    onclose={showTheirs}
    submit={{ label: t("elsewhere-keep-mine"), disabled: false, run: keepMine }}
  >
    <!-- It may open under her typing fingers, so no button has the focus. -->
    <!-- svelte-ignore a11y_autofocus -->
    <p tabindex="-1" autofocus {@attach holdOpen}>{t("elsewhere-detail")}</p>
  </Dialog>
{/if}

<style>
  p {
    outline: none;
  }
</style>
