<!-- @component Other wordings of a sentence. The one that she takes becomes marks of her own. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { isAppError } from "../../backend/client";
  import Hints from "../../controls/Hints.svelte";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { onShortcut } from "../../controls/keys";
  import { revealWhen } from "../../controls/scrolling";
  import { describeError, joinFacts, t } from "../../i18n";
  import { navigation } from "../../shell/navigation.svelte";
  import Change from "../Change.svelte";
  import { passage } from "../changes";
  import { faultName } from "../faults";
  import type { Review, Rewording } from "../review.svelte";
  import { Wordings } from "../wordings.svelte";

  type Props = { submission: number; writing: Rewording; review: Review; oncancel: () => unknown };
  let { submission, writing, review, oncancel }: Props = $props();

  const search = untrack(() => new Wordings(submission, writing.sentence, writing.span.start));
  $effect(() => () => void search.close());

  let chosen = $state(0);

  const wordings = $derived(search.found?.wordings ?? []);
  const lacksModel = $derived(
    isAppError(search.failure) &&
      ["not-chinese-bart", "model-missing", "model-damaged", "model-file-damaged"].includes(
        search.failure.code,
      ),
  );

  const turn = (offset: number) => () =>
    (chosen = (chosen + offset + wordings.length) % wordings.length || 0);
  const move = (offset: number) => () => review.moveSentence(offset);
  const take = () => {
    const wording = wordings[chosen];
    if (wording) void review.takeWording(submission, wording.edits);
  };
</script>

<svelte:window
  onkeydown={onShortcut({
    arrowup: turn(-1),
    arrowdown: turn(1),
    arrowleft: move(-1),
    arrowright: move(1),
    enter: take,
    a: take,
  })}
/>

<section class="wordings grow" aria-label={t("other-wordings")}>
  <header class="row">
    <h2>{t("other-wordings")}</h2>
    <span class="note grow one-line">
      {joinFacts(
        t("sentence-place", { number: writing.sentence + 1, count: writing.sentences.length }),
        search.found && t("suggested-by", search.found),
      )}
    </span>
  </header>
  <div class="found scroll" aria-live="polite">
    {#if search.failure}
      <p class="soft" role="alert">{describeError(search.failure)}</p>
    {:else if !search.found}
      <p class="soft">{t("finding-wordings")}</p>
    {:else if search.found.seems_right}
      <p class="soft">{t("sentence-seems-right")}</p>
    {:else if wordings.length === 0}
      <p class="soft">{t("no-wording")} {t("wordings-keep")}</p>
    {/if}
    {#each wordings as { text, edits }, index (text)}
      <button
        class="wording"
        tabindex="-1"
        aria-current={index === chosen}
        onclick={() => (chosen = index)}
        ondblclick={take}
        {@attach revealWhen(index === chosen)}
      >
        <span class="sentence" lang="zh-CN">{text}</span>
        {#each edits as edit (edit.start)}
          <span>
            <Change written={passage(review.text, edit)} replacement={edit.replacement} />
            <span class="note">{faultName(edit.fine)}</span>
          </span>
        {/each}
      </button>
    {/each}
  </div>
  <div class="row">
    <div class="grow">
      <Hints
        hints={[
          ["↑ ↓", "hint-wordings", turn(1)],
          ["← →", "hint-sentences", move(1)],
        ]}
      />
    </div>
    <KeyButton label={t("close")} cap="Esc" onclick={oncancel} />
    {#if lacksModel}
      <button class="button primary" onclick={() => navigation.go({ kind: "settings", tab: "models" })}>
        {t("choose-rewriter")}
      </button>
    {:else}
      <KeyButton
        label={t("take-wording")}
        cap="↵"
        look="primary"
        disabled={wordings.length === 0}
        onclick={take}
      />
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 4px 0;
  }

  /* Its height is fixed, so that the essay does not jump when the wordings come. */
  .found {
    height: 132px;
  }

  .wording {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 16px;
    width: 100%;
    padding: 4px 10px;
    border-left: 2px solid transparent;
    text-align: start;
  }

  .wording[aria-current="true"] {
    border-color: var(--vermilion);
    background: var(--vermilion-wash);
  }

  .sentence {
    flex-grow: 1;
    font: 17px / 1.7 var(--serif);
  }
</style>
