<script lang="ts">
  import { open } from "@tauri-apps/plugin-dialog";
  import { call, inTurn } from "../../backend/client";
  import type { Assignment, ExportKind } from "../../bindings";
  import Dialog from "../../controls/Dialog.svelte";
  import { sum } from "../../controls/lists";
  import { describeError, fileName, t } from "../../i18n";
  import { exportFolder } from "../../shell/remembered.svelte";

  let { work, onclose }: { work: Assignment; onclose: () => void } = $props();

  const KINDS: ExportKind[] = ["word", "pdf", "faults-pdf", "faults-word", "marks"];

  let written = $state<Partial<Record<ExportKind, string>>>({});
  let busy = $state<ExportKind>();
  let failure = $state.raw<unknown>();

  const essays = $derived(work.submissions);
  const cautions = $derived(
    Object.entries({
      "undecided-left-out": sum(essays.map(({ undecided }) => undecided)),
      "unmarked-left-blank": essays.filter(({ total }) => total === null).length,
      "unowned-keep-names": essays.filter(({ student }) => student === null).length,
    }).filter(([, count]) => count > 0),
  );

  async function chooseFolder() {
    const chosen = await open({ directory: true, defaultPath: exportFolder.value, title: t("pick-export") });
    if (chosen) exportFolder.value = chosen;
    return chosen;
  }

  async function write(kind: ExportKind) {
    const folder = !busy && (exportFolder.value ?? (await chooseFolder()));
    if (!folder) return;
    [busy, failure] = [kind, undefined];
    try {
      written[kind] = (await inTurn(() => call("export", { assignment: work.id, kind, folder }))).path;
    } catch (error) {
      failure = error;
    }
    busy = undefined;
  }
</script>

<Dialog title={t("export")} wide {onclose} dismiss={t("close")}>
  <p class="soft">{t("export-detail")}</p>
  {#if cautions.length > 0}
    <ul class="cautions">
      {#each cautions as [key, count] (key)}<li>{t(key, { count })}</li>{/each}
    </ul>
  {/if}
  <div>
    {#each KINDS as kind (kind)}
      {const path = $derived(written[kind])}
      <button type="button" class="entry" data-kind={kind} onclick={() => write(kind)}>
        <strong>{t(`exporting-${kind}`)}</strong>
        <span class={["note grow one-line", { red: path }]} role="status" title={path}>
          {#if busy === kind}{t("writing-files")}
          {:else if path}{t("saved-as", { name: fileName(path) })}
          {:else}{t(`exporting-${kind}-detail`)}{/if}
        </span>
      </button>
    {/each}
  </div>
  {#if failure}<p class="red" role="alert">{describeError(failure)}</p>{/if}
  {#if exportFolder.value}
    <p class="row">
      <span class="note grow one-line">{t("export-folder", { folder: exportFolder.value })}</span>
      <button type="button" class="button small" onclick={chooseFolder}>{t("change-folder")}</button>
    </p>
  {/if}
</Dialog>

<style>
  .cautions {
    padding: 8px 14px;
    border-radius: var(--radius);
    background: var(--vermilion-wash);
  }

  .entry {
    margin-bottom: 6px;
    padding: 8px 14px;
    border: 1px solid var(--edge);
  }

  strong {
    width: 180px;
  }
</style>
