<script lang="ts">
  import { call } from "../backend/client";
  import { models, settings } from "../backend/shared";
  import ConfirmButton from "../controls/ConfirmButton.svelte";
  import Icon from "../controls/Icon.svelte";
  import { formatMegabytes, joinFacts, t } from "../i18n";
  import { jobs } from "../shell/jobs.svelte";
  import { toast } from "../shell/toast.svelte";
  import { download, downloadLabel, succeeds } from "./installing";
  import MirrorField from "./MirrorField.svelte";
  import ModelPack from "./ModelPack.svelte";
  import RewriterField from "./RewriterField.svelte";
  import Setting from "./Setting.svelte";
  import SpeechSize from "./SpeechSize.svelte";

  async function check() {
    if (await succeeds(call("check_models", { repair: false }))) toast.show(t("models-sound"));
  }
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
            {#if model.damaged}<span class="tag red">{t("model-is-damaged")}</span>{/if}
          </p>
          <p class="note">
            {joinFacts(
              model.id,
              model.pinned || model.installed ? size : t("about-size", { size }),
              model.licence,
            )}
          </p>
        </div>
        {#if !model.installed && model.on_hub}
          <button
            class={["button", { primary: model.damaged }]}
            disabled={!!jobs.find("install-models")}
            onclick={() => download([model])}
          >
            <Icon name="download" />
            {model.damaged || model.partial_bytes > 0 ? downloadLabel([model]) : t("download")}
          </button>
        {/if}
        {#if model.installed || model.damaged || model.role === "rewriter"}
          <ConfirmButton
            label={t("remove")}
            question={t("remove-model")}
            onconfirm={() => call("remove_model", { model: model.id })}
          />
        {/if}
      </li>
    {/each}
  </ul>
  <div class="row">
    <p class="note grow">{t("models-folder", { folder: settings.value?.models_folder })}</p>
    <button class="button" disabled={!!jobs.find("check-models")} onclick={check}>
      <Icon name="check" />{t("check-models")}
    </button>
  </div>
</Setting>
<ModelPack />
<Setting title={t("mirror")} detail={t("mirror-when")}><MirrorField /></Setting>
<SpeechSize />
<RewriterField />

<style>
  ul {
    padding-block: 0;
  }

  li {
    padding: 10px 0;
  }
</style>
