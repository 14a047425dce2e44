<!-- @component What stands between her and the suggestions. It lies below the answer, which so stays in place. -->
<script lang="ts">
  import { call } from "../../backend/client";
  import type { QuestionAnswers, Student, UnownedRecording } from "../../bindings";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { fileName, t } from "../../i18n";
  import { jobs } from "../../shell/jobs.svelte";
  import { answerOrder } from "../../shell/remembered.svelte";
  import Unfinished from "../../shell/Unfinished.svelte";
  import type { Desk } from "./desk.svelte";
  import SpeakerDialog from "./SpeakerDialog.svelte";

  type Props = { desk: Desk; view: QuestionAnswers; students: Student[]; onscheme: () => void };
  let { desk, view, students, onscheme }: Props = $props();

  let asked = $state.raw<UnownedRecording>();

  const { exam, progress, unowned } = $derived(view);
  const job = $derived(jobs.find("transcribe", exam) ?? jobs.find("suggest-marks", exam));
</script>

{#if unowned[0]}
  {const first = $derived(unowned[0])}
  <p class="notice card row">
    <span class="grow one-line">
      {t("marking-unowned", { count: unowned.length, name: fileName(first.recording.source) })}
    </span>
    <button class="button quiet small" onclick={() => desk.removeRecording(first.recording.id)}>
      {t("remove")}
    </button>
    <button class="button small" onclick={() => (asked = first)}>{t("reading-choose")}</button>
  </p>
{/if}
{#if progress.waiting > 0}
  <Unfinished
    message={t("marking-waiting-count", { count: progress.waiting })}
    {job}
    onresume={() => call("suggest_exam", { exam })}
  />
{:else if progress.unmarked > 0 && progress.answered > 0 && !progress.marked_by}
  <p class="notice card row">
    <span class="grow">{t("marking-no-scheme")}</span>
    <KeyButton label={t("scheme")} cap="B" look="small" onclick={onscheme} />
  </p>
{:else if progress.unmarked > 1 && desk.isUnsorted && answerOrder.value === "likeness"}
  <p class="notice card row">
    <span class="grow">{t("marking-unsorted")}</span>
    <KeyButton label={t("marking-sort")} cap="R" look="small" onclick={() => desk.sort()} />
  </p>
{:else if progress.unmarked + progress.disputed === 0 && progress.marked > 0}
  <p class="notice card soft">{t("marking-question-done")}</p>
{/if}
{#if asked}
  <SpeakerDialog
    {desk}
    recording={asked.recording}
    owner={{ ...asked, student: null }}
    {students}
    onclose={() => (asked = undefined)}
  />
{/if}

<style>
  p {
    padding: 8px 16px;
  }
</style>
