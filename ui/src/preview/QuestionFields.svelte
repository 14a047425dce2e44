<script lang="ts">
  import type { Choice, Picture, Question } from "../bindings";
  import Icon from "../controls/Icon.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import TextBox from "../controls/TextBox.svelte";
  import { t } from "../i18n";
  import QuestionPicture from "../paper/QuestionPicture.svelte";
  import { blankQuestion, type Caret, nextLabel, spliced } from "./editing";
  import MarksField from "./MarksField.svelte";
  import QuestionFields from "./QuestionFields.svelte";

  type Props = {
    question: Question;
    pictures: Picture[];
    onedit: (question: Question) => void;
    oncaret: (caret?: Caret) => void;
    /** Given for a part of a question. */
    onremove?: () => void;
  };
  let { question, pictures, onedit, oncaret, onremove }: Props = $props();

  const edit = (change: Partial<Question>) => onedit({ ...question, ...change });
  const setOption = (index: number, ...option: Choice[]) =>
    edit({ options: spliced(question.options, index, 1, ...option) });
  const setPart = (index: number, ...part: Question[]) =>
    edit({ parts: spliced(question.parts, index, 1, ...part) });

  const addOption = () =>
    setOption(question.options.length, {
      label: nextLabel(question.options.at(-1)?.label ?? "") || "A",
      text: "",
    });
  const addPart = () =>
    setPart(question.parts.length, blankQuestion(nextLabel(question.parts.at(-1)?.number ?? "0")));
</script>

{#snippet label(name: string, value: string, onedit: (value: string) => void)}
  <input class="label" aria-label={name} {value} oninput={(event) => onedit(event.currentTarget.value)} />
{/snippet}

{#if question.passage !== null}
  <div class="passage scroll">
    <TextBox
      label={t("passage")}
      value={question.passage}
      onedit={(passage) => edit({ passage: passage || null })}
    />
  </div>
{/if}
<div class="row">
  {@render label(t("question-number"), question.number, (number) => edit({ number }))}
  <TextBox
    label={t("stem")}
    value={question.text}
    onedit={(text) => edit({ text })}
    oncaret={(offset) => oncaret({ field: "text", index: 0, offset })}
  />
  <MarksField label={t("marks-field")} value={question.marks} onedit={(marks) => edit({ marks })} />
  {#if onremove}<IconButton icon="close" label={t("remove-part")} onclick={onremove} />{/if}
</div>
<div class="inner stack">
  {#each question.pictures as picture, index (index)}
    <div class="row">
      <QuestionPicture picture={pictures[picture]} />
      <IconButton
        icon="close"
        label={t("remove-picture")}
        onclick={() => edit({ pictures: spliced(question.pictures, index, 1) })}
      />
    </div>
  {/each}
  {#each question.options as option, index (index)}
    <div class="row">
      {@render label(t("option-label"), option.label, (label) => setOption(index, { ...option, label }))}
      <TextBox
        label={t("option")}
        value={option.text}
        onedit={(text) => setOption(index, { ...option, text })}
        oncaret={(offset) => oncaret({ field: "options", index, offset })}
      />
      <IconButton icon="close" label={t("remove-option")} onclick={() => setOption(index)} />
    </div>
  {/each}
  {#each question.parts as part, index (index)}
    <QuestionFields
      question={part}
      {pictures}
      onedit={(edited) => setPart(index, edited)}
      oncaret={(at) => oncaret(at?.field === "text" ? { ...at, field: "parts", index } : undefined)}
      onremove={() => setPart(index)}
    />
  {/each}
  <div class="row">
    <span class="label note">{t("key")}</span>
    <TextBox label={t("key-field")} value={question.key ?? ""} onedit={(key) => edit({ key: key || null })} />
    <button class="button quiet" onclick={addOption}><Icon name="add" />{t("option")}</button>
    {#if !onremove}<button class="button quiet" onclick={addPart}><Icon name="add" />{t("part")}</button>{/if}
  </div>
</div>

<style>
  .row {
    align-items: start;
  }

  .label {
    flex: none;
    width: 40px;
    padding-inline: 0;
    text-align: center;
  }

  span.label {
    padding-top: 6px;
  }

  .passage {
    max-height: 12em;
  }

  .inner {
    gap: 6px;
    padding-left: 48px;
  }
</style>
