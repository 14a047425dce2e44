<script lang="ts">
  import { onMount } from "svelte";
  import { workspace } from "./backend/shared";
  import { isField } from "./controls/keys";
  import DepartmentPage from "./department/DepartmentPage.svelte";
  import AssignmentPage from "./essays/AssignmentPage.svelte";
  import { creating } from "./exam/creating.svelte";
  import ExamPage from "./exam/ExamPage.svelte";
  import NewExamDialog from "./exam/NewExamDialog.svelte";
  import { sheets } from "./exam/sheet/pending.svelte";
  import SheetPage from "./exam/sheet/SheetPage.svelte";
  import { locale } from "./i18n";
  import IntakeHost from "./intake/IntakeHost.svelte";
  import MasteryPage from "./mastery/MasteryPage.svelte";
  import PaperPage from "./paper/PaperPage.svelte";
  import CloseGuard from "./preview/CloseGuard.svelte";
  import PreviewPage from "./preview/PreviewPage.svelte";
  import Watch from "./safety/Watch.svelte";
  import SettingsPage from "./settings/SettingsPage.svelte";
  import CoursePage from "./shell/CoursePage.svelte";
  import { jobs } from "./shell/jobs.svelte";
  import Keyboard from "./shell/Keyboard.svelte";
  import NameDialog from "./shell/NameDialog.svelte";
  import { navigation } from "./shell/navigation.svelte";
  import ProblemList from "./shell/ProblemList.svelte";
  import { theme } from "./shell/remembered.svelte";
  import Sidebar from "./shell/Sidebar.svelte";
  import ToastBar from "./shell/ToastBar.svelte";
  import Welcome from "./shell/Welcome.svelte";
  import { prepareViews } from "./topics/preparing.svelte";

  prepareViews();
  onMount(() => void jobs.start());

  const route = $derived(navigation.route);
  const exam = $derived(navigation.course?.exams.find(({ id }) => navigation.isAt("exam", id)));

  $effect(() => {
    document.documentElement.lang = locale();
    document.documentElement.dataset.theme = theme.value;
  });

  /** The browser's menu offers "Back" and "Reload", which mean nothing here. It stays for text. */
  function oncontextmenu(event: MouseEvent) {
    if (!isField(event.target) && !getSelection()?.toString()) event.preventDefault();
  }
</script>

<svelte:window {oncontextmenu} />

<div>
  <Sidebar />
  <main class="grow">
    <ProblemList />
    {#if route.kind === "settings"}
      <SettingsPage tab={route.tab} />
    {:else if route.kind === "preview"}
      <PreviewPage />
    {:else if route.kind === "paper"}
      {#key route.id}<PaperPage id={route.id} tab={route.tab} />{/key}
    {:else if route.kind === "assignment"}
      {#key route.id}<AssignmentPage id={route.id} />{/key}
    {:else if route.kind === "exam" && exam}
      {#key route.id}<ExamPage {exam} {route} />{/key}
    {:else if route.kind === "sheet" && sheets.current?.preview}
      {#key sheets.current}<SheetPage sheet={sheets.current} preview={sheets.current.preview} />{/key}
    {:else if route.kind === "mastery"}
      {#key route.id}<MasteryPage schoolClass={route.id} />{/key}
    {:else if route.kind === "department"}
      <DepartmentPage />
    {:else if navigation.course}
      <CoursePage course={navigation.course} />
    {:else if workspace.value}
      <Welcome />
    {/if}
    <ToastBar />
  </main>
</div>
<IntakeHost />
{#if creating.exam}<NewExamDialog exam={creating.exam} />{/if}
<NameDialog />
<Keyboard />
<CloseGuard />
<Watch />

<style>
  div {
    display: flex;
    height: 100%;
  }

  main {
    position: relative;
    display: flex;
    flex-direction: column;
  }
</style>
