<script lang="ts">
  import { untrack } from "svelte";
  import { call } from "../backend/client";
  import type { DepartmentPaper } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../i18n";
  import ExportList from "../shell/ExportList.svelte";
  import { describeFiling } from "./view.svelte";

  let { papers, onclose }: { papers: DepartmentPaper[]; onclose: () => void } = $props();

  const own = untrack(() => papers.filter(({ received }) => !received));
  let chosen = $state(own.map(({ id }) => id));
  let teacher = $state("");

  const needsName = $derived(papers.some(({ id, filing }) => chosen.includes(id) && !filing.teacher));
  const bundle = $derived({
    kind: "bundle",
    title: t("bundle-export"),
    detail: t("department-papers", { count: chosen.length }),
  });
</script>

<Dialog title={t("bundle-export")} wide dismiss={t("close")} {onclose}>
  <p class="soft">{t("bundle-export-detail")}</p>
  <div class="papers card scroll">
    <label class="row soft">
      <input
        type="checkbox"
        checked={chosen.length === papers.length}
        onchange={({ currentTarget }) => (chosen = currentTarget.checked ? papers.map(({ id }) => id) : [])}
      />
      {t("papers-select-all")}
    </label>
    {#each papers as { id, title, filing } (id)}
      <label class="row">
        <input type="checkbox" value={id} bind:group={chosen} />
        <span class="grow one-line">{title}</span>
        <span class="note one-line">{describeFiling(filing)}</span>
      </label>
    {/each}
  </div>
  {#if needsName}
    <label class="row">{t("bundle-teacher")}<input name="teacher" class="grow" bind:value={teacher} /></label>
  {/if}
  <ExportList
    kinds={[bundle]}
    write={(_, folder) => call("export_bundle", { papers: chosen, teacher, folder })}
  />
</Dialog>

<style>
  .papers {
    max-height: 34vh;
    padding: 8px 12px;
  }

  .note {
    max-width: 45%;
  }
</style>
