<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Item } from "../bindings";
  import ItemActions from "./ItemActions.svelte";

  type Props = { title: string; facts?: (string | false | undefined)[]; item?: Item; children?: Snippet };
  let { title, facts = [], item, children }: Props = $props();
</script>

<header class="row">
  <div class="grow">
    <h1 class="one-line" {title}>{title}</h1>
    <p class="note one-line">{facts.filter(Boolean).join(" · ")}</p>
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
