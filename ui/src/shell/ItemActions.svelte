<script lang="ts">
  import type { Item } from "../bindings";
  import IconButton from "../controls/IconButton.svelte";
  import { t } from "../i18n";
  import { remove, rename } from "./items.svelte";

  let { item, name }: { item: Item; name: string } = $props();
</script>

<span>
  <IconButton icon="rename" label={t("rename-item", { name })} onclick={() => rename(item, name)} />
  <IconButton icon="delete" label={t("delete-item", { name })} onclick={() => remove(item, name)} />
</span>

<style>
  span {
    display: flex;
  }
</style>
