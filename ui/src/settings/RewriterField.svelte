<!-- @component Picks the teacher's own BART, by its name on the hub or by its folder. -->
<script lang="ts">
  import { open } from "@tauri-apps/plugin-dialog";
  import { call } from "../backend/client";
  import { models } from "../backend/shared";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../i18n";
  import { jobs } from "../shell/jobs.svelte";
  import { succeeds } from "./installing";
  import Setting from "./Setting.svelte";

  let name = $state("");

  const inUse = $derived(models.value?.find(({ role }) => role === "rewriter"));
  const busy = $derived(!!jobs.find("install-models"));

  async function use(source: string | null) {
    if (source && (await succeeds(call("use_rewriter", { source })))) name = "";
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void use(name);
  }

  const useFolder = async () => use(await open({ directory: true, title: t("own-rewriter") }));
</script>

<Setting title={t("own-rewriter")} detail={t("own-rewriter-detail")}>
  <form class="row" {onsubmit}>
    <input
      class="grow"
      aria-label={t("own-rewriter-name")}
      placeholder={t("own-rewriter-example")}
      spellcheck="false"
      bind:value={name}
    />
    <button class="button" disabled={busy || !name.trim()}>{t("download-and-use")}</button>
    <button class="button" type="button" disabled={busy} onclick={useFolder}>
      <Icon name="folder" />{t("own-rewriter-folder")}
    </button>
  </form>
  {#if inUse}<p class="note">{t("own-rewriter-in-use", inUse)}</p>{/if}
</Setting>
