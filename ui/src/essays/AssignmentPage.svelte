<script lang="ts">
  import { untrack } from "svelte";
  import { call, subscribe } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import Icon from "../controls/Icon.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import KeyButton from "../controls/KeyButton.svelte";
  import { keySheet, listKeys } from "../controls/key-sheet.svelte";
  import { onShortcut } from "../controls/keys";
  import { t } from "../i18n";
  import { intake } from "../intake/intake.svelte";
  import { matches } from "../roster/pupils";
  import { jobs } from "../shell/jobs.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import PageHeader from "../shell/PageHeader.svelte";
  import Unfinished from "../shell/Unfinished.svelte";
  import ReviewBar from "./bar/ReviewBar.svelte";
  import ExportDialog from "./dialogs/ExportDialog.svelte";
  import FaultsDialog from "./dialogs/FaultsDialog.svelte";
  import RubricDialog from "./dialogs/RubricDialog.svelte";
  import EssayList from "./EssayList.svelte";
  import { KEYS } from "./keys";
  import MarksPanel from "./panel/MarksPanel.svelte";
  import { Review } from "./review.svelte";
  import EssaySheet from "./sheet/EssaySheet.svelte";

  let { id }: { id: number } = $props();

  const DIALOGS = { rubric: RubricDialog, faults: FaultsDialog, export: ExportDialog };

  const assignment = new Live(
    () => call("get_assignment", { assignment: id }),
    (event) => event.event === "workspace" || (event.event === "marked" && event.assignment === id),
  ).follow();
  const resemblances = new Live(
    () => call("get_resemblances", { assignment: id }),
    () => false,
  );
  const review = new Review();
  listKeys(KEYS);

  let search = $state("");
  let dialog = $state<keyof typeof DIALOGS>();

  const essays = $derived(assignment.value?.submissions ?? []);
  const found = $derived(search ? essays.filter((essay) => matches(essay, search)) : essays);
  const waiting = $derived(essays.filter(({ marking }) => marking.state === "waiting").length);
  const schoolClass = $derived(navigation.course?.classes.find(({ id }) => id === assignment.value?.class));

  // Comparing a class costs more than a verdict, so it waits for a change of texts or owners.
  const compared = $derived(essays.map(({ id, student, length }) => [id, student, length]).join());
  $effect(() => {
    if (compared && !review.typing) void resemblances.refresh();
  });

  $effect(() =>
    subscribe((event) => {
      const stale =
        event.event === "workspace" || (event.event === "marked" && event.submission === review.id);
      if (stale) void review.reload();
    }),
  );

  // Undo leads to the essay that it changed. Otherwise work goes on at the first unfinished one.
  const asked = $derived(navigation.route.kind === "assignment" ? navigation.route : undefined);
  $effect(() => {
    if (asked?.submission !== undefined) void review.open(asked.submission);
  });
  $effect(() => {
    if (review.submission) return;
    const wanted = essays.find((essay) => essay.id === untrack(() => asked?.submission));
    const first = wanted ?? essays.find(({ finished }) => !finished) ?? essays[0];
    if (first) void review.open(first.id);
  });

  const show = (name: keyof typeof DIALOGS) => () => (dialog = name);
  const showRoster = () => (intake.roster = assignment.value?.class);
  const mark = (again: boolean) => call("mark_essays", { assignment: id, again });
</script>

<svelte:window
  onkeydown={onShortcut({
    l: showRoster,
    b: show("rubric"),
    f: show("faults"),
    x: show("export"),
  })}
/>

{#if assignment.value}
  {const work = $derived(assignment.value)}
  <PageHeader
    title={work.title}
    facts={[schoolClass?.name, t("essay-count", { count: essays.length })]}
    item={{ kind: "assignment", id }}
  >
    <button class="button quiet" onclick={() => intake.pick("essays", { assignment: id })}>
      <Icon name="add" />{t("add-essays")}
    </button>
    <button class="button quiet" onclick={showRoster}>{t("roster")}</button>
    <button class="button quiet" onclick={show("faults")}>{t("common-faults")}</button>
    <KeyButton label={t("export")} cap="X" onclick={show("export")} />
    <IconButton
      icon="again"
      label={t("mark-again")}
      disabled={!!jobs.find("mark-essays", id)}
      onclick={() => mark(true)}
    />
  </PageHeader>
  <div class={["columns", { typing: review.typing }]}>
    {#if !review.typing}
      <EssayList {work} {found} resemblances={resemblances.value ?? []} {review} bind:search />
    {/if}
    <div class="desk">
      {#if waiting > 0 && !review.typing && !jobs.find("mark-essays", id)}
        <div class="waiting">
          <Unfinished message={t("essays-waiting", { count: waiting })} onresume={() => mark(false)} />
        </div>
      {/if}
      {#if review.submission}
        {#key review.id}
          <EssaySheet
            submission={review.submission}
            {work}
            students={schoolClass?.students ?? []}
            resemblance={resemblances.value?.find(({ submission }) => submission === review.id)}
            {review}
          />
        {/key}
      {:else if essays.length === 0}
        <p class="empty">{t("drop-essays-here")}</p>
      {/if}
    </div>
    {#if review.submission && !review.typing}
      <ReviewBar submission={review.submission} {review} essays={found} onhelp={keySheet.show} />
      {#key review.id}
        <MarksPanel submission={review.submission} rubric={work.rubric} {review} onrubric={show("rubric")} />
      {/key}
    {/if}
  </div>
  {#if dialog}
    {const Shown = $derived(DIALOGS[dialog])}
    <Shown {work} onclose={() => (dialog = undefined)} />
  {/if}
{/if}

<style>
  .columns {
    grid-template:
      "list desk panel" minmax(0, 1fr)
      "bar bar panel" auto / clamp(150px, 14vw, 220px) minmax(0, 1fr) clamp(236px, 20vw, 300px);
  }

  .typing {
    grid-template: "desk" minmax(0, 1fr) / minmax(0, 1fr);
  }

  .desk {
    display: flex;
    flex-direction: column;
    grid-area: desk;
  }

  .waiting {
    padding: 16px 16px 0;
  }
</style>
