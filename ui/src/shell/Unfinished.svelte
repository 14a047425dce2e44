<!-- @component Says why suggestions are still missing from a page, and offers the way on. -->
<script lang="ts">
  import { missingModels } from "../backend/shared";
  import type { JobStatus } from "../bindings";
  import { t } from "../i18n";
  import MissingModels from "../settings/MissingModels.svelte";
  import { problems } from "./problems.svelte";

  type Props = { message: string; job?: JobStatus; onresume: () => unknown };
  let { message, job, onresume }: Props = $props();

  function resume() {
    problems.clear();
    onresume();
  }
</script>

{#if job}
  <p class="card soft" role="status">{t("in-progress", { message })}</p>
{:else if missingModels().length > 0}
  <MissingModels />
{:else}
  <p class="card row">
    <span class="grow">{message}</span>
    <button class="button small" onclick={resume}>{t("resume")}</button>
  </p>
{/if}

<style>
  p {
    padding: 8px 16px;
  }
</style>
