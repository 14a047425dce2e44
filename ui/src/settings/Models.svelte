<script lang="ts">
  import { call } from "../backend/client";
  import { models, settings } from "../backend/shared";
  import ConfirmButton from "../controls/ConfirmButton.svelte";
  import Icon from "../controls/Icon.svelte";
  import { formatMegabytes, joinFacts, t } from "../i18n";
  import { jobs } from "../shell/jobs.svelte";
  import { download, importFromFolder } from "./installing";
  import MirrorField from "./MirrorField.svelte";
  import Setting from "./Setting.svelte";
  import SpeechSize from "./SpeechSize.svelte";
</script>

<Setting title={t("tab-models")} detail={t("models-detail")}>
  <ul class="card divided">
    {#each models.value ?? [] as model (model.id)}
      {const size = $derived(formatMegabytes(model.bytes))}
      <li class="row">
        <div class="grow">
          <p class="row">
            <strong>{model.name}</strong>
            <span class="tag">{t(`role-${model.role}`)}</span>
            {#if model.in_use && model.installed}<span class="tag red">{t("in-use")}</span>{/if}
          </p>
          <p class="note">
            {joinFacts(model.id, model.pinned ? size : t("about-size", { size }), model.licence)}
          </p>
        </div>
        {#if model.installed}
          <ConfirmButton
            label={t("remove")}
            question={t("remove-model")}
            onconfirm={() => call("remove_model", { model: model.id })}
          />
        {:else}
          <button class="button" disabled={!!jobs.find("install-models")} onclick={() => download([model])}>
            <Icon name="download" />
            {model.partial_bytes > 0
              ? t("download-rest", { size: formatMegabytes(model.bytes - model.partial_bytes) })
              : t("download")}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <p class="note">{t("models-folder", { folder: settings.value?.models_folder })}</p>
</Setting>
<SpeechSize />
<Setting title={t("mirror")} detail={t("mirror-when")}><MirrorField /></Setting>
<Setting title={t("offline")} detail={t("offline-detail")}>
  <div>
    <button class="button" onclick={importFromFolder}><Icon name="folder" />{t("import-models")}</button>
  </div>
</Setting>

<style>
  ul {
    padding-block: 0;
  }

  li {
    padding: 10px 0;
  }
</style>
