<script lang="ts">
  import type { PaperWarning, Place, Question } from "../bindings";
  import IconButton from "../controls/IconButton.svelte";
  import { revealWhen } from "../controls/scrolling";
  import { describe, t } from "../i18n";
  import QuestionBody from "../paper/QuestionBody.svelte";
  import type { Draft } from "./drafts.svelte";
  import * as editing from "./editing";
  import QuestionFields from "./QuestionFields.svelte";

  type Props = {
    draft: Draft;
    question: Question;
    place: Place;
    doubts: PaperWarning[];
    passageShown: boolean;
  };
  let { draft, question, place, doubts, passageShown }: Props = $props();

  let caret = $state.raw<editing.Caret>();

  const open = $derived(editing.samePlace(place, draft.editing));
  const marks = $derived(editing.fullMarks(question));

  function edit(edited: Question) {
    draft.change(editing.editQuestion(draft.paper, place, edited), JSON.stringify(place));
  }

  /** With two replacements, the second one opens. */
  function replace(...questions: Question[]) {
    draft.change(editing.replaceQuestion(draft.paper, place, ...questions));
    draft.editing = questions.length > 1 ? { ...place, question: place.question + 1 } : undefined;
    caret = undefined;
  }

  function merge() {
    const merged = editing.mergeWithPrevious(draft.paper, place);
    draft.change(merged.paper);
    draft.editing = merged.place;
    caret = undefined;
  }

  const addAfter = () => replace(question, editing.blankQuestion(editing.nextLabel(question.number)));
</script>

<li class={{ open, doubtful: doubts.length > 0 }} {@attach revealWhen(open)}>
  {#each doubts as doubt, index (index)}<p class="doubt red">{describe("warning", doubt)}</p>{/each}
  {#if open}
    <div class="editor stack">
      <QuestionFields
        {question}
        pictures={draft.paper.pictures}
        onedit={edit}
        oncaret={(at) => (caret = at)}
      />
      <footer class="row wrap">
        <button
          class="button small"
          disabled={!caret}
          title={t("split-hint")}
          onclick={() => caret && replace(...editing.split(question, caret))}
        >
          {t("split")}
        </button>
        <button class="button small" disabled={place.section + place.question === 0} onclick={merge}>
          {t("merge")}
        </button>
        <button class="button small" onclick={addAfter}>{t("add-question")}</button>
        <IconButton icon="delete" label={t("delete-question")} onclick={() => replace()} />
        <span class="grow"></span>
        <button class="button small" onclick={() => (draft.editing = undefined)}>{t("done")}</button>
      </footer>
    </div>
  {:else}
    <button class="entry" onclick={() => (draft.editing = place)}>
      <strong>{question.number}</strong>
      <QuestionBody {question} pictures={draft.paper.pictures} {passageShown} />
      <span class={["tag", { red: marks === null }]}>
        {marks === null ? t("no-marks") : t("marks", { marks })}
      </span>
    </button>
  {/if}
</li>

<style>
  li {
    scroll-margin: 56px 0 16px;
  }

  .doubtful {
    box-shadow: inset 3px 0 var(--vermilion);
  }

  .doubt {
    padding: 10px 16px 0;
    font-size: 13px;
  }

  .entry {
    align-items: start;
    gap: 10px;
    padding: 12px 16px;
    border-radius: 0;
  }

  strong {
    flex: none;
    min-width: 22px;
  }

  .editor {
    padding: 14px 16px 10px;
  }

  .open {
    background: var(--wash);
  }
</style>
