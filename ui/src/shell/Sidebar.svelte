<script lang="ts">
  import seal from "../../../assets/icons/icon.svg";
  import { call } from "../backend/client";
  import { workspace } from "../backend/shared";
  import Icon, { type IconName } from "../controls/Icon.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { keySheet } from "../controls/key-sheet.svelte";
  import { revealWhen } from "../controls/scrolling";
  import { sheets } from "../exam/sheet/pending.svelte";
  import { language, t } from "../i18n";
  import { drafts } from "../preview/drafts.svelte";
  import { nextRedo, nextUndo, redo, undo } from "./history";
  import { newCourse } from "./items.svelte";
  import JobProgress from "./JobProgress.svelte";
  import { jobs } from "./jobs.svelte";
  import { navigation } from "./navigation.svelte";
  import { pagesOf } from "./pages";
  import type { Route } from "./routes";

  const SHOWN_JOBS = 2;

  const courses = $derived(workspace.value?.courses ?? []);
  const runningFirst = $derived(
    [...jobs.active].sort((a, b) => Number(a.state === "queued") - Number(b.state === "queued")),
  );

  function historyLabel(direction: string, action?: string) {
    return action ? t(`${direction}-action`, { action: t(`action-${action}`) }) : t(direction);
  }

  const switchLanguage = () => call("set_language", { language: language() === "zh" ? "en" : "zh" });
</script>

{#snippet link(route: Route, name: string, icon?: IconName)}
  {const current = $derived(navigation.isAt(route.kind, "id" in route ? route.id : undefined))}
  <button
    class="entry"
    title={name}
    aria-current={current}
    onclick={() => navigation.go(route)}
    {@attach revealWhen(current)}
  >
    {#if icon}<Icon name={icon} />{/if}
    <span class="two-lines">{name}</span>
  </button>
{/snippet}

<aside class="sidebar" aria-label={t("product-name")}>
  <header class="row">
    <img src={seal} alt="" width="28" height="28" />
    <strong class="grow">{t("product-name")}</strong>
    <IconButton icon="undo" label={historyLabel("undo", nextUndo())} disabled={!nextUndo()} onclick={undo} />
    <IconButton icon="redo" label={historyLabel("redo", nextRedo())} disabled={!nextRedo()} onclick={redo} />
  </header>

  <nav class="grow scroll" aria-label={t("courses")}>
    {#if drafts.all.length > 0}
      {@render link({ kind: "preview" }, t("unsaved-papers", { count: drafts.all.length }), "rename")}
    {/if}
    {#if sheets.all.length > 0}
      {@render link({ kind: "sheet" }, t("reading-waiting", { count: sheets.all.length }), "rename")}
    {/if}
    <div class="row">
      <h2 class="note grow">{t("courses")}</h2>
      {#if courses.length > 0}
        <IconButton
          icon="search"
          label="{t('go-to')} (Ctrl K)"
          onclick={() => (navigation.searching = true)}
        />
      {/if}
    </div>
    {#each courses as course (course.id)}
      <div class="course">{@render link({ kind: "course", id: course.id }, course.name)}</div>
      {#if course.id === navigation.course?.id}
        <ul>
          {#each pagesOf(course) as { route, name, icon }, index (index)}
            <li>{@render link(route, name, icon)}</li>
          {/each}
        </ul>
      {/if}
    {/each}
    {#if courses.length === 0 && navigation.route.kind !== "home"}
      {@render link({ kind: "home" }, t("first-screen"), "undo")}
    {/if}
    <button class="entry soft" onclick={newCourse}><Icon name="add" />{t("new-course")}</button>
  </nav>

  {#if jobs.active.length > 0}
    <section class="card stack" aria-label={t("jobs")}>
      {#each runningFirst.slice(0, SHOWN_JOBS) as job (job.id)}<JobProgress {job} />{/each}
      {#if jobs.active.length > SHOWN_JOBS}
        <p class="note">{t("more-jobs", { count: jobs.active.length - SHOWN_JOBS })}</p>
      {/if}
    </section>
  {/if}

  {@render link({ kind: "department" }, t("department"), "department")}
  <footer class="row">
    {@render link({ kind: "settings" }, t("settings"), "settings")}
    <IconButton icon="keyboard" label="{t('hint-keys')} (F1)" onclick={keySheet.show} />
    <button class="button quiet" onclick={switchLanguage}>{t("other-language")}</button>
  </footer>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 232px;
    padding: 0 10px 10px;
    border-right: 1px solid var(--rule);
    background: var(--desk);
  }

  header {
    flex: none;
    gap: 0;
    height: 76px;
    padding-left: 8px;
  }

  strong {
    margin-left: 8px;
    font: 700 19px var(--serif);
  }

  h2 {
    padding: 6px 10px;
    font-weight: 400;
  }

  nav .row :global(.button) {
    outline-offset: -2px;
  }

  footer {
    gap: 2px;
  }

  .course {
    font-weight: 700;
  }

  ul {
    margin-bottom: 6px;
    padding-left: 8px;
  }

  section {
    margin: 8px 0;
    padding: 8px 12px;
  }
</style>
