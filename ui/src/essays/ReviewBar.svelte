<script lang="ts">
  import type { Submission } from "../bindings";
  import { onShortcut } from "../controls/keys";
  import { formatPercent, t } from "../i18n";
  import type { Review } from "./review.svelte";

  let { submission, review, ids }: { submission: Submission; review: Review; ids: number[] } = $props();

  const FAULT_KEYS = { 错别字错误: "fault-wrong-character" };

  const { summary, edits } = $derived(submission);
  const current = $derived(edits[review.cursor ?? -1]);

  const moves = $derived([
    {
      key: "arrowleft",
      cap: "←",
      name: "previous-mark",
      run: () => review.moveMark(-1),
      can: edits.length > 0,
    },
    { key: "arrowright", cap: "→", name: "next-mark", run: () => review.moveMark(1), can: edits.length > 0 },
    {
      key: "arrowup",
      cap: "↑",
      name: "previous-essay",
      run: () => review.moveEssay(ids, -1),
      can: summary.id !== ids[0],
    },
    {
      key: "arrowdown",
      cap: "↓",
      name: "next-essay",
      run: () => review.moveEssay(ids, 1),
      can: summary.id !== ids.at(-1),
    },
  ]);
  const accept = () => review.decide("accepted");
  const reject = () => review.decide("rejected");
  const reopen = () => review.decide(null);
  const shortcuts = $derived({
    a: accept,
    r: reject,
    ...Object.fromEntries(moves.map(({ key, run }) => [key, run])),
  });
</script>

<svelte:window onkeydown={onShortcut(shortcuts)} />

<footer class="review">
  <div class="row mark" aria-live="polite">
    {#if current}
      {const { start, end, replacement, fine, confidence } = $derived(current.edit)}
      <span class="change" lang="zh-CN">
        {[...submission.text].slice(start, end).join("")} <span class="soft">→</span>
        <span class="red">{replacement}</span>
      </span>
      <span class="note grow one-line">
        {t("mark-position", { position: (review.cursor ?? 0) + 1, count: edits.length })} · {t(
          FAULT_KEYS[fine],
        )} ·
        {t("confidence", { confidence: formatPercent(confidence) })}
      </span>
      {#if current.verdict}
        <span class="tag">{t(`verdict-${current.verdict}`)}</span>
        <button class="button quiet" onclick={reopen}>{t("reopen")}</button>
      {/if}
      <button class="button" onclick={reject}>{t("reject")}<kbd>R</kbd></button>
      <button class="button primary" onclick={accept}>{t("accept")}<kbd>A</kbd></button>
    {:else if summary.marking.state !== "marked"}
      <span class="soft">{t(`essay-${summary.marking.state}`)}</span>
    {:else}
      <span class="soft">{t(edits.length > 0 ? "essay-settled" : "essay-clean", summary)}</span>
    {/if}
  </div>
  <div class="row wrap moves">
    {#each moves as { key, cap, name, run, can } (key)}
      <button class="button quiet small" disabled={!can} onclick={run}><kbd>{cap}</kbd>{t(name)}</button>
    {/each}
  </div>
</footer>

<style>
  footer {
    padding: 8px var(--gutter) 6px;
    border-top: 1px solid var(--rule);
  }

  .mark {
    min-height: 40px;
  }

  .change {
    flex: none;
    margin-right: 8px;
    font: 22px / 1.4 var(--serif);
  }

  .moves {
    gap: 4px;
    margin-left: -8px;
  }
</style>
