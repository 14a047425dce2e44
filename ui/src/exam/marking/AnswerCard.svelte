<!-- @component The answer in hand, its recording, the evidence for its suggestion, and the rest of its group. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Answer, QuestionAnswers, Student } from "../../bindings";
  import { Autosave } from "../../controls/autosave.svelte";
  import IconButton from "../../controls/IconButton.svelte";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { onFieldKey, onShortcut } from "../../controls/keys";
  import { scrollable } from "../../controls/scrolling";
  import { joinFacts, langOf, t } from "../../i18n";
  import { namesHidden } from "../../shell/remembered.svelte";
  import { pickRecordings } from "../recordings";
  import type { Desk } from "./desk.svelte";
  import Evidence from "./Evidence.svelte";
  import { highlight } from "./highlights";
  import Members from "./Members.svelte";
  import Player from "./Player.svelte";
  import SpeakerDialog from "./SpeakerDialog.svelte";
  import { lackOf } from "./stacks";

  type Props = { desk: Desk; answer: Answer; view: QuestionAnswers; students: Student[] };
  let { desk, answer, view, students }: Props = $props();

  /** Each save scores the answer again, so a short pause is not enough. */
  const SAVE_AFTER_MS = 2500;
  /** The card is made anew for each pupil, and saves as it goes. */
  const student = untrack(() => answer.student.id);
  const autosave = new Autosave((text) => desk.write(student, text), SAVE_AFTER_MS);

  let player = $state<Player>();
  let pointed = $state<number>();
  let choosingSpeaker = $state(false);

  const { recording, suggestion } = $derived(answer);
  const text = $derived(autosave.draft ?? answer.text);
  const found = $derived((text === answer.text && suggestion?.points) || []);
  /** Of a key or a single value, the suggestion says it all. */
  const isPlain = $derived(
    view.progress.marked_by === "key" || (view.progress.marked_by === "meaning" && found.length === 1),
  );
  const points = $derived(isPlain ? [] : found);
  const isEdited = $derived(!!recording && recording.heard !== null && recording.heard !== answer.text);

  const edit = () => (desk.typing = true);

  function finish() {
    desk.typing = false;
    void autosave.finish();
  }
</script>

<svelte:window onkeydown={onShortcut({ t: edit, p: () => player?.toggle() })} />

<article class="answer card grow">
  <header class="row">
    <h2 class="one-line">{namesHidden.value ? t("marking-anonymous") : answer.student.name}</h2>
    <span class="note grow one-line">
      {joinFacts(
        !namesHidden.value && answer.student.number,
        desk.stack.length > 1 && t("marking-and-others", { count: desk.stack.length - 1 }),
      )}
    </span>
    {#if desk.typing}
      <KeyButton label={t("done")} cap="Esc" look="small" onclick={finish} />
    {:else}
      {#if isEdited}
        <IconButton icon="undo" label={t("marking-as-heard")} onclick={() => desk.write(student, null)} />
      {/if}
      <IconButton icon="rename" label="{t('key-answer-text')} (T)" onclick={edit} />
      {#if !recording}
        <IconButton
          icon="voice"
          label={t("marking-add-recording")}
          onclick={() => pickRecordings(view.question.id, student)}
        />
      {:else}
        <IconButton icon="pupil" label={t("change-owner")} onclick={() => (choosingSpeaker = true)} />
        <IconButton
          icon="delete"
          label={t("marking-remove-recording")}
          onclick={() => desk.removeRecording(recording.id)}
        />
      {/if}
    {/if}
  </header>
  {#if recording}
    {#key recording.id}<Player recording={recording.id} text={answer.text} bind:this={player} />{/key}
  {/if}
  {#if desk.typing}
    <textarea
      class="text grow"
      spellcheck="false"
      aria-label={t("key-answer-text")}
      lang={langOf(text ?? "")}
      value={text ?? ""}
      oninput={(event) => autosave.type(event.currentTarget.value)}
      onkeydown={onFieldKey({ escape: finish, "mod+enter": finish, "mod+p": () => player?.toggle() })}
      onblur={() => autosave.finish()}
      {@attach (field) => field.focus()}></textarea>
  {:else}
    <div class="body grow scroll" {@attach scrollable}>
      {#if text}
        <p class="text" lang={langOf(text)} ondblclick={edit}>
          {#each highlight(text, points) as run, index (index)}<span
              class={[run.coverage, { pointed: run.points.includes(pointed ?? 0) }]}
              data-ends={points.length > 1 ? run.ends.join() || undefined : undefined}
            >
              {run.text}
            </span>{/each}
        </p>
      {:else}
        <p class="empty">{t(`marking-${lackOf(answer)}-detail`)}</p>
      {/if}
      {#if points.length > 0}<Evidence {points} onpoint={(point) => (pointed = point)} />{/if}
      {#if desk.stack.length > 1}<Members {desk} />{/if}
    </div>
  {/if}
</article>
{#if choosingSpeaker && recording}
  <SpeakerDialog
    {desk}
    {recording}
    owner={{ given: answer.student, whose: null, student }}
    {students}
    onclose={() => (choosingSpeaker = false)}
  />
{/if}

<style>
  article {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 0;
  }

  header {
    flex: none;
    gap: 0;
    height: 42px;
    padding: 0 10px 0 20px;
    border-bottom: 1px solid var(--rule);
  }

  h2 {
    margin-right: 8px;
  }

  .body {
    display: flex;
    flex-direction: column;
  }

  .text {
    padding: 14px 20px;
    font-size: 16px;
    line-height: 1.85;
    white-space: pre-wrap;
  }

  textarea {
    border: 0;
    border-radius: 0 0 10px 10px;
  }

  .covered {
    background: var(--highlight);
  }

  .partly {
    border-bottom: 2px dotted var(--soft-ink);
  }

  .contradicted {
    text-decoration: underline wavy var(--vermilion);
    text-underline-offset: 4px;
  }

  .pointed {
    background: var(--heat-2);
  }

  [data-ends]::after {
    content: attr(data-ends);
    padding: 0 2px;
    color: var(--soft-ink);
    font-size: 10.5px;
    line-height: 0;
    vertical-align: super;
  }
</style>
