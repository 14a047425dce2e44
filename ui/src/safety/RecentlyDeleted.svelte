<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import type { Deleted } from "../bindings";
  import { langOf, t } from "../i18n";
  import { toast } from "../shell/toast.svelte";

  const deleted = new Live(
    () => call("get_deleted", {}),
    ({ event }) => event === "workspace",
  ).follow();

  async function bringBack({ item, name }: Deleted) {
    await inTurn(() => call("bring_back", { item }));
    toast.show(t("brought-back", { name }));
  }
</script>

{#if deleted.value}
  <ul class="deleted scroll divided">
    {#each deleted.value as each (`${each.item.kind} ${each.item.id}`)}
      <li class="row">
        <span class="tag">{t(`deleted-kind-${each.item.kind}`)}</span>
        <span class="grow one-line" lang={langOf(each.name)}>{each.name}</span>
        <button class="button" aria-label={t("bring-back-item", each)} onclick={() => bringBack(each)}>
          {t("bring-back")}
        </button>
      </li>
    {:else}
      <li class="soft">{t("nothing-deleted")}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    max-height: 200px;
  }

  li {
    padding: 5px 3px 5px 0;
  }
</style>
