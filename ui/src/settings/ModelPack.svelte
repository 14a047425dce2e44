<!-- @component Carries models to and from a computer without a network. -->
<script lang="ts">
  import { SvelteMap } from "svelte/reactivity";
  import { call } from "../backend/client";
  import { models } from "../backend/shared";
  import type { ModelView } from "../bindings";
  import Icon from "../controls/Icon.svelte";
  import { sum } from "../controls/lists";
  import { formatMegabytes, joinFacts, t } from "../i18n";
  import { chooseFolder } from "../shell/exporting";
  import JobProgress from "../shell/JobProgress.svelte";
  import { jobs } from "../shell/jobs.svelte";
  import ImportButtons from "./ImportButtons.svelte";
  import { succeeds } from "./installing";
  import Setting from "./Setting.svelte";

  const FAT32_LIMIT = 2 ** 32;

  let choosing = $state(false);
  let written = $state<string>();
  const ticked = new SvelteMap<string, boolean>();

  // The other computer cannot fetch later what work turns out to need.
  const isChosen = (model: ModelView) => ticked.get(model.id) ?? model.in_use;
  const chosen = $derived((models.value ?? []).filter(isChosen));
  const bytes = $derived(sum(chosen.map((model) => model.bytes)));
  const job = $derived(jobs.find("export-models"));

  async function save() {
    const to = await chooseFolder();
    if (!to) return;
    written = undefined;
    const pack = call("export_models", { to, models: chosen.map(({ id }) => id) });
    if (await succeeds(pack.then(({ job }) => job))) [written, choosing] = [(await pack).path, false];
  }
</script>

<Setting title={t("offline")} detail={t("pack-detail")}>
  <div class="row wrap">
    <ImportButtons />
    <button class="button" aria-expanded={choosing} onclick={() => (choosing = !choosing)}>
      <Icon name="up" />{t("export-pack")}
    </button>
  </div>
  {#if job}
    <div class="card"><JobProgress {job} /></div>
  {:else if choosing}
    <div
      class="card stack"
      role="group"
      aria-label={t("pack-contents")}
      {@attach (panel) => panel.scrollIntoView({ block: "nearest" })}
    >
      {#each models.value ?? [] as model (model.id)}
        <label class="row">
          <input
            type="checkbox"
            checked={isChosen(model)}
            onchange={({ currentTarget }) => ticked.set(model.id, currentTarget.checked)}
          />
          {model.name}
          <span class="note">
            {joinFacts(
              t(`role-${model.role}`),
              formatMegabytes(model.bytes),
              !model.installed && t("pack-downloads"),
            )}
          </span>
        </label>
      {/each}
      {#if bytes >= FAT32_LIMIT}<p class="note red">{t("pack-over-fat32")}</p>{/if}
      <div>
        <button class="button primary" disabled={chosen.length === 0} onclick={save}>
          {t("pack-save", { size: formatMegabytes(bytes) })}
        </button>
      </div>
    </div>
  {/if}
  {#if written}<p class="note" role="status">{t("pack-written", { path: written })}</p>{/if}
</Setting>
