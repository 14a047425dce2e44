<!-- @component What a class has mastered. It is estimated afresh whenever the marks or topics have changed. -->
<script lang="ts">
  import { call } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import Tabs from "../controls/Tabs.svelte";
  import { t } from "../i18n";
  import { jobs } from "../shell/jobs.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import PageHeader from "../shell/PageHeader.svelte";
  import MasteryMap from "./MasteryMap.svelte";
  import Needs from "./Needs.svelte";
  import { weakestPlace, type Place } from "./places";
  import Practice from "./Practice.svelte";
  import StudentCurve from "./StudentCurve.svelte";
  import Untagged from "./Untagged.svelte";

  let { schoolClass }: { schoolClass: number } = $props();

  const TABS = ["map", "needs", "practice"] as const;

  let tab = $state<(typeof TABS)[number]>("map");
  let chosen = $state.raw<Place>();
  let starting = $state(true);

  async function trace() {
    starting = true;
    const job = await call("trace_class", { class: schoolClass }).finally(() => (starting = false));
    if (job === null) await view.refresh();
  }

  async function fetch() {
    const fetched = await call("get_mastery", { class: schoolClass });
    if (fetched.state === "waiting") void trace();
    return fetched;
  }

  const view = new Live(fetch, ({ event }) =>
    ["workspace", "exam", "traced", "setup"].includes(event),
  ).follow();
</script>

{#if view.value}
  {const { class_name: name, exams, state: stage, mastery } = $derived(view.value)}
  <PageHeader
    title={t("mastery-page-title", { class: name })}
    facts={[
      exams.length > 0 && t("mastery-exam-count", { count: exams.length }),
      mastery && t("mastery-topic-count", { count: mastery.topics.length }),
      t("mastery-own-marks"),
    ]}
  >
    {#if mastery}
      <Tabs
        label={t("mastery-views")}
        options={TABS.map((own) => [own, t(`mastery-view-${own}`)])}
        value={tab}
        onchoose={(own) => (tab = own)}
      />
    {/if}
  </PageHeader>
  {#if mastery && tab === "practice"}
    <Practice {schoolClass} {mastery} />
  {:else if mastery}
    {const place = $derived(chosen ?? weakestPlace(mastery))}
    <div class="columns">
      {#if tab === "map"}
        <MasteryMap {mastery} {exams} chosen={place} onchoose={(own) => (chosen = own)} />
      {:else}
        <Needs {mastery} chosen={place} onchoose={(own) => (chosen = own)} />
      {/if}
      <StudentCurve {schoolClass} {mastery} {place} />
    </div>
  {:else}
    <div class="empty stack scroll">
      {#if stage === "no-marks"}
        <h2>{t("mastery-no-marks-title")}</h2>
        <p>{t("mastery-no-marks")}</p>
        <button class="button" onclick={() => navigation.go({ kind: "home" })}>
          {t("mastery-to-course")}
        </button>
      {:else if stage === "no-topics"}
        <h2>{t("mastery-no-topics-title")}</h2>
        <p>{t("mastery-no-topics")}</p>
        <Untagged {exams} />
      {:else if starting || jobs.find("trace", schoolClass)}
        <p role="status">{t("mastery-tracing")}</p>
      {:else}
        <p>{t("mastery-stale")}</p>
        <button class="button" onclick={trace}>{t("mastery-trace")}</button>
      {/if}
    </div>
  {/if}
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) clamp(330px, 35%, 480px);
  }

  .empty {
    align-items: center;
    padding-top: 14vh;
  }

  .empty p {
    max-width: 34em;
  }

  h2 {
    color: var(--ink);
    font-size: 16px;
  }
</style>
