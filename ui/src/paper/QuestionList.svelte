<script lang="ts">
  import type { PaperView } from "../bindings";
  import { Gradual } from "../controls/gradual.svelte";
  import { listKeys } from "../controls/key-sheet.svelte";
  import { onShortcut } from "../controls/keys";
  import Segments from "../controls/Segments.svelte";
  import { joinFacts, t } from "../i18n";
  import type { Labelling } from "./labelling.svelte";
  import { LEVELS } from "./labels";
  import { type Filter, questionsOf, type Region, tellingSections } from "./listing";
  import QuestionRow from "./QuestionRow.svelte";

  let { labelling, view }: { labelling: Labelling; view: PaperView } = $props();

  listKeys({ labels: { "↑ ↓": "questions", "1 – 6": "level", Tab: "other-labels", C: "confirm" } });

  const shown = new Gradual(10);

  const questions = $derived(new Map(questionsOf(view).map((question) => [question.id, question])));
  const sections = $derived(tellingSections(view));
  const filter = $derived(labelling.filter);
  const filters: [Filter, string][] = $derived([
    ["review", t("filter-review", { count: view.review.length })],
    ["all", t("filter-all", { count: questions.size })],
  ]);
  const place = $derived(labelling.listed.indexOf(labelling.current ?? NaN));
  const unconfirmed = $derived(new Set(view.review));
  const confirmable = $derived(labelling.listed.filter((id) => unconfirmed.has(id)).length);

  function regionName({ cognitive, knowledge }: Region): string {
    return joinFacts(cognitive && t(`cognitive-${cognitive}`), knowledge && t(`knowledge-${knowledge}`));
  }

  const onkeydown = onShortcut({
    arrowdown: () => labelling.move(1),
    arrowup: () => labelling.move(-1),
    c: () => labelling.confirm(),
    ...Object.fromEntries(
      LEVELS.map((cognitive, index) => [index + 1, () => labelling.choose({ cognitive })]),
    ),
  });
</script>

<svelte:window {onkeydown} />

<section class="questions">
  <header class="row wrap">
    <Segments
      label={t("questions")}
      options={filters}
      value={filter}
      onchoose={(next) => labelling.show(next)}
    />
    <span class="grow"></span>
    {#if confirmable > 1}
      <button class="button small" onclick={() => labelling.confirmListed()}>
        {t("confirm-listed", { count: confirmable })}
      </button>
    {/if}
  </header>
  {#if typeof filter === "object"}<h2>{regionName(filter)}</h2>{/if}
  <ol class="grow scroll">
    {#each shown.of(labelling.listed, place) as id, index (id)}
      {const question = $derived(questions.get(id))}
      {#if question}
        <QuestionRow
          paper={view.paper.id}
          {question}
          section={sections.get(id)}
          {labelling}
          pictures={view.paper.pictures}
          open={id === labelling.current}
          {@attach shown.at(index)}
        />
      {/if}
    {:else}
      <li class="empty">
        {t(filter === "review" && view.heatmap.unlabelled.length === 0 ? "review-done" : "no-questions-here")}
      </li>
    {/each}
  </ol>
  <footer class="row note">
    <kbd>↑</kbd><kbd>↓</kbd><span>{t("hint-questions")}</span>
    <kbd>1</kbd>–<kbd>6</kbd><span>{t("dimension-cognitive")}</span>
    <kbd>C</kbd><span>{t("confirm")}</span>
  </footer>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--rule);
  }

  header {
    padding: 14px 16px 10px;
  }

  h2 {
    padding: 0 16px 8px;
  }

  ol {
    padding: 0 12px 12px;
  }

  footer {
    gap: 4px;
    padding: 8px 16px;
    border-top: 1px solid var(--rule);
  }

  footer span {
    margin: 0 14px 0 2px;
  }
</style>
