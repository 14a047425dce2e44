<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Item } from "../bindings";
  import { joinFacts } from "../i18n";
  import ItemActions from "./ItemActions.svelte";

  type Props = { title: string; facts?: Parameters<typeof joinFacts>; item?: Item; children?: Snippet };
  let { title, facts = [], item, children }: Props = $props();
</script>

<header class="row">
  <div class="grow">
    <h1 class="one-line" {title}>{title}</h1>
    <p class="note one-line">{joinFacts(...facts)}</p>
  </div>
  {@render children?.()}
  {#if item}<ItemActions {item} name={title} />{/if}
</header>

<style>
  header {
    flex: none;
    height: 76px;
    padding: 0 var(--gutter);
    border-bottom: 1px solid var(--rule);
  }
</style>
