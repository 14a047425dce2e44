<script lang="ts">
  import { untrack } from "svelte";
  import { subscribe } from "../../backend/client";
  import type { QuestionProgress, Student } from "../../bindings";
  import Hints from "../../controls/Hints.svelte";
  import { keySheet, listKeys } from "../../controls/key-sheet.svelte";
  import { onShortcut } from "../../controls/keys";
  import { t } from "../../i18n";
  import { namesHidden } from "../../shell/remembered.svelte";
  import AnswerCard from "./AnswerCard.svelte";
  import { Desk } from "./desk.svelte";
  import MarkPanel from "./MarkPanel.svelte";
  import Notices from "./Notices.svelte";
  import QuestionText from "./QuestionText.svelte";
  import SchemeDialog from "./SchemeDialog.svelte";
  import StackList from "./StackList.svelte";

  type Props = {
    question: number;
    /** The answer to begin with. */
    student?: number;
    students: Student[];
    onprogress: (progress: QuestionProgress) => void;
    /** She asked for the next unmarked answer, and this question has none. */
    onfinished: () => void;
    onnext: () => void;
  };
  let { question, student, students, onprogress, onfinished, onnext }: Props = $props();

  listKeys({
    deciding: {
      A: "suggestion",
      "1 – 9": "items",
      G: "typed",
      F: "full",
      Z: "zero",
      U: "clear",
    },
    moving: { "↑ ↓": "answers", "← →": "questions", N: "unmarked", "J K": "within", R: "sort", H: "names" },
    answer: { S: "take-out", T: "answer-text", P: "play", "Ctrl P": "play-typing" },
    question: { B: "scheme", X: "export" },
  });

  const desk = untrack(() => new Desk(question, student, onprogress));

  let scheming = $state(false);

  $effect(() => {
    void untrack(desk.reload);
    return subscribe((event) => {
      if (event.event === "workspace") void desk.follow();
      if (event.event === "suggested" && event.question === question) void desk.reload();
    });
  });

  const showScheme = () => (scheming = true);
  const nextUnmarked = () => desk.advance() || onfinished();
  const toggleNames = () => (namesHidden.value = !namesHidden.value);
</script>

<svelte:window
  onkeydown={onShortcut({
    arrowup: () => desk.move(-1),
    arrowdown: () => desk.move(1),
    n: nextUnmarked,
    r: () => desk.sort(),
    h: toggleNames,
    b: showScheme,
  })}
/>

{#if desk.view}
  {const view = $derived(desk.view)}
  <div class="columns">
    <StackList {desk} progress={view.progress} />
    <div class="middle stack">
      <QuestionText question={view.question} />
      {#if desk.answer}
        {#key desk.answer.student.id}<AnswerCard {desk} answer={desk.answer} {view} {students} />{/key}
      {:else}
        <p class="empty grow">{t("marking-nobody")}</p>
      {/if}
      <Notices {desk} {view} {students} onscheme={showScheme} />
    </div>
    <MarkPanel {desk} {view} onscheme={showScheme} />
    <footer>
      <Hints
        hints={[
          ["↑ ↓", "marking-hint-answers", () => desk.move(1)],
          ["← →", "hint-questions", onnext],
          ["N", "marking-hint-unmarked", nextUnmarked],
          ["H", namesHidden.value ? "marking-show-names" : "marking-hide-names", toggleNames],
          ["?", "hint-keys", keySheet.show],
        ]}
      />
    </footer>
  </div>
  {#if scheming}<SchemeDialog {desk} {view} onclose={() => (scheming = false)} />{/if}
{/if}

<style>
  .columns {
    grid-template:
      "list middle panel" minmax(0, 1fr)
      "bar bar panel" auto / clamp(190px, 18vw, 300px) minmax(0, 1fr) clamp(236px, 21vw, 320px);
  }

  .middle {
    grid-area: middle;
    padding: 12px 16px;
  }

  footer {
    grid-area: bar;
    min-width: 0;
    padding: 6px var(--gutter);
    border-top: 1px solid var(--rule);
  }
</style>
