<!-- @component Offers the models that are needed and absent. It shows nothing once they are here. -->
<script lang="ts">
  import { missingModels } from "../backend/shared";
  import Icon from "../controls/Icon.svelte";
  import { sum } from "../controls/lists";
  import { formatMegabytes, t } from "../i18n";
  import JobProgress from "../shell/JobProgress.svelte";
  import { jobs } from "../shell/jobs.svelte";
  import { download, importFromFolder } from "./installing";
  import MirrorField from "./MirrorField.svelte";

  let mirrorShown = $state(false);

  const missing = $derived(missingModels());
  const size = $derived(
    formatMegabytes(sum(missing.map(({ bytes, partial_bytes }) => bytes - partial_bytes))),
  );
  const job = $derived(jobs.find("install-models"));
</script>

{#if missing.length > 0}
  <section class="missing card stack">
    <div>
      <h2>{t("models-needed")}</h2>
      <p class="note">
        {t("models-needed-detail", { names: missing.map(({ name }) => name).join(t("list-separator")) })}
      </p>
    </div>
    {#if job}
      <JobProgress {job} />
    {:else}
      <div class="row wrap">
        <button class="button" onclick={() => download(missing)}>
          <Icon name="download" />{t(
            missing.some((model) => model.partial_bytes) ? "download-rest" : "download-size",
            { size },
          )}
        </button>
        <button class="button" onclick={importFromFolder}><Icon name="folder" />{t("import-models")}</button>
        <button class="button quiet" aria-expanded={mirrorShown} onclick={() => (mirrorShown = !mirrorShown)}>
          {t("use-mirror")}
        </button>
      </div>
      {#if mirrorShown}<MirrorField />{/if}
    {/if}
  </section>
{/if}
