<script lang="ts">
  import type { DepartmentPaper } from "../bindings";
  import { t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";
  import { describeFiling } from "./view.svelte";

  let { paper }: { paper?: DepartmentPaper } = $props();
</script>

{#if paper}
  <button title={t("department-open-paper")} onclick={() => navigation.go({ kind: "paper", id: paper.id })}>
    <span class="title one-line">{paper.title}</span>
    <span class="note one-line">{describeFiling(paper.filing)}</span>
  </button>
{/if}

<style>
  button {
    display: grid;
    max-width: 100%;
    line-height: 1.45;
  }

  button:hover .title {
    text-decoration: underline;
  }
</style>
