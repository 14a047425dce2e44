<script lang="ts">
  import type { AssessmentChange, Criterion, Rubric, Submission } from "../../bindings";
  import { leaveField } from "../../controls/focus";
  import { onShortcut } from "../../controls/keys";
  import { sum } from "../../controls/lists";
  import PointsField from "../../controls/PointsField.svelte";
  import { formatNumber, t } from "../../i18n";
  import MarkHistory from "../../safety/MarkHistory.svelte";

  type Props = {
    submission: Submission;
    rubric: Rubric;
    assess: (change: AssessmentChange) => Promise<unknown>;
    onrubric: () => unknown;
  };
  let { submission, rubric, assess, onrubric }: Props = $props();

  let criteria = $state<HTMLElement>();

  const { assessment, score } = $derived(submission);
  const fullMarks = $derived(sum(rubric.criteria.map(({ maximum }) => maximum)));

  /** Enter goes down the criteria, and after the last gives the keyboard back. */
  function enter(index: number) {
    const field = criteria?.querySelectorAll("input")[index];
    if (field) field.focus();
    else leaveField();
  }

  function bandsOf({ maximum, bands }: Criterion) {
    return bands.map((lowest, index) => {
      const above = bands[index - 1];
      const highest = above === undefined ? maximum : Math.max(Math.ceil(above) - 1, lowest);
      const holds = (points?: number) =>
        points !== undefined && points >= lowest && points < (above ?? Infinity);
      return { lowest, highest, holds, middle: Math.min(Math.round((lowest + highest) / 2), highest) };
    });
  }
</script>

<svelte:window onkeydown={onShortcut({ g: () => enter(0) })} />

<section class="points">
  <header class="row">
    <h2 class="row grow">{t("marks-title")}<kbd>G</kbd></h2>
    <MarkHistory of={{ kind: "essay", submission: submission.summary.id }} name={submission.summary.name} />
    <button class="button quiet small" onclick={onrubric}>{t("rubric")}</button>
  </header>
  <div bind:this={criteria}>
    {#each rubric.criteria as criterion, index (criterion.key)}
      {const points = $derived(assessment.points[criterion.key])}
      {const give = (points: number | null) => assess({ kind: "points", criterion: criterion.key, points })}
      <div class="criterion">
        <div class="row">
          <span class="grow one-line" title={criterion.name}>{criterion.name}</span>
          <PointsField
            label={criterion.name}
            value={points}
            maximum={criterion.maximum}
            onsave={give}
            onenter={() => enter(index + 1)}
          />
          <span class="note unit">/ {criterion.maximum}</span>
        </div>
        <div class="bands">
          {#each bandsOf(criterion) as { lowest, highest, holds, middle } (lowest)}
            <button tabindex="-1" aria-pressed={holds(points)} onclick={() => give(middle)}>
              {highest === lowest ? lowest : `${highest}–${lowest}`}
            </button>
          {/each}
        </div>
      </div>
    {/each}
  </div>
  {#each score.deductions as { kind, computed } (kind)}
    <div class="row deduction">
      <span class="grow one-line soft">{t(`deduction-${kind}`)}</span>
      <span class="soft">−</span>
      <PointsField
        label={t(`deduction-${kind}`)}
        value={assessment.deductions[kind]}
        placeholder={formatNumber(computed)}
        maximum={fullMarks}
        onsave={(points) => assess({ kind: "deduction", deduction: kind, points })}
      />
      <span class="note unit">{assessment.deductions[kind] === undefined ? t("computed") : ""}</span>
    </div>
  {/each}
  <p class="row total">
    <strong class="grow">{t("total")}</strong>
    {#if score.total === null}
      <span class="soft">{t("unmarked")}</span>
    {:else}
      <output class="red">{formatNumber(score.total)}</output>
    {/if}
    <span class="note unit">/ {formatNumber(fullMarks)}</span>
  </p>
</section>

<style>
  section {
    padding: 12px 0 6px;
  }

  header {
    margin: 0 -7px 4px 0;
  }

  .criterion {
    margin-bottom: 7px;
  }

  .unit {
    flex: none;
    width: 32px;
    white-space: nowrap;
  }

  .bands {
    display: flex;
    gap: 2px;
    margin-top: 3px;
  }

  .bands button {
    flex: 1;
    border-radius: 3px;
    background: var(--wash);
    color: var(--soft-ink);
    font-size: 11px;
    text-align: center;
    white-space: nowrap;
  }

  .bands [aria-pressed="true"] {
    background: var(--heat-2);
    color: var(--ink);
  }

  .deduction {
    margin-top: 3px;
    font-size: 13px;
  }

  .total {
    align-items: baseline;
    height: 38px;
    line-height: 38px;
  }

  output {
    font: 700 24px / 38px var(--serif);
  }
</style>
