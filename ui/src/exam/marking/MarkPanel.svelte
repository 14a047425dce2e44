<!-- @component The mark for the answers in hand, and each way of giving it. -->
<script lang="ts">
  import type { QuestionAnswers } from "../../bindings";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { onShortcut, type Shortcuts } from "../../controls/keys";
  import { formatPercent, t } from "../../i18n";
  import MarkHistory from "../../safety/MarkHistory.svelte";
  import { namesHidden } from "../../shell/remembered.svelte";
  import AcceptMany from "./AcceptMany.svelte";
  import type { Desk } from "./desk.svelte";
  import MarkField from "./MarkField.svelte";
  import References from "./References.svelte";
  import RubricItems from "./RubricItems.svelte";
  import { isDoubtful, markRange } from "./stacks";

  let { desk, view, onscheme }: { desk: Desk; view: QuestionAnswers; onscheme: () => void } = $props();

  let field = $state<MarkField>();

  const { max, scheme } = $derived(view.question);
  const offers = $derived(desk.stack.flatMap(({ suggestion }) => suggestion ?? []));
  const suggested = $derived(markRange(desk.stack.map(({ suggestion }) => suggestion?.mark)));
  const confidence = $derived(Math.min(...offers.map(({ confidence }) => confidence)));
  const origin = $derived(desk.answer?.given?.origin);
  const canAccept = $derived(suggested !== undefined && origin !== "typed" && origin !== "rubric");

  const give = (mark: number | null) => () => mark !== null && desk.decide({ kind: "points", mark });
  const accept = () => canAccept && desk.decide({ kind: "accept" });

  /** Digits apply the rubric's items. Where there are none, they begin a mark. */
  const digits = $derived<Shortcuts>(
    Object.fromEntries(
      scheme.rubric.length > 0
        ? scheme.rubric.slice(0, 9).map(({ id }, index) => [index + 1, () => desk.toggle(id)])
        : [..."0123456789."].map((digit) => [digit, () => field?.begin(digit)]),
    ),
  );
  const shortcuts = $derived<Shortcuts>(
    field
      ? { ...digits, a: accept, f: give(max), z: give(0), u: () => desk.clear(), g: () => field?.begin() }
      : {},
  );
</script>

<svelte:window onkeydown={onShortcut(shortcuts)} />

<aside class="panel scroll stack">
  {#if max === null}
    <p class="soft">{t("marking-no-max")}</p>
  {:else if desk.answer}
    <div class="row">
      <div class="grow">
        <h2>{t("marking-mark")} <kbd>G</kbd></h2>
        <p class="note one-line origin">{origin ? t(`mark-origin-${origin}`) : t("unmarked")}</p>
      </div>
      <MarkHistory
        of={{ kind: "answer", question: view.question.id, student: desk.answer.student.id }}
        name={namesHidden.value ? t("marking-question", view.question) : desk.answer.student.name}
      />
      <MarkField {desk} maximum={max} bind:this={field} />
    </div>
    <div class="row quick">
      <KeyButton label={t("marking-full")} cap="F" look="small" onclick={give(max)} />
      <KeyButton label={t("marking-zero")} cap="Z" look="small" onclick={give(0)} />
      <KeyButton
        label={t("marking-clear")}
        cap="U"
        look="small"
        disabled={!origin}
        onclick={() => desk.clear()}
      />
    </div>
    {#if view.progress.marked_by}
      <div class={["offer row", { doubtful: desk.stack.some(isDoubtful) }]}>
        {#if suggested === undefined}
          <p class="note">{t("marking-no-suggestion")}</p>
        {:else}
          <div class="grow">
            <p>{t(desk.answer.disputed ? "marking-disputed" : "marking-suggested", { mark: suggested })}</p>
            <p class="note">{t("confidence", { confidence: formatPercent(confidence) })}</p>
          </div>
          <KeyButton
            label={t("accept")}
            cap="A"
            look="primary small"
            disabled={!canAccept}
            onclick={accept}
          />
        {/if}
      </div>
    {/if}
    <RubricItems {desk} rubric={scheme.rubric} />
  {/if}
  <References {desk} {view} {onscheme} />
  <AcceptMany {desk} {view} />
</aside>

<style>
  aside {
    grid-area: panel;
    padding: 12px 16px;
    border-left: 1px solid var(--rule);
  }

  .quick {
    gap: 5px;
  }

  .quick > :global(button) {
    flex: 1;
    gap: 4px;
    padding: 0 4px;
  }

  .offer {
    flex: none;
    min-height: 56px;
    padding: 4px 10px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    line-height: 1.45;
  }

  .doubtful {
    border-color: var(--vermilion);
  }
</style>
