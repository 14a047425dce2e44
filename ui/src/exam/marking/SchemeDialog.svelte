<!-- @component A question's key or references, its rules and its rubric. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { call, inTurn } from "../../backend/client";
  import type { QuestionAnswers } from "../../bindings";
  import { Attempts } from "../../controls/attempts.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import Icon from "../../controls/Icon.svelte";
  import IconButton from "../../controls/IconButton.svelte";
  import { onFieldKey } from "../../controls/keys";
  import { parseMarks } from "../../controls/marks";
  import TextBox from "../../controls/TextBox.svelte";
  import { t } from "../../i18n";
  import type { Desk } from "./desk.svelte";
  import KeyRules from "./KeyRules.svelte";
  import { draftOf, parseSigned, schemeOf } from "./scheme";

  let { desk, view, onclose }: { desk: Desk; view: QuestionAnswers; onclose: () => void } = $props();

  const { question, progress } = untrack(() => view);
  const attempts = new Attempts();

  let form: HTMLElement;
  let draft = $state(draftOf(question.scheme));
  let [text, typedMax] = $state([question.text, String(question.max ?? "")]);

  const scheme = $derived(schemeOf(draft));
  const max = $derived(parseMarks(typedMax));

  async function save() {
    if (!scheme || !max) return;
    if (text !== question.text || max !== question.max) {
      await inTurn(() => call("change_exam_question", { question: question.id, change: { text, max } }));
    }
    await desk.setScheme(scheme);
    if (desk.isUnsorted) desk.sort();
    onclose();
  }

  /** Gives the keyboard to the last field of a list, once that is drawn. */
  const focusLast = (fields: string) =>
    tick().then(() => [...form.querySelectorAll<HTMLElement>(fields)].at(-1)?.focus());

  const addReference = () => (draft.references.push(""), focusLast(".references textarea"));
  const addItem = () => (
    draft.rubric.push({ id: 0, text: "", points: "1" }),
    focusLast(".rubric [name=text]")
  );
  const run = () => attempts.run(save);

  $effect(() => void focusLast(question.max === null ? "[name=max]" : ".references textarea"));
</script>

{#snippet heading(name: string, add: () => unknown)}
  <header class="row">
    <div class="grow">
      <h2>{t(`scheme-${name}`)}</h2>
      <p class="note">{t(`scheme-${name}-detail`)}</p>
    </div>
    <button type="button" class="button small" onclick={add}><Icon name="add" />{t("add")}</button>
  </header>
{/snippet}

<Dialog
  title={t("scheme-of", question)}
  wide
  {onclose}
  failure={attempts.failure}
  submit={{ label: t("save"), cap: "Ctrl Enter", disabled: !scheme || !max || attempts.busy, run }}
>
  <div class="form stack" role="presentation" bind:this={form} onkeydown={onFieldKey({ "mod+enter": run })}>
    <div class="row top">
      <TextBox label={t("scheme-text")} value={text} onedit={(edited) => (text = edited)} />
      <label class="row">
        {t("full-marks")}<input name="max" aria-invalid={!max} bind:value={typedMax} />
      </label>
    </div>
    <section class="references stack">
      {@render heading("references", addReference)}
      {#each draft.references as reference, index (index)}
        <div class="row top">
          <TextBox
            label={t(index === 0 ? "scheme-reference" : "scheme-alias")}
            value={reference}
            onedit={(edited) => (draft.references[index] = edited)}
          />
          <IconButton icon="delete" label={t("remove")} onclick={() => draft.references.splice(index, 1)} />
        </div>
      {/each}
      <KeyRules bind:draft method={progress.marked_by} />
    </section>
    <section class="rubric stack">
      {@render heading("rubric", addItem)}
      {#each draft.rubric as item, index (item)}
        <div class="row">
          <kbd>{index + 1}</kbd>
          <input
            class="grow"
            name="text"
            aria-label={t("scheme-item")}
            placeholder={t("scheme-item")}
            bind:value={item.text}
          />
          <input
            name="points"
            aria-label={t("marks-field")}
            aria-invalid={parseSigned(item.points) === undefined}
            bind:value={item.points}
            onkeydown={onFieldKey({ enter: addItem })}
          />
          <IconButton icon="delete" label={t("remove")} onclick={() => draft.rubric.splice(index, 1)} />
        </div>
      {/each}
    </section>
  </div>
</Dialog>

<style>
  .form {
    gap: 14px;
  }

  .top {
    align-items: start;
  }

  section {
    gap: 6px;
    padding-top: 12px;
    border-top: 1px solid var(--rule);
  }

  [name="max"],
  [name="points"] {
    width: 60px;
    text-align: end;
  }
</style>
