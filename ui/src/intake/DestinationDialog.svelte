<script lang="ts">
  import Dialog from "../controls/Dialog.svelte";
  import Icon, { type IconName } from "../controls/Icon.svelte";
  import { fileName, t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";
  import { intake, type Undecided } from "./intake.svelte";

  let { work, onclose }: { work: Undecided; onclose: () => void } = $props();

  const SHEET = /\.(xls[xmb]?|ods|csv|tsv|et)$/i;

  const classes = $derived(navigation.course?.classes ?? []);
  const shown = $derived(navigation.course?.assignments.find(({ id }) => id === work.assignment));

  function choose(send: (paths: string[]) => unknown) {
    send(work.paths);
    onclose();
  }
</script>

{#snippet choice(icon: IconName, title: string, detail: string, send: (paths: string[]) => unknown)}
  <button type="button" class="entry" onclick={() => choose(send)}>
    <span class="row red"><Icon name={icon} size={22} /></span>
    <span class="grow"><strong class="one-line">{title}</strong><span class="note">{detail}</span></span>
  </button>
{/snippet}

<Dialog title={t(work.kind ? "ask-where" : "ask-what")} {onclose}>
  <p class="soft one-line">{work.paths.map(fileName).join(", ")}</p>
  {#if shown}
    {@render choice(
      "add",
      t("into-assignment", { title: shown.title }),
      t("into-assignment-detail"),
      (paths) => intake.importEssays(paths, { kind: "assignment", assignment: shown.id }),
    )}
  {/if}
  {#each classes.length > 1 ? classes : [undefined] as schoolClass (schoolClass?.id)}
    {const title = $derived(
      schoolClass
        ? t("as-essays-of", { name: schoolClass.name })
        : t(work.kind ? "as-new-essays" : "as-essays"),
    )}
    {@render choice("essays", title, t("as-essays-detail"), (paths) =>
      intake.newAssignment(paths, schoolClass?.id ?? null),
    )}
  {/each}
  {#if !work.kind}
    {@render choice("paper", t("as-papers"), t("as-papers-detail"), (paths) => intake.previewPapers(paths))}
  {/if}
  {#if work.paths.every((path) => SHEET.test(path))}
    {@render choice("exam", t("as-sheet"), t("as-sheet-detail"), (paths) => intake.previewSheets(paths))}
  {/if}
</Dialog>

<style>
  .entry {
    gap: 14px;
    padding: 10px 14px;
    border: 1px solid var(--edge);
  }

  strong {
    display: block;
  }
</style>
