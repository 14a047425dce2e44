<script lang="ts">
  import type { ExamQuestion } from "../../bindings";
  import { scrollable } from "../../controls/scrolling";
  import { langOf, t } from "../../i18n";

  let { question }: { question: ExamQuestion } = $props();
</script>

<div class="question-text scroll" {@attach scrollable}>
  <p>
    <strong>{t("marking-question", question)}</strong>
    <span lang={langOf(question.text)}>{question.text}</span>
  </p>
  <ul class="row wrap soft">
    {#each question.options as { label, text }, index (index)}<li>{label}. {text}</li>{/each}
  </ul>
</div>

<style>
  div {
    flex: none;
    max-height: 17vh;
  }

  strong {
    margin-right: 6px;
  }

  span {
    white-space: pre-wrap;
  }

  ul {
    gap: 0 18px;
  }
</style>
