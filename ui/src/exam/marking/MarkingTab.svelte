<!-- @component Marking question by question: the row of questions, and the one in hand. -->
<script lang="ts">
  import type { ExamSummary, QuestionProgress } from "../../bindings";
  import { onShortcut } from "../../controls/keys";
  import { neighbour } from "../../controls/lists";
  import { revealWhen } from "../../controls/scrolling";
  import { t } from "../../i18n";
  import { navigation } from "../../shell/navigation.svelte";
  import type { ExamRoute } from "../../shell/routes";
  import { toast } from "../../shell/toast.svelte";
  import { classOf, liveProgress, liveQuestions } from "../summary";
  import QuestionDesk from "./QuestionDesk.svelte";
  import { nextWanted } from "./stacks";

  let { exam, route }: { exam: ExamSummary; route: ExamRoute } = $props();

  const id = $derived(exam.id);
  const printed = liveQuestions(() => id);
  const progress = liveProgress(() => id);

  const questions = $derived(progress.value ?? []);
  const numbers = $derived(new Map(printed.value?.map(({ id, number }) => [id, number])));
  const current = $derived(questions.find(({ question }) => question === route.question));
  const question = $derived(current?.question);

  const isOpen = ({ unmarked, disputed }: QuestionProgress) => unmarked + disputed > 0;

  function open(to?: QuestionProgress) {
    if (to) navigation.go({ kind: "exam", id, tab: "marking", question: to.question });
  }

  // Work goes on at the first question with answers to mark.
  $effect(() => {
    if (current) return;
    void progress.refresh().then(() => {
      const waiting = questions.filter(isOpen);
      if (!current && route.tab === "marking")
        open(waiting.find(({ answered }) => answered) ?? waiting[0] ?? questions[0]);
    });
  });

  function onprogress(now: QuestionProgress) {
    progress.value = progress.value?.map((other) => (other.question === now.question ? now : other));
  }

  function onfinished() {
    const next = current && nextWanted(questions, questions.indexOf(current), isOpen);
    if (next) open(next);
    else toast.show(t(questions.some(isOpen) ? "marking-last" : "marking-all-done"));
  }

  const turn = (offset: number) => () => open(neighbour(questions, current, offset));
</script>

<svelte:window onkeydown={onShortcut({ arrowleft: turn(-1), arrowright: turn(1) })} />

<ol class="strip row" aria-label={t("questions")}>
  {#each questions as one (one.question)}
    <li {@attach revealWhen(one.question === question)}>
      <button
        class="entry"
        tabindex={one.question === question ? 0 : -1}
        title={t("marking-progress", { marked: one.marked, count: one.marked + one.unmarked })}
        aria-current={one.question === question}
        onclick={() => open(one)}
      >
        <span class="one-line">{numbers.get(one.question)}{one.disputed > 0 ? " !" : ""}</span>
        <progress value={one.marked} max={one.marked + one.unmarked || 1}></progress>
      </button>
    </li>
  {/each}
</ol>
{#if question !== undefined}
  {#key question}
    <QuestionDesk
      {question}
      student={route.student}
      students={classOf(exam)?.students ?? []}
      {onprogress}
      {onfinished}
      onnext={turn(1)}
    />
  {/key}
{/if}

<style>
  ol {
    flex: none;
    gap: 2px;
    padding: 5px 14px;
    overflow-x: auto;
    border-bottom: 1px solid var(--rule);
  }

  li {
    flex: none;
    scroll-margin: 60px;
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(26px, max-content);
    gap: 0;
    padding: 1px 10px 6px;
    text-align: center;
  }

  span {
    max-width: 120px;
  }

  progress {
    width: 0;
    min-width: 100%;
    height: 3px;
  }
</style>
