<script lang="ts">
  import Analysis from "../analysis/Analysis.svelte";
  import type { ExamSummary } from "../bindings";
  import Icon from "../controls/Icon.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { onShortcut } from "../controls/keys";
  import Tabs from "../controls/Tabs.svelte";
  import { t } from "../i18n";
  import { intake } from "../intake/intake.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import PageHeader from "../shell/PageHeader.svelte";
  import { EXAM_TABS, type ExamRoute } from "../shell/routes";
  import PaperTopics from "../topics/PaperTopics.svelte";
  import ExportDialog from "./ExportDialog.svelte";
  import MarksTab from "./grid/MarksTab.svelte";
  import MarkingTab from "./marking/MarkingTab.svelte";
  import SetupDialog from "./SetupDialog.svelte";
  import { examFacts } from "./summary";

  let { exam, route }: { exam: ExamSummary; route: ExamRoute } = $props();

  const DIALOGS = { setup: SetupDialog, export: ExportDialog };

  let dialog = $state<keyof typeof DIALOGS>();

  const id = $derived(exam.id);
  const tab = $derived(route.tab ?? "marks");

  const show = (name: keyof typeof DIALOGS) => () => (dialog = name);
</script>

<svelte:window onkeydown={onShortcut({ x: show("export") })} />

<PageHeader title={exam.title} facts={examFacts(exam)} item={{ kind: "exam", id }}>
  <Tabs
    label={t("essay-view")}
    options={EXAM_TABS.map((name) => [name, t(`exam-tab-${name}`)])}
    value={tab}
    onchoose={(tab) => navigation.go({ ...route, tab, student: undefined })}
  />
  <button class="button quiet" title={t("pick-sheet")} onclick={() => intake.pick("sheet")}>
    <Icon name="add" />{t("exam-import")}
  </button>
  <button class="button" onclick={show("export")}>{t("exam-export")}</button>
  <IconButton icon="settings" label={t("exam-setup")} onclick={show("setup")} />
</PageHeader>
{#if tab === "marks" || exam.questions === 0}
  <MarksTab {id} unmarked={exam.unmarked} onsetup={show("setup")} />
{:else if tab === "marking"}
  <MarkingTab {exam} {route} />
{:else if tab === "topics"}
  <PaperTopics of={{ kind: "exam", id }} />
{:else}
  <Analysis exam={id} onsetup={show("setup")} />
{/if}
{#if dialog}
  {const Shown = $derived(DIALOGS[dialog])}
  <Shown {exam} onclose={() => (dialog = undefined)} />
{/if}
