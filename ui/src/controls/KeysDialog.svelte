<!-- @component Lists a page's shortcuts, from the messages `keys-<group>` and `key-<name>`. -->
<script lang="ts">
  import { t } from "../i18n";
  import Dialog from "./Dialog.svelte";

  type Props = { groups: Record<string, Record<string, string>>; onclose: () => void };
  let { groups, onclose }: Props = $props();
</script>

<Dialog title={t("hint-keys")} wide {onclose} dismiss={t("close")}>
  <div>
    {#each Object.entries(groups) as [group, keys] (group)}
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
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 14px 40px;
  }

  h2 {
    margin-bottom: 4px;
    border-bottom: 1px solid var(--rule);
  }

  p {
    font-size: 13px;
    line-height: 24px;
  }
</style>
