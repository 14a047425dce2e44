<script lang="ts">
  import { call, inTurn } from "../../backend/client";
  import type { Assignment, Resemblance, Student, Submission } from "../../bindings";
  import IconButton from "../../controls/IconButton.svelte";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { isField, onShortcut } from "../../controls/keys";
  import { scrollable } from "../../controls/scrolling";
  import Segments from "../../controls/Segments.svelte";
  import { fileName, formatPercent, joinFacts, t } from "../../i18n";
  import OwnerDialog from "../../roster/OwnerDialog.svelte";
  import { remove } from "../../shell/items.svelte";
  import type { Review } from "../review.svelte";
  import EssayText from "./EssayText.svelte";
  import Photos from "./Photos.svelte";
  import TextEditor from "./TextEditor.svelte";

  type Props = {
    submission: Submission;
    work: Assignment;
    students: Student[];
    resemblance?: Resemblance;
    review: Review;
  };
  let { submission, work, students, resemblance, review }: Props = $props();

  let corrected = $state(false);
  let choosingOwner = $state(false);
  let zoomed = $state(false);
  let scroller = $state<HTMLElement>();

  const { summary, whose, photos } = $derived(submission);
  const english = $derived(summary.marking.state === "not-chinese");
  const twin = $derived(work.submissions.find(({ id }) => id === resemblance?.other));
  const showsText = $derived(review.typing || (submission.text !== "" && !zoomed));

  const chooseOwner = () => (choosingOwner = true);
  const type = () => (review.typing = true);
  const zoom = () => (zoomed = !zoomed && photos.length > 0);
  const page = (direction: number) => () =>
    scroller?.scrollBy({ top: direction * scroller.clientHeight * 0.8 });
</script>

<svelte:window
  onkeydown={onShortcut({
    w: chooseOwner,
    t: type,
    z: zoom,
    v: () => (corrected = !corrected),
    pagedown: page(1),
    pageup: page(-1),
  })}
/>

<article class="card grow">
  <header class="row">
    <h2 class="one-line" title={submission.source}>{summary.name}</h2>
    <span class="note grow one-line">
      {joinFacts(
        summary.number,
        summary.length > 0 && t(english ? "word-count" : "character-count", { count: summary.length }),
      )}
    </span>
    {#if !review.typing}
      {#if summary.accepted > 0 || corrected}
        <Segments
          label={t("essay-view")}
          options={[
            [false, t("view-marked")],
            [true, t("view-corrected")],
          ]}
          value={corrected}
          onchoose={(chosen) => (corrected = chosen)}
        />
      {/if}
      <span class="row tools">
        <IconButton icon="pupil" label={t("change-owner")} onclick={chooseOwner} />
        <IconButton icon="rename" label={t("edit-text")} onclick={type} />
        <IconButton
          icon="delete"
          label={t("delete-item", summary)}
          onclick={() => remove({ kind: "submission", id: summary.id }, summary.name)}
        />
      </span>
    {/if}
  </header>
  {#if whose}
    <p class="remark whose row">
      <span class="grow">
        {t(`whose-${whose.doubt}`)} <span class="note">{fileName(submission.source)}</span>
      </span>
      <KeyButton label={t("whose-is-it")} cap="W" look="small" onclick={chooseOwner} />
    </p>
  {/if}
  {#if resemblance && twin}
    <p class="remark resembles row">
      <span class="grow">{t("resembles", { name: twin.name, share: formatPercent(resemblance.share) })}</span>
      <button class="button small" onclick={() => review.open(twin.id)}>{t("open-other")}</button>
    </p>
  {/if}
  <div class="pages grow">
    {#if photos.length > 0}
      <div
        class="grow scroll"
        {@attach scrollable}
        {@attach (node) => void (!showsText && (scroller = node))}
      >
        <Photos submission={summary.id} {photos} onclick={zoom} />
      </div>
    {/if}
    {#if review.typing}
      <TextEditor {submission} ondone={() => (review.typing = false)} />
    {:else if showsText}
      <!-- It takes the keyboard, so that Space scrolls it. -->
      <div
        class="text grow scroll"
        {@attach scrollable}
        {@attach (node) => {
          scroller = node;
          if (!isField(document.activeElement)) node.focus({ preventScroll: true });
        }}
      >
        <EssayText {submission} {review} corrected={corrected && !review.selection} {english} />
        {#if summary.marking.state === "marked"}
          <p class="note model">{t("suggested-by", summary.marking)}</p>
        {/if}
      </div>
    {/if}
  </div>
</article>
{#if choosingOwner}
  <OwnerDialog
    title={t("whose-is-it")}
    work={{
      source: submission.source,
      given: { number: summary.number, name: summary.name },
      whose,
      student: summary.student,
    }}
    onchoose={(owner) => inTurn(() => call("choose_owner", { submission: summary.id, owner }))}
    {students}
    missing={work.missing}
    onclose={() => (choosingOwner = false)}
  />
{/if}

<style>
  article {
    display: flex;
    flex-direction: column;
    min-height: 0;
    margin: 16px;
    padding: 0;
    overflow: hidden;
  }

  header {
    flex: none;
    height: 48px;
    padding: 0 10px 0 var(--gutter);
    border-bottom: 1px solid var(--rule);
  }

  h2 {
    font-size: 16px;
  }

  .tools {
    gap: 0;
  }

  .remark {
    padding: 6px 12px 6px var(--gutter);
    background: var(--vermilion-wash);
    font-size: 13px;
  }

  .pages {
    display: flex;
    min-height: 0;
  }

  .pages > :global(*) {
    flex: 1 1 50%;
  }

  .text {
    padding: 0 var(--gutter) 16px;
  }

  /* It has the keyboard nearly all the time, so its ring is a quiet one. */
  .text:focus-visible {
    outline: 1px solid var(--edge);
    outline-offset: -1px;
  }

  .model {
    margin-top: 16px;
    text-align: center;
  }

  /* The name needs the room. V still changes the view. */
  @media (width < 1120px) {
    header :global([role="group"]) {
      display: none;
    }
  }
</style>
