<!-- @component One student's mastery of one topic over time, and the answers behind it. -->
<script lang="ts">
  import { call } from "../backend/client";
  import type { ClassMastery, MasteryCurve, TracedAnswer } from "../bindings";
  import ChartView from "../charts/ChartView.svelte";
  import { formatNumber, formatPercent, langOf, t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";
  import { follow } from "./following.svelte";
  import { cellOf, type Place } from "./places";

  let { schoolClass, mastery, place }: { schoolClass: number; mastery: ClassMastery; place?: Place } =
    $props();

  const curve = follow<MasteryCurve>(() =>
    place && cellOf(mastery, place) ? call("get_curve", { class: schoolClass, ...place }) : undefined,
  );

  function markOf({ mark, max, absent }: TracedAnswer): string {
    if (mark === null) return t(absent ? "mastery-absent" : "mastery-unmarked");
    return `${formatNumber(mark)} / ${formatNumber(max)}`;
  }

  const open = ({ exam, question }: TracedAnswer, student: number) =>
    navigation.go({ kind: "exam", id: exam, tab: "marking", question, student });
</script>

<aside class="scroll stack">
  {#if curve.value}
    {const { student, mastery: own, chart, answers } = $derived(curve.value)}
    <ChartView {chart} />
    {#if own}
      <p class="row wrap">
        <strong>{formatPercent(own.chance)}</strong>
        {#if own.tentative}<span class="tag">{t("mastery-little-evidence")}</span>
        {:else if own.weak}<span class="tag red">{t("mastery-weak")}</span>{/if}
        <span class="note">
          {t("mastery-range", {
            low: formatPercent(own.low),
            high: formatPercent(own.high),
            count: own.answers,
          })}
        </span>
      </p>
    {:else}
      <p class="soft">{t("mastery-no-answers")}</p>
    {/if}
    <ul aria-label={t("mastery-answers")}>
      {#each answers as answer, at (answer.question)}
        <li>
          {#if answer.exam !== answers[at - 1]?.exam}<h3 class="one-line">{answer.exam_title}</h3>{/if}
          <button class="entry" title={answer.text} onclick={() => open(answer, student.id)}>
            {t("mastery-question", answer)}
            <span class="grow one-line soft" lang={langOf(answer.text)}>{answer.text}</span>
            <span
              class={{ red: answer.mark !== null && answer.mark < answer.max, soft: answer.mark === null }}
            >
              {markOf(answer)}
            </span>
            <span class="rate note">
              {t("mastery-class-rate", { rate: formatPercent(answer.class_rate) })}
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="empty">{t("mastery-choose-cell")}</p>
  {/if}
</aside>

<style>
  aside {
    gap: 6px;
    padding: 14px 18px;
    border-left: 1px solid var(--rule);
    /* A bar that came and went would have the chart drawn again. */
    overflow-y: scroll;
  }

  aside > :global(*) {
    flex: none;
  }

  strong {
    font-size: 20px;
  }

  h3 {
    margin-top: 6px;
    font-size: 13px;
  }

  .entry {
    padding: 2px 6px;
    font-size: 13px;
    white-space: nowrap;
  }

  .rate {
    min-width: 5.2em;
    text-align: end;
  }
</style>
