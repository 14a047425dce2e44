<!-- @component Offers the models that are needed and absent or damaged. It shows nothing once they are here. -->
<script lang="ts">
  import { missingModels } from "../backend/shared";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../i18n";
  import JobProgress from "../shell/JobProgress.svelte";
  import { jobs } from "../shell/jobs.svelte";
  import ImportButtons from "./ImportButtons.svelte";
  import { download, downloadLabel } from "./installing";
  import MirrorField from "./MirrorField.svelte";

  let mirrorShown = $state(false);

  const missing = $derived(missingModels());
  const trouble = $derived(missing.every(({ damaged }) => damaged) ? "damaged" : "needed");
  const job = $derived(jobs.find("install-models"));
</script>

{#if missing.length > 0}
  <section class="missing card stack">
    <div>
      <h2>{t(`models-${trouble}`)}</h2>
      <p class="note">
        {t(`models-${trouble}-detail`, { names: missing.map(({ name }) => name).join(t("list-separator")) })}
      </p>
    </div>
    {#if job}
      <JobProgress {job} />
    {:else}
      <div class="row wrap">
        <button class="button" onclick={() => download(missing)}>
          <Icon name="download" />{downloadLabel(missing)}
        </button>
        <ImportButtons />
        <button class="button quiet" aria-expanded={mirrorShown} onclick={() => (mirrorShown = !mirrorShown)}>
          {t("use-mirror")}
        </button>
      </div>
      {#if mirrorShown}<MirrorField />{/if}
    {/if}
  </section>
{/if}
