<!-- @component A sheet of practice questions for each student, from the papers that the teacher allows. -->
<script lang="ts">
  import { call } from "../backend/client";
  import type { ClassMastery, Practice, PracticeChoice, PracticeFile } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import { Gradual } from "../controls/gradual.svelte";
  import { scrollable } from "../controls/scrolling";
  import Segments from "../controls/Segments.svelte";
  import { formatPercent, langOf, t } from "../i18n";
  import ExportList from "../shell/ExportList.svelte";
  import { follow } from "./following.svelte";

  let { schoolClass, mastery }: { schoolClass: number; mastery: ClassMastery } = $props();

  const LENGTHS = [3, 6, 9, 12];
  const FILES: PracticeFile[] = ["pdf", "word", "key"];

  const shown = { sheets: new Gradual(7), papers: new Gradual(20) };

  let choice = $state.raw<PracticeChoice>({ length: 6 });
  let exporting = $state(false);

  const students = $derived(shown.sheets.of(mastery.students).map(({ id }) => id));
  const practice = follow<Practice>(() =>
    call("get_practice", { class: schoolClass, choice: { ...choice, students } }),
  );

  function use(paper: number, used: boolean) {
    const before =
      choice.papers ?? practice.value?.papers.filter((own) => own.used).map(({ id }) => id) ?? [];
    choice = { ...choice, papers: [...before.filter((id) => id !== paper), ...(used ? [paper] : [])] };
  }
</script>

{#if practice.value}
  {const { papers, sheets, without_sheet: empty } = $derived(practice.value)}
  {const isBare = $derived(empty === mastery.students.length)}
  <div class="columns">
    <section class="scroll" {@attach scrollable}>
      {#if papers.length === 0}
        <p class="empty">{t("practice-no-papers")}</p>
      {:else if isBare}
        <p class="empty">{t("error-no-practice")}</p>
      {:else}
        <p class="note">{t("practice-note")}</p>
        <ul class="divided">
          {#each sheets as { student, questions }, place (student.id)}
            <li class="sheet" {@attach shown.sheets.at(place)}>
              <h2 title={student.number}>{student.name}</h2>
              <ol>
                {#each questions as question (question.id)}
                  {const source = $derived(
                    t("practice-source", { ...question, paper: question.paper_title }),
                  )}
                  <li class="row" title={`${source}\n${question.text}`}>
                    <span class="topic tag one-line">{question.topic}</span>
                    <span class="grow one-line" lang={langOf(question.text)}>{question.text}</span>
                    {#if question.missed}<span class="tag">{t("practice-missed")}</span>{/if}
                    <span class="note">
                      {t("practice-expected", { share: formatPercent(question.chance) })}
                    </span>
                  </li>
                {:else}
                  <li class="soft">{t("practice-nothing")}</li>
                {/each}
              </ol>
            </li>
          {/each}
        </ul>
      {/if}
    </section>
    <aside class="scroll stack">
      <button class="button primary" disabled={isBare} onclick={() => (exporting = true)}>
        {t("practice-export")}
      </button>
      <h2>{t("practice-length")}</h2>
      <Segments
        label={t("practice-length")}
        options={LENGTHS.map((length) => [length, String(length)])}
        value={choice.length}
        onchoose={(length) => (choice = { ...choice, length })}
      />
      <h2>{t("practice-papers")}</h2>
      {#each shown.papers.of(papers) as { id, title, questions, upcoming, used }, place (id)}
        <label class="row" {@attach shown.papers.at(place)}>
          <input
            type="checkbox"
            checked={used}
            onchange={({ currentTarget }) => use(id, currentTarget.checked)}
          />
          <span class="grow one-line" {title}>{title}</span>
          {#if upcoming}<span class="tag red">{t("practice-upcoming")}</span>{/if}
          <span class="note">{t("practice-usable", { count: questions })}</span>
        </label>
      {/each}
      <p class="note">{t("practice-usable-note")}</p>
    </aside>
  </div>
  {#if exporting}
    <Dialog title={t("practice-export")} dismiss={t("close")} wide onclose={() => (exporting = false)}>
      <ExportList
        kinds={FILES.map((kind) => ({
          kind,
          title: t(`practice-file-${kind}`),
          detail: t(`practice-file-${kind}-detail`),
        }))}
        cautions={{ "practice-without-sheet": empty }}
        write={(kind, folder) => call("export_practice", { class: schoolClass, choice, kind, folder })}
      />
    </Dialog>
  {/if}
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) 320px;
  }

  section {
    padding: 14px var(--gutter);
  }

  aside {
    gap: 6px;
    padding: 16px 18px;
    border-left: 1px solid var(--rule);
  }

  aside h2 {
    margin-top: 10px;
  }

  input {
    accent-color: var(--vermilion);
  }

  .sheet {
    display: grid;
    grid-template-columns: 110px minmax(0, 1fr);
    gap: 8px;
    padding: 10px 0;
  }

  ol {
    font-size: 13px;
    line-height: 1.8;
  }

  .topic {
    max-width: 30%;
    line-height: 1.6;
  }
</style>
