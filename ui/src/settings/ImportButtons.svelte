<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { t } from "../i18n";
  import { importModels } from "./installing";
</script>

<button class="button" onclick={() => importModels("pack")}><Icon name="add" />{t("import-pack")}</button>
<button class="button" onclick={() => importModels("folder")}>
  <Icon name="folder" />{t("import-models")}
</button>
