<!-- @component What the teacher says of the essay as a whole: marks, fluency and a comment. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { AssessmentChange, Rubric, Submission } from "../../bindings";
  import { Autosave } from "../../controls/autosave.svelte";
  import { leaveField } from "../../controls/focus";
  import { onShortcut } from "../../controls/keys";
  import { t } from "../../i18n";
  import CommentBox from "../bar/CommentBox.svelte";
  import type { Review } from "../review.svelte";
  import FluencyGrade from "./FluencyGrade.svelte";
  import Points from "./Points.svelte";

  type Props = { submission: Submission; rubric: Rubric; review: Review; onrubric: () => unknown };
  let { submission, rubric, review, onrubric }: Props = $props();

  const id = untrack(() => submission.summary.id);
  const assess = (change: AssessmentChange) => review.assess(id, change);
  const comment = new Autosave((text) => assess({ kind: "comment", text }));

  let field = $state<HTMLTextAreaElement>();

  function startComment() {
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }
</script>

<svelte:window onkeydown={onShortcut({ o: startComment })} />

<aside class="panel" aria-label={t("marks-title")}>
  <div class="grow scroll divided">
    <Points {submission} {rubric} {assess} {onrubric} />
    <FluencyGrade {submission} {assess} {review} />
  </div>
  <footer>
    <h2 class="row">{t("overall-comment")}<kbd>O</kbd></h2>
    <CommentBox
      label={t("overall-comment")}
      rows={4}
      value={comment.draft ?? submission.assessment.comment}
      onedit={(text) => comment.type(text)}
      onenter={leaveField}
      onescape={leaveField}
      onblur={() => comment.finish()}
      bind:field
    />
  </footer>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    border-left: 1px solid var(--rule);
  }

  .divided {
    padding: 0 16px;
  }

  footer {
    padding: 8px 16px 14px;
  }

  h2 {
    margin-bottom: 6px;
  }
</style>
