<script lang="ts">
  import { untrack } from "svelte";
  import { scrollable } from "../controls/scrolling";
  import Segments from "../controls/Segments.svelte";
  import { t } from "../i18n";
  import Attainment from "./Attainment.svelte";
  import FormsDialog from "./FormsDialog.svelte";
  import Questions from "./Questions.svelte";
  import { followAnalysis } from "./report.svelte";
  import Results from "./Results.svelte";
  import SavedText from "./SavedText.svelte";
  import ThresholdsDialog from "./ThresholdsDialog.svelte";
  import Written from "./Written.svelte";

  let props: { exam: number; onsetup: () => void } = $props();

  const PARTS = ["results", "questions", "attainment", "written"] as const;
  const DETAILS = ["school", "term", "teacher"] as const;

  /** What is still being typed is saved to the exam that it was typed for. */
  const exam = untrack(() => props.exam);
  const { live, change } = followAnalysis(exam);

  let part = $state<(typeof PARTS)[number]>("results");
  /** The numbers of the only questions to list. */
  let only = $state.raw<string[]>();
  let dialog = $state<"thresholds" | "forms">();

  const view = $derived(live.value);

  const onclose = () => (dialog = undefined);
  const showQuestions = (numbers?: string[]) => ([part, only] = ["questions", numbers]);
</script>

{#if view}
  {const totals = $derived(view.analysis.statistics.totals)}
  <div class="row bar">
    <Segments
      label={t("analysis-view")}
      options={PARTS.map((name) => [name, t(`analysis-view-${name}`)])}
      value={part}
      onchoose={(chosen) => ([part, only] = [chosen, undefined])}
    />
    <p class="grow one-line note red" role="status">
      {#if totals && view.unmarked > 0}{t("form-unmarked", { count: view.unmarked })}{/if}
    </p>
    <button class="button quiet" onclick={() => (dialog = "thresholds")}>{t("analysis-thresholds")}</button>
    <button class="button primary" onclick={() => (dialog = "forms")}>{t("analysis-forms")}</button>
  </div>
  {#key part}
    <section class="analysis grow scroll" {@attach scrollable}>
      {#if part === "attainment"}
        <Attainment {exam} />
      {:else if part === "written"}
        <div class="details">
          {#each DETAILS as name (name)}
            <label class="note">
              {t(`form-${name}`)}
              <SavedText
                label={t(`form-${name}`)}
                value={view.details[name]}
                save={(text) => change({ [name]: text })}
              />
            </label>
          {/each}
        </div>
        <Written
          label={t("form-written")}
          written={view.details.written}
          draft={view.draft}
          save={(written) => change({ written })}
        />
      {:else if part === "questions"}
        <Questions {exam} {view} {only} onall={() => showQuestions()} />
      {:else if totals}
        <Results {view} {totals} onquestions={showQuestions} />
        {#if view.analysis.paper === null}
          <p class="row">
            <span class="note">{t("analysis-needs-paper")}</span>
            <button class="button small" onclick={props.onsetup}>{t("analysis-link-paper")}</button>
          </p>
        {/if}
      {:else}
        <p class="empty">{t("analysis-empty")}</p>
      {/if}
    </section>
  {/key}
  {#if dialog === "thresholds"}<ThresholdsDialog settings={view.analysis.settings} {onclose} />{/if}
  {#if dialog === "forms"}<FormsDialog {exam} {view} {onclose} />{/if}
{/if}

<style>
  .bar {
    gap: 12px;
    padding: 12px var(--gutter);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    padding: 0 var(--gutter) var(--gutter);
  }

  .details {
    display: grid;
    grid-template-columns: 2fr 1fr 1fr;
    gap: 14px;
  }

  section :global {
    table {
      width: 100%;
      border-collapse: collapse;
    }

    th,
    td {
      padding: 5px 8px;
      text-align: end;
    }

    th {
      font-weight: normal;
    }

    thead th {
      color: var(--soft-ink);
      font-size: 12.5px;
    }

    :is(tbody, tfoot) tr {
      border-top: 1px solid var(--rule);
    }

    tr > :is(:first-child, .text) {
      text-align: start;
    }
  }
</style>
