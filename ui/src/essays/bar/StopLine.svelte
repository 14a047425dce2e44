<!-- @component What is in hand, and what can be done with it. -->
<script lang="ts">
  import type { Submission } from "../../bindings";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { formatPercent, joinFacts, langOf, t } from "../../i18n";
  import Change from "../Change.svelte";
  import { passage } from "../changes";
  import { faultExplanation, faultName } from "../faults";
  import type { Review } from "../review.svelte";

  let { submission, review }: { submission: Submission; review: Review } = $props();

  const { summary, text } = $derived(submission);
  const stop = $derived(review.current);
  const hers = $derived(!!stop?.note || !!stop?.reviewed?.own);

  function standing(): string {
    if (summary.finished) return t("essay-finished");
    if (summary.undecided > 0) return t("undecided-count", { count: summary.undecided });
    if (summary.marking.state !== "marked") return t(`essay-${summary.marking.state}`);
    return t(submission.edits.length > 0 ? "essay-settled" : "essay-clean", summary);
  }
</script>

{#if review.selected}
  <span class="grow one-line large" lang={langOf(text)}>{passage(text, review.selected)}</span>
  <KeyButton label={t("never-mark")} cap="D" look="quiet" onclick={() => review.write("word")} />
  <KeyButton label={t("add-note")} cap="C" onclick={() => review.write("note")} />
  <KeyButton label={t("add-mark")} cap="E" look="primary" onclick={() => review.write()} />
{:else if stop}
  {#if stop.reviewed}
    {const { edit, verdict } = $derived(stop.reviewed)}
    <span class="change one-line large">
      <Change written={passage(text, stop)} replacement={edit.replacement} />
    </span>
    <div class="grow">
      <p class="one-line">
        <strong>{faultName(edit.fine)}</strong>
        <span class="note">
          {joinFacts(
            `${review.stops.indexOf(stop) + 1} / ${review.stops.length}`,
            hers && t("own-mark"),
            !hers && verdict && t(`verdict-${verdict}`),
            !verdict && t("confidence", { confidence: formatPercent(edit.confidence) }),
          )}
        </span>
      </p>
      <p class="note one-line" title={faultExplanation(edit.fine)}>{faultExplanation(edit.fine)}</p>
    </div>
  {:else}
    <span class="grow two-lines">{stop.note?.text}</span>
  {/if}
  {#if hers || stop.reviewed?.verdict}
    <KeyButton
      label={t(hers ? "remove" : "reopen")}
      cap="U"
      look="quiet"
      onclick={() => review.decide(null)}
    />
  {/if}
  <KeyButton label={t("reword")} cap="E" onclick={() => review.write()} />
  {#if !hers && stop.reviewed?.verdict !== "rejected"}
    <KeyButton label={t("reject")} cap="R" onclick={() => review.decide("rejected")} />
  {/if}
  {#if !hers && stop.reviewed?.verdict !== "accepted"}
    <KeyButton label={t("accept")} cap="A" look="primary" onclick={() => review.decide("accepted")} />
  {/if}
{:else}
  <span class="soft grow">{standing()}</span>
{/if}

<style>
  .large {
    font: 19px / 1.8 var(--serif);
  }

  .change {
    flex: none;
    max-width: 28%;
    margin-right: 8px;
  }

  strong {
    margin-right: 4px;
  }

  p {
    line-height: 1.45;
  }
</style>
