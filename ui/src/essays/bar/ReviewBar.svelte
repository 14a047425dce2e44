<!-- @component The keys of the red pen, and the forms that they open. -->
<script lang="ts">
  import type { Submission, SubmissionSummary } from "../../bindings";
  import Hints from "../../controls/Hints.svelte";
  import { onShortcut, type Shortcuts } from "../../controls/keys";
  import { t } from "../../i18n";
  import { toast } from "../../shell/toast.svelte";
  import type { Review } from "../review.svelte";
  import MarkForm from "./MarkForm.svelte";
  import NoteForm from "./NoteForm.svelte";
  import StopLine from "./StopLine.svelte";
  import WordForm from "./WordForm.svelte";
  import WordingsForm from "./WordingsForm.svelte";

  type Props = { submission: Submission; review: Review; essays: SubmissionSummary[]; onhelp: () => unknown };
  let { submission, review, essays, onhelp }: Props = $props();

  const ARROWS = [
    ["arrowleft", "word", false],
    ["arrowright", "word", true],
    ["arrowup", "clause", false],
    ["arrowdown", "clause", true],
  ] as const;

  const ids = $derived(essays.map(({ id }) => id));

  async function nextUnfinished() {
    if (await review.nextUnfinished(essays)) return;
    toast.show(t(review.submission?.summary.finished ? "class-finished" : "last-unfinished"));
  }

  async function askWordings() {
    if (!(await review.askWordings())) toast.show(t("error-no-sentence"));
  }

  const nextStop = () => review.moveStop(1);
  const nextEssay = () => review.moveEssay(ids, 1);
  const startSelecting = () => review.startSelecting();
  const stopSelecting = () => ([review.selection, review.writing] = [undefined, undefined]);

  const always: Shortcuts = {
    e: () => review.write(),
    c: () => review.write("note"),
    d: () => review.write("word"),
    p: askWordings,
    n: nextUnfinished,
    escape: stopSelecting,
  };
  const deciding: Shortcuts = {
    a: () => review.decide("accepted"),
    r: () => review.decide("rejected"),
    u: () => review.decide(null),
    s: startSelecting,
    arrowleft: () => review.moveStop(-1),
    arrowright: nextStop,
    arrowup: () => review.moveEssay(ids, -1),
    arrowdown: nextEssay,
  };
  const selecting: Shortcuts = Object.fromEntries(
    ARROWS.flatMap(([key, stride, forward]) => [
      [key, () => review.moveSelection(stride, forward, false)],
      [`shift+${key}`, () => review.moveSelection(stride, forward, true)],
    ]),
  );

  /** While a form is open, a stray key must not move the essay from under it. */
  const shortcuts = $derived(
    review.writing ? { escape: stopSelecting } : { ...always, ...(review.selection ? selecting : deciding) },
  );
  const hints = $derived<[string, string, () => unknown][]>(
    review.selection
      ? [
          ["← →", "hint-word", () => review.moveSelection("word", true, false)],
          ["↑ ↓", "hint-clause", () => review.moveSelection("clause", true, false)],
          ["Shift", "hint-extend", () => review.moveSelection("word", true, true)],
          ["P", "other-wordings", askWordings],
          ["Esc", "cancel", stopSelecting],
        ]
      : [
          ["← →", "hint-marks", nextStop],
          ["↑ ↓", "hint-essays", nextEssay],
          ["S", "hint-select", startSelecting],
          ["P", "other-wordings", askWordings],
          ["N", "hint-unfinished", nextUnfinished],
          ["?", "hint-keys", onhelp],
        ],
  );
</script>

<svelte:window onkeydown={onShortcut(shortcuts)} />

<footer class="review">
  {#if review.writing}
    {const writing = $derived(review.writing)}
    <div class="row grow">
      {#key writing}
        {#if writing.kind === "mark"}
          <MarkForm submission={submission.summary.id} {writing} {review} />
        {:else if writing.kind === "wording"}
          <WordingsForm submission={submission.summary.id} {writing} {review} oncancel={stopSelecting} />
        {:else if writing.kind === "note"}
          <NoteForm submission={submission.summary.id} {writing} {review} />
        {:else}
          <WordForm {writing} {review} />
        {/if}
      {/key}
    </div>
  {:else}
    <div class="row grow" aria-live="polite"><StopLine {submission} {review} /></div>
    <Hints {hints} />
  {/if}
</footer>

<style>
  footer {
    display: flex;
    flex-direction: column;
    grid-area: bar;
    min-width: 0;
    min-height: 88px;
    padding: 6px 16px 6px var(--gutter);
    border-top: 1px solid var(--rule);
  }
</style>
