<script lang="ts">
  import { call } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import type { AppEvent, Filing } from "../bindings";
  import Icon from "../controls/Icon.svelte";
  import { sum } from "../controls/lists";
  import Select from "../controls/Select.svelte";
  import Tabs from "../controls/Tabs.svelte";
  import { t } from "../i18n";
  import { jobs } from "../shell/jobs.svelte";
  import PageHeader from "../shell/PageHeader.svelte";
  import Unfinished from "../shell/Unfinished.svelte";
  import BundleDialog from "./BundleDialog.svelte";
  import Comparison from "./Comparison.svelte";
  import { pickBundles, pickFolder } from "./intake";
  import PaperList from "./PaperList.svelte";
  import ReusedQuestions from "./ReusedQuestions.svelte";
  import { FIELDS, valuesOf, viewing } from "./view.svelte";

  const TABS = ["compare", "reuse", "list"] as const;

  const request = $derived({ by: viewing.by, filter: viewing.filter, confirmed_only: viewing.confirmedOnly });
  const view = new Live(() => call("get_department", request), isStale).follow();
  $effect(() => void (request && view.refresh()));

  let exporting = $state(false);

  const papers = $derived(view.value?.papers ?? []);
  const admitted = $derived(papers.filter(({ filing }) => viewing.admits(filing)));
  const unlabelled = $derived(sum(papers.map((paper) => paper.unlabelled)));
  const counts = $derived({
    count: sum(papers.map(({ questions }) => questions)),
    confirmed: sum(papers.map(({ confirmed }) => confirmed)),
  });

  let beingLabelled: number | undefined;

  /** Labels arrive many times a second, so the view follows them a paper at a time. */
  function isStale(event: AppEvent): boolean {
    if (event.event === "job") return event.job.kind === "label-paper" && event.job.state !== "running";
    if (event.event !== "labelled") return event.event === "workspace" || event.event === "setup";
    const isNext = event.paper !== beingLabelled;
    beingLabelled = event.paper;
    return isNext;
  }

  /** The chosen value stays on offer when its last paper has gone. */
  function choices(field: keyof Filing): [string | undefined, string][] {
    const values = new Set(
      [...valuesOf(papers, field), viewing.filter[field]].filter((value) => value != null),
    );
    const named = [...values].map((value): [string, string] => [value, value || t(`unknown-${field}`)]);
    return [[undefined, t(`every-${field}`)], ...named];
  }

  function narrow(field: keyof Filing, value?: string) {
    [viewing.filter, viewing.chosen] = [{ ...viewing.filter, [field]: value }, undefined];
  }
</script>

<PageHeader
  title={t("department")}
  facts={papers.length > 0
    ? [t("department-papers", { count: papers.length }), t("confirmed-count", counts)]
    : []}
>
  {#if papers.length > 0}
    <button class="button quiet" onclick={() => (exporting = true)}>{t("bundle-export")}</button>
    <button class="button" onclick={pickBundles}>{t("bundle-merge")}</button>
    <button class="button" onclick={pickFolder}>{t("department-import")}</button>
  {/if}
</PageHeader>
{#if view.value && papers.length > 0}
  <div class="tools row">
    <Tabs
      label={t("department")}
      options={TABS.map((tab) => [tab, t(`department-${tab}`)])}
      value={viewing.tab}
      onchoose={(tab) => (viewing.tab = tab)}
    />
    <span class="grow"></span>
    {#each FIELDS as field (field)}
      <Select
        label={t(`grouping-${field}`)}
        options={choices(field)}
        value={viewing.filter[field] ?? undefined}
        onchoose={(value) => narrow(field, value)}
      />
    {/each}
  </div>
  {#if unlabelled > 0}
    <div class="waiting">
      <Unfinished
        message={t("questions-waiting", { count: unlabelled })}
        job={jobs.find("label-paper")}
        onresume={() => call("resume", {})}
      />
    </div>
  {/if}
  {#if admitted.length === 0}
    <p class="empty">{t("error-no-papers")}</p>
  {:else if viewing.tab === "compare"}
    <Comparison view={view.value} />
  {:else if viewing.tab === "reuse"}
    <ReusedQuestions {papers} />
  {:else}
    <PaperList {papers} listed={admitted} />
  {/if}
{:else if view.value}
  <div class="welcome stack">
    <span class="soft"><Icon name="folder" size={44} /></span>
    <h1>{t("department-welcome")}</h1>
    <p class="soft">{t("department-welcome-detail")}</p>
    <div class="row">
      <button class="button primary" onclick={pickFolder}>{t("department-import")}</button>
      <button class="button" onclick={pickBundles}>{t("bundle-merge")}</button>
    </div>
  </div>
{/if}
{#if exporting}<BundleDialog papers={admitted} onclose={() => (exporting = false)} />{/if}

<style>
  .tools {
    padding: 10px var(--gutter);
    border-bottom: 1px solid var(--rule);
  }

  .tools :global(select) {
    max-width: 170px;
    font-size: 13px;
  }

  .waiting {
    padding: 10px var(--gutter) 0;
  }

  .welcome {
    align-items: center;
    max-width: 480px;
    margin: auto;
    padding-bottom: 76px;
    text-align: center;
  }
</style>
