<!-- @component Her grade, and beneath it the suggested one with its reasons. -->
<script lang="ts">
  import type { AssessmentChange, FluencyGrade, Submission } from "../../bindings";
  import { onShortcut } from "../../controls/keys";
  import Segments from "../../controls/Segments.svelte";
  import { formatPercent, joinFacts, t } from "../../i18n";
  import { passage } from "../changes";
  import type { Review } from "../review.svelte";
  import { select } from "../selection";

  type Props = { submission: Submission; review: Review; assess: (change: AssessmentChange) => unknown };
  let { submission, review, assess }: Props = $props();

  const GRADES: FluencyGrade[] = ["excellent", "average", "failing"];

  const { fluency, assessment, summary, text } = $derived(submission);

  /** Choosing her grade again withdraws it. */
  const choose = (grade: FluencyGrade | null) =>
    assess({ kind: "fluency", grade: grade === assessment.fluency ? null : grade });
  const keys = Object.fromEntries(GRADES.map((grade, index) => [index + 1, () => choose(grade)]));
</script>

<svelte:window onkeydown={onShortcut(keys)} />

<section class="fluency stack">
  <h2 class="row">{t("export-fluency")}<kbd>1 2 3</kbd></h2>
  <Segments
    label={t("export-fluency")}
    options={GRADES.map((grade) => [grade, t(`export-fluency-${grade}`)])}
    value={assessment.fluency}
    onchoose={choose}
    decisive
  />
  {#if fluency}
    <div class="note">
      <p class="suggested">
        {t("fluency-suggested", {
          grade: t(`export-fluency-${fluency.grade}`),
          score: Math.round(fluency.score),
        })}
      </p>
      <p>
        {joinFacts(
          t("fluency-wording", { points: Math.round(fluency.wording) }),
          t("fluency-faults", {
            points: Math.round(fluency.fault_cost),
            rate: Math.round(fluency.faults_per_thousand),
          }),
          fluency.repeat_cost >= 0.5 &&
            t("fluency-repeats", {
              points: Math.round(fluency.repeat_cost),
              share: formatPercent(fluency.repeated_share),
            }),
        )}
      </p>
      {#each ["smoothest", "roughest"] as const as reason (reason)}
        {const span = $derived(fluency[reason][0])}
        {#if span}
          <button
            class="one-line"
            title={passage(text, span)}
            onclick={() => (review.selection = select(span))}
          >
            {t(`fluency-${reason}`, { sentence: passage(text, span) })}
          </button>
        {/if}
      {/each}
    </div>
  {:else}
    <p class="note">{t(summary.marking.state === "not-chinese" ? "cli-not-chinese" : "fluency-none")}</p>
  {/if}
</section>

<style>
  section {
    gap: 6px;
    padding: 10px 0 4px;
  }

  .suggested,
  button:hover {
    color: var(--ink);
  }

  button {
    display: block;
    width: 100%;
  }
</style>
