<!-- @component A question as printed, with its key. It is made of spans, so that a button may hold it. -->
<script lang="ts">
  import type { Picture, Question } from "../bindings";
  import { scrollable } from "../controls/scrolling";
  import { langOf, t } from "../i18n";
  import QuestionBody from "./QuestionBody.svelte";
  import QuestionPicture from "./QuestionPicture.svelte";

  type Props = {
    question: Question;
    pictures: Picture[];
    /** The question above has printed the passage that they share. */
    passageShown?: boolean;
    /** Cuts a long passage or key short, as nothing can scroll inside a button. */
    brief?: boolean;
  };
  let { question, pictures, passageShown = false, brief = false }: Props = $props();
</script>

<span class={["body stack grow", { brief }]} lang={langOf(question.text)}>
  {#if question.passage && !passageShown}<span class="passage text soft" {@attach !brief && scrollable}>
      {question.passage}
    </span>{/if}
  {#if question.text}<span class="text">{question.text}</span>{/if}
  {#each question.pictures as picture, index (index)}<QuestionPicture picture={pictures[picture]} />{/each}
  {#if question.options.length > 0}
    <span class="options row wrap">
      {#each question.options as { label, text }, index (index)}
        <span class="text"><span class="soft">{label}.</span> {text}</span>
      {/each}
    </span>
  {/if}
  {#each question.parts as part, index (index)}
    <span class="part row">
      <span class="soft">({part.number})</span>
      <QuestionBody question={part} {pictures} {brief} />
      {#if part.marks !== null}<span class="note">{t("marks", { marks: part.marks })}</span>{/if}
    </span>
  {/each}
  {#if question.key}<span class="key text note"><strong>{t("key")}</strong> {question.key}</span>{/if}
</span>

<style>
  .body {
    gap: 4px;
    line-height: 1.7;
  }

  .text {
    min-width: 0;
    white-space: pre-wrap;
    tab-size: 4;
  }

  .passage {
    padding-left: 10px;
    border-left: 2px solid var(--rule);
    max-height: 6.8em;
    overflow-y: auto;
  }

  .brief :is(.passage, .key) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .options {
    gap: 2px 28px;
  }

  .part {
    align-items: baseline;
  }

  strong {
    margin-right: 4px;
  }
</style>
