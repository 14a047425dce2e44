<script lang="ts">
  import { onMount } from "svelte";
  import { models, settings, workspace } from "./backend/shared";
  import { isField, onShortcut } from "./controls/keys";
  import AssignmentPage from "./essays/AssignmentPage.svelte";
  import { locale } from "./i18n";
  import Intake from "./intake/Intake.svelte";
  import PaperPage from "./paper/PaperPage.svelte";
  import CloseGuard from "./preview/CloseGuard.svelte";
  import PreviewPage from "./preview/PreviewPage.svelte";
  import SettingsPage from "./settings/SettingsPage.svelte";
  import CoursePage from "./shell/CoursePage.svelte";
  import { redo, undo } from "./shell/history";
  import { jobs } from "./shell/jobs.svelte";
  import NameDialog from "./shell/NameDialog.svelte";
  import { navigation } from "./shell/navigation.svelte";
  import Problems from "./shell/Problems.svelte";
  import { theme } from "./shell/remembered.svelte";
  import Sidebar from "./shell/Sidebar.svelte";
  import Toast from "./shell/Toast.svelte";
  import Welcome from "./shell/Welcome.svelte";

  settings.follow();
  models.follow();
  workspace.follow();
  onMount(() => void jobs.start());

  const route = $derived(navigation.route);

  $effect(() => {
    document.documentElement.lang = locale();
    document.documentElement.dataset.theme = theme.value;
  });

  /** The browser's menu offers "Back" and "Reload", which mean nothing here. It stays for text. */
  function oncontextmenu(event: MouseEvent) {
    if (!isField(event.target) && !getSelection()?.toString()) event.preventDefault();
  }
</script>

<svelte:window
  onkeydown={onShortcut({ "mod+z": undo, "mod+shift+z": redo, "mod+y": redo })}
  {oncontextmenu}
/>

<div>
  <Sidebar />
  <main class="grow">
    <Problems />
    {#if route.kind === "settings"}
      <SettingsPage />
    {:else if route.kind === "preview"}
      <PreviewPage />
    {:else if route.kind === "paper"}
      {#key route.id}<PaperPage id={route.id} />{/key}
    {:else if route.kind === "assignment"}
      {#key route.id}<AssignmentPage id={route.id} />{/key}
    {:else if navigation.course}
      <CoursePage course={navigation.course} />
    {:else if workspace.value}
      <Welcome />
    {/if}
    <Toast />
  </main>
</div>
<Intake />
<NameDialog />
<CloseGuard />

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
