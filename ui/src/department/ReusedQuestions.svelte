<!-- @component Pairs of papers that share questions, and each such question in all its uses. -->
<script lang="ts">
  import { call } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import type { DepartmentPaper, PaperOverlap } from "../bindings";
  import { Gradual } from "../controls/gradual.svelte";
  import { scrollable } from "../controls/scrolling";
  import { formatPercent, langOf, t } from "../i18n";
  import PaperLink from "./PaperLink.svelte";
  import { describeFiling, viewing } from "./view.svelte";

  let { papers }: { papers: DepartmentPaper[] } = $props();

  const shown = { pairs: new Gradual(8), questions: new Gradual(5) };

  const reuse = new Live(
    () => call("get_reuse", { filter: viewing.filter }),
    ({ event }) => event === "workspace",
  ).follow();
  $effect(() => void (viewing.filter && reuse.refresh()));

  let chosen = $state.raw<PaperOverlap>();

  const byId = $derived(new Map(papers.map((paper) => [paper.id, paper])));
  const overlaps = $derived(reuse.value?.overlaps ?? []);
  const pair = $derived(
    overlaps.find(({ paper, earlier }) => paper === chosen?.paper && earlier === chosen.earlier),
  );
  const all = $derived(reuse.value?.questions ?? []);
  const questions = $derived.by(() => {
    if (!pair) return all;
    const both = [pair.paper, pair.earlier];
    return all.filter((uses) => both.every((id) => uses.some(({ paper }) => paper === id)));
  });
</script>

{#snippet name(id: number)}
  {const paper = $derived(byId.get(id))}
  {#if paper}
    <span class="one-line">{paper.title}</span>
    <span class="note one-line">{describeFiling(paper.filing)}</span>
  {/if}
{/snippet}

{#if all.length > 0}
  <div class="columns">
    <section class="pairs scroll">
      <button class="entry" aria-current={!pair} onclick={() => (chosen = undefined)}>
        {t("reuse-all", { count: all.length })}
      </button>
      {#each shown.pairs.of(overlaps) as overlap, place (`${overlap.paper} ${overlap.earlier}`)}
        <button
          class="entry pair"
          aria-current={overlap === pair}
          onclick={() => (chosen = overlap)}
          {@attach shown.pairs.at(place)}
        >
          {@render name(overlap.paper)}
          <strong>
            {t("reuse-overlap", { share: formatPercent(overlap.share), count: overlap.questions })}
          </strong>
          {@render name(overlap.earlier)}
        </button>
      {/each}
    </section>
    <section class="questions scroll stack">
      {#each shown.questions.of(questions) as uses, place (uses[0]?.question)}
        <ul class="card divided" {@attach shown.questions.at(place)}>
          {#each uses as used, index (used.question)}
            {#if !pair || index === 0 || [pair.paper, pair.earlier].includes(used.paper)}
              <li>
                <div class="row">
                  <div class="grow"><PaperLink paper={byId.get(used.paper)} /></div>
                  <span class="tag">{t("reuse-number", { number: used.number })}</span>
                  <span class={["tag", { red: index > 0 }]}>
                    {t(`likeness-${index > 0 ? used.likeness : "first"}`)}
                  </span>
                </div>
                {#if index === 0 || used.likeness !== "same"}
                  <p class="scroll" lang={langOf(used.text)} {@attach scrollable}>{used.text}</p>
                {/if}
              </li>
            {/if}
          {/each}
        </ul>
      {/each}
    </section>
  </div>
{:else if reuse.value}
  <p class="empty">{t("no-reuse")}</p>
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    font-size: 13px;
  }

  section {
    padding: 12px 14px;
  }

  .pairs {
    border-right: 1px solid var(--rule);
  }

  .pair {
    display: grid;
    gap: 0;
    margin-top: 6px;
    padding-block: 8px;
    border: 1px solid var(--rule);
    line-height: 1.45;
  }

  strong {
    margin: 3px 0;
    color: var(--vermilion);
    font-weight: 500;
  }

  .card {
    flex: none;
    padding: 0 14px;
  }

  li {
    padding: 8px 0;
  }

  li p {
    max-height: 9.6em;
    margin-top: 4px;
    padding-left: 10px;
    border-left: 2px solid var(--rule);
    white-space: pre-wrap;
  }
</style>
