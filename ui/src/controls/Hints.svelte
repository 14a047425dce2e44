<!-- @component A line of a page's main keys. Each can be clicked too. -->
<script lang="ts">
  import { t } from "../i18n";

  let { hints }: { hints: [cap: string, message: string, run: () => unknown][] } = $props();
</script>

<div class="row hints">
  {#each hints as [cap, name, run] (name)}
    <button class="button quiet small" tabindex="-1" onclick={run}><kbd>{cap}</kbd>{t(name)}</button>
  {/each}
</div>

<style>
  .hints {
    gap: 4px;
    margin-left: -8px;
    overflow: hidden;
  }
</style>
