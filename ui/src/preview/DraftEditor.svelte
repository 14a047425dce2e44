<script lang="ts">
  import type { Paper, Place, Section } from "../bindings";
  import { t } from "../i18n";
  import DraftQuestion from "./DraftQuestion.svelte";
  import type { Draft } from "./drafts.svelte";
  import { changeSection, renumber, samePlace } from "./editing";
  import MarksField from "./MarksField.svelte";

  let { draft }: { draft: Draft } = $props();

  const editPaper = (change: Partial<Paper>) => draft.change({ ...draft.paper, ...change }, "paper");

  function editSection(index: number, change: Partial<Section>) {
    draft.change(changeSection(draft.paper, index, change), `section ${index}`);
  }

  const doubtsAt = (place: Place) =>
    draft.check.doubts.filter((doubt) => "place" in doubt && samePlace(doubt.place, place));
</script>

<div class="draft scroll">
  <div class="row">
    <input
      class="grow heading title"
      aria-label={t("paper-title")}
      placeholder={t("paper-title")}
      value={draft.paper.title}
      oninput={(event) => editPaper({ title: event.currentTarget.value })}
    />
    <button class="button quiet small" onclick={() => draft.change(renumber(draft.paper))}>
      {t("renumber")}
    </button>
    <MarksField
      label={t("full-marks")}
      value={draft.paper.stated_marks}
      onedit={(stated_marks) => editPaper({ stated_marks })}
    />
  </div>
  {#each draft.paper.sections as section, index (index)}
    <section>
      <div class="row">
        <input
          class="grow heading"
          aria-label={t("section-title")}
          placeholder={t("section-title")}
          value={section.title}
          oninput={(event) => editSection(index, { title: event.currentTarget.value })}
        />
        <MarksField
          label={t("section-marks")}
          value={section.stated_marks}
          onedit={(stated_marks) => editSection(index, { stated_marks })}
        />
      </div>
      <ol class="divided">
        {#each section.questions as question, position (position)}
          {const place = $derived({ section: index, question: position })}
          <DraftQuestion
            {draft}
            {question}
            {place}
            doubts={doubtsAt(place)}
            passageShown={question.passage === section.questions[position - 1]?.passage}
          />
        {/each}
      </ol>
    </section>
  {:else}
    <p class="empty">{t("no-questions-left")}</p>
  {/each}
</div>

<style>
  .draft {
    padding: 18px var(--gutter) 48px;
  }

  section {
    margin-top: 18px;
  }

  ol {
    margin-top: 8px;
    border: 1px solid var(--rule);
    border-radius: 10px;
    background: var(--sheet);
  }

  .heading {
    margin-left: -10px;
    font-weight: 700;
    text-overflow: ellipsis;
  }

  .heading:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }

  .title {
    font: 700 18px / 1.6 var(--serif);
  }
</style>
