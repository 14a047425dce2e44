<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Attachment } from "svelte/attachments";
  import type { Course, Item } from "../bindings";
  import { Gradual } from "../controls/gradual.svelte";
  import Icon from "../controls/Icon.svelte";
  import { newExam } from "../exam/creating.svelte";
  import { examFacts } from "../exam/summary";
  import { joinFacts, t } from "../i18n";
  import { intake } from "../intake/intake.svelte";
  import MissingModels from "../settings/MissingModels.svelte";
  import ItemActions from "./ItemActions.svelte";
  import { newClass } from "./items.svelte";
  import { navigation } from "./navigation.svelte";
  import PageHeader from "./PageHeader.svelte";

  let { course }: { course: Course } = $props();

  const shown = { papers: new Gradual(20), exams: new Gradual(20), assignments: new Gradual(20) };

  const className = (id: number) => course.classes.find((schoolClass) => schoolClass.id === id)?.name;
</script>

{#snippet shelf(subject: "paper" | "exam" | "essays", empty: boolean, list: Snippet, actions: Snippet)}
  <section class="card stack">
    <h2 class="row"><span class="row red"><Icon name={subject} /></span>{t(`shelf-${subject}`)}</h2>
    {#if empty}
      <div class="empty grow">
        <p class="invitation">{t(`drop-${subject}-here`)}</p>
        <p class="note">{t(`formats-${subject}`)}</p>
      </div>
    {:else}
      <ul class="listed divided grow">{@render list()}</ul>
    {/if}
    <div class="row wrap">{@render actions()}</div>
  </section>
{/snippet}

{#snippet line(item: Item, title: string, facts: Parameters<typeof joinFacts>, watch: Attachment | false)}
  <li class="row" {@attach watch}>
    <button class="entry grow" onclick={() => navigation.reveal(item)}>
      <span class="grow">
        <span class="line one-line">{title}</span>
        <span class="line note">{joinFacts(...facts)}</span>
      </span>
    </button>
    <ItemActions {item} name={title} />
  </li>
{/snippet}

{#snippet papers()}
  {#each shown.papers.of(course.papers) as { id, title, questions, waiting }, place (id)}
    {@render line(
      { kind: "paper", id },
      title,
      [t("question-count", { count: questions }), waiting > 0 && t("questions-waiting", { count: waiting })],
      shown.papers.at(place),
    )}
  {/each}
{/snippet}

{#snippet paperActions()}
  <button class="button" onclick={() => intake.pick("papers")}>
    <Icon name="add" />{t("choose-papers")}
  </button>
  <button class="button" onclick={() => (intake.pasting = true)}>{t("paste-text")}</button>
{/snippet}

{#snippet exams()}
  {#each shown.exams.of(course.exams) as exam, place (exam.id)}
    {@render line({ kind: "exam", id: exam.id }, exam.title, examFacts(exam), shown.exams.at(place))}
  {/each}
{/snippet}

{#snippet examActions()}
  <button class="button" onclick={() => intake.pick("sheet")}><Icon name="add" />{t("choose-sheet")}</button>
  <button class="button" onclick={() => newExam()}>{t("exam-new")}</button>
{/snippet}

{#snippet assignments()}
  {#each shown.assignments.of(course.assignments) as assignment, place (assignment.id)}
    {@render line(
      { kind: "assignment", id: assignment.id },
      assignment.title,
      [
        className(assignment.class),
        t("essay-count", { count: assignment.submissions }),
        assignment.waiting > 0 && t("essays-waiting", { count: assignment.waiting }),
      ],
      shown.assignments.at(place),
    )}
  {/each}
{/snippet}

{#snippet essayActions()}
  <button class="button" onclick={() => intake.pick("essays", { folder: true })}>
    <Icon name="folder" />{t("choose-folder")}
  </button>
  <button class="button" onclick={() => intake.pick("essays")}>{t("choose-files")}</button>
{/snippet}

<PageHeader title={course.name} facts={[t("drop-anywhere")]} item={{ kind: "course", id: course.id }} />
<div class="page grow scroll stack">
  <MissingModels />
  <div class="shelves">
    {@render shelf("paper", course.papers.length === 0, papers, paperActions)}
    {@render shelf("exam", course.exams.length === 0, exams, examActions)}
    {@render shelf("essays", course.assignments.length === 0, assignments, essayActions)}
  </div>
  <section class="card">
    <header class="row">
      <h2 class="grow">{t("classes")}</h2>
      <button class="button quiet small" onclick={() => newClass(course.id)}>
        <Icon name="add" />{t("new-class")}
      </button>
    </header>
    <ul class="divided">
      {#each course.classes as { id, name, students } (id)}
        <li class="row">
          <span class="one-line">{name}</span>
          <span class="note grow">{t("student-count", { count: students.length })}</span>
          <button class="button small" onclick={() => navigation.go({ kind: "mastery", id })}>
            {t("class-mastery")}
          </button>
          <button class="button small" onclick={() => (intake.roster = id)}>{t("roster")}</button>
          <ItemActions item={{ kind: "class", id }} {name} />
        </li>
      {:else}
        <li class="note">{t("no-classes")}</li>
      {/each}
    </ul>
  </section>
</div>

<style>
  .page {
    gap: 16px;
    padding: var(--gutter);
  }

  .shelves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(320px, 1fr));
    gap: 16px;
  }

  .empty {
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }

  .listed {
    max-height: 60vh;
    margin: 0 -10px;
    padding: 0 10px;
    overflow-y: auto;
  }

  .invitation {
    margin-bottom: 4px;
    color: var(--ink);
    font-size: 15px;
  }

  li {
    padding: 3px 0;
  }

  .entry {
    margin-left: -10px;
  }

  .line {
    display: block;
  }
</style>
