<!-- @component Students by topics, and how far the figures can be trusted. -->
<script lang="ts">
  import type { ClassMastery, TracedExam } from "../bindings";
  import ChartView from "../charts/ChartView.svelte";
  import { t } from "../i18n";
  import { cellOf, needsIn, type Place } from "./places";
  import TrialDialog from "./TrialDialog.svelte";
  import Untagged from "./Untagged.svelte";

  type Props = {
    mastery: ClassMastery;
    exams: TracedExam[];
    chosen?: Place;
    onchoose: (place: Place) => void;
  };
  let { mastery, exams, chosen, onchoose }: Props = $props();

  let explaining = $state(false);

  /** The class's own cell leads to the student who is weakest in that topic. */
  function choose(row: number, column: number) {
    const topic = mastery.topics[column];
    if (!topic) return;
    const student = mastery.students[row - 1] ?? needsIn(mastery.students, topic).known[0]?.student;
    if (student) onchoose({ student: student.id, topic: topic.name });
  }
</script>

<section class="stack">
  <div class="map grow scroll">
    <ChartView chart={mastery.heatmap} chosen={cellOf(mastery, chosen)} onchoose={choose} />
  </div>
  <div class="untagged scroll"><Untagged {exams} /></div>
  <p><button class="button small" onclick={() => (explaining = true)}>{t("mastery-method")}</button></p>
</section>
{#if explaining}<TrialDialog trial={mastery.trial} onclose={() => (explaining = false)} />{/if}

<style>
  section {
    gap: 4px;
    padding: 14px var(--gutter) 8px;
  }

  .untagged {
    flex: none;
    max-height: 84px;
    font-size: 13px;
  }
</style>
