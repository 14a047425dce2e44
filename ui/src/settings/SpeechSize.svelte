<!-- @component Picks the speech model. One that is absent is downloaded first. -->
<script lang="ts">
  import { call } from "../backend/client";
  import { models } from "../backend/shared";
  import Segments from "../controls/Segments.svelte";
  import { t } from "../i18n";
  import Setting from "./Setting.svelte";

  const sizes = $derived((models.value ?? []).filter(({ role }) => role === "speech"));
</script>

<Setting title={t("speech-model")} detail={t("speech-model-detail")}>
  <Segments
    label={t("speech-model")}
    options={sizes.map(({ id, name }) => [id, name])}
    value={sizes.find(({ in_use }) => in_use)?.id ?? ""}
    onchoose={(model) => call("use_backbone", { model })}
  />
  <p class="note">{t("speech-model-sizes")}</p>
</Setting>
