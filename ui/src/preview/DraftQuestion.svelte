<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { PaperWarning, Place, Question } from "../bindings";
  import IconButton from "../controls/IconButton.svelte";
  import KeyButton from "../controls/KeyButton.svelte";
  import { onFieldKey } from "../controls/keys";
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

  let entry = $state<HTMLElement>();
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

  /** Missing marks are what a question is most often opened for. */
  function takeKeyboard(editor: HTMLElement) {
    const wanted = untrack(() => (marks === null && question.text ? "[inputmode=decimal]" : "textarea"));
    editor.querySelector<HTMLElement>(wanted)?.focus({ preventScroll: true });
  }

  async function close() {
    draft.editing = undefined;
    await tick();
    entry?.focus({ preventScroll: true });
  }

  function openNext() {
    const places = editing.places(draft.paper);
    const next = places[places.findIndex((other) => editing.samePlace(other, place)) + 1];
    return next ? (draft.editing = next) : close();
  }
</script>

<li class={{ open, doubtful: doubts.length > 0 }} {@attach revealWhen(open)}>
  {#each doubts as doubt, index (index)}<p class="doubt red">{describe("warning", doubt)}</p>{/each}
  {#if open}
    <div
      class="editor stack"
      role="presentation"
      onkeydown={onFieldKey({ escape: close, "mod+enter": openNext })}
      {@attach takeKeyboard}
    >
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
        <KeyButton label={t("next-question")} cap="Ctrl Enter" look="small" onclick={openNext} />
        <KeyButton label={t("done")} cap="Esc" look="small" onclick={close} />
      </footer>
    </div>
  {:else}
    <button class="entry" bind:this={entry} onclick={() => (draft.editing = place)}>
      <strong>{question.number}</strong>
      <QuestionBody {question} pictures={draft.paper.pictures} {passageShown} brief />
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
