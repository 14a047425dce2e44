<script lang="ts">
  import Dialog from "../controls/Dialog.svelte";
  import { type KeyGroups, keySheet } from "../controls/key-sheet.svelte";
  import { t } from "../i18n";

  const EVERYWHERE = {
    everywhere: {
      "Ctrl K": "go-to",
      "Ctrl 1 – 9": "tabs",
      F6: "sidebar",
      Tab: "controls",
      "Ctrl O": "open",
      "Ctrl Z": "undo",
      "Ctrl Y": "redo",
      "? F1": "sheet",
    },
  };
  const MOST_COLUMNS = 3;

  // Several charts on a page list the same group.
  const groups = $derived(
    Object.entries<KeyGroups[string]>(Object.assign({}, ...keySheet.listed, EVERYWHERE)),
  );
</script>

<Dialog title={t("hint-keys")} snug onclose={() => (keySheet.open = false)} dismiss={t("close")}>
  <div class="key-sheet" style:--columns={Math.min(groups.length, MOST_COLUMNS)}>
    {#each groups as [group, keys] (group)}
      <section>
        <h2>{t(`keys-${group}`)}</h2>
        {#each Object.entries(keys) as [cap, name] (cap)}
          <p class="row"><span class="grow">{t(`key-${name}`)}</span><kbd>{cap}</kbd></p>
        {/each}
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .key-sheet {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 300px));
    gap: 14px 36px;
  }

  h2 {
    margin-bottom: 4px;
    border-bottom: 1px solid var(--rule);
  }

  p {
    min-height: 24px;
    font-size: 13px;
  }
</style>
