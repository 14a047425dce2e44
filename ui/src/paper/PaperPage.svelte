<script lang="ts">
  import { call } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import SaveChart from "../charts/SaveChart.svelte";
  import Tabs from "../controls/Tabs.svelte";
  import { newExam } from "../exam/creating.svelte";
  import { describe, t } from "../i18n";
  import { editSavedPaper } from "../preview/saving";
  import { jobs } from "../shell/jobs.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import PageHeader from "../shell/PageHeader.svelte";
  import Unfinished from "../shell/Unfinished.svelte";
  import PaperTopics from "../topics/PaperTopics.svelte";
  import { fetchTags } from "../topics/tagging.svelte";
  import Heatmap from "./Heatmap.svelte";
  import { Labelling } from "./labelling.svelte";
  import { isConfirmed, isDoubtful } from "./labels";
  import { questionsOf } from "./listing";
  import QuestionList from "./QuestionList.svelte";

  let { id, tab = "levels" }: { id: number; tab?: "levels" | "topics" } = $props();

  const view = new Live(
    () => call("get_paper", { paper: id }),
    (event) => event.event === "workspace" || (event.event === "labelled" && event.paper === id),
  ).follow();
  const labelling = new Labelling(view);

  // Both tabs show tags, which so arrive with the paper. Whoever shows them reports a failure.
  $effect(() => void fetchTags({ kind: "paper", id }).catch(() => undefined));
</script>

{#if view.value}
  {const { paper, heatmap, total_marks: marks } = $derived(view.value)}
  {const questions = $derived(questionsOf(view.value))}
  {const confirmed = $derived(questions.filter(isConfirmed).length)}
  {const doubtful = $derived(questions.filter(isDoubtful).length)}
  {const modelNames = $derived([...new Set(questions.flatMap(({ model }) => model ?? []))])}
  <PageHeader
    title={paper.title}
    facts={[t("question-count", { count: questions.length }), marks !== null && t("total-marks", { marks })]}
    item={{ kind: "paper", id }}
  >
    <Tabs
      label={t("essay-view")}
      options={[
        ["levels", t("paper-levels")],
        ["topics", t("exam-tab-topics")],
      ]}
      value={tab}
      onchoose={(tab) => navigation.go({ kind: "paper", id, tab })}
    />
    <button class="button quiet" onclick={() => editSavedPaper(id, paper.course)}>{t("edit-paper")}</button>
    <button class="button" onclick={() => newExam(id)}>{t("exam-of-paper")}</button>
  </PageHeader>
  {#if tab === "topics"}
    <PaperTopics of={{ kind: "paper", id }} />
  {:else}
    <div class="columns">
      <section class="summary scroll stack">
        {#if heatmap.unlabelled.length > 0}
          <Unfinished
            message={t("questions-waiting", { count: heatmap.unlabelled.length })}
            job={jobs.find("label-paper")}
            onresume={() => call("label_paper", { paper: id })}
          />
        {/if}
        <header class="row">
          <div class="grow">
            <h2>{t("heatmap-title")}</h2>
            <p class="note">{describe("basis", heatmap.basis)}</p>
          </div>
          <SaveChart chart={() => call("get_paper_chart", { paper: id })} />
        </header>
        <Heatmap
          {heatmap}
          chosen={typeof labelling.filter === "object" ? labelling.filter : undefined}
          onchoose={(region) => labelling.show(region.cognitive || region.knowledge ? region : "all")}
        />
        <footer class="stack">
          <p class="row">
            <span class="grow">{t("confirmed-count", { confirmed, count: questions.length })}</span>
            {#if doubtful > 0}<span class="red">{t("doubtful-count", { count: doubtful })}</span>{/if}
          </p>
          <progress aria-label={t("confirmed")} value={confirmed} max={questions.length}></progress>
          <p class="note">{t("label-legend")}</p>
          {#each modelNames as model (model)}<p class="note model">{t("suggested-by", { model })}</p>{/each}
        </footer>
      </section>
      <QuestionList {labelling} view={view.value} />
    </div>
  {/if}
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, min(53%, 760px)) minmax(0, 1fr);
  }

  .summary {
    container-type: inline-size;
    padding: 18px var(--gutter);
  }

  footer {
    gap: 3px;
    margin-top: auto;
    padding-top: 12px;
  }
</style>
