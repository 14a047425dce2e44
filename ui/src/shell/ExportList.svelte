<!-- @component The files that a page can export, each written with one click. -->
<script lang="ts" generics="Kind extends string">
  import { inTurn } from "../backend/client";
  import { describeError, fileName, t } from "../i18n";
  import { chooseFolder } from "./exporting";
  import { exportFolder } from "./remembered.svelte";

  type Props = {
    kinds: { kind: Kind; title: string; detail: string }[];
    /** Resolves to the path that was written. */
    write: (kind: Kind, folder: string) => Promise<string>;
    /** Message keys, each shown with its count unless that is 0. */
    cautions?: Record<string, number>;
  };
  let { kinds, write, cautions = {} }: Props = $props();

  let written = $state<Partial<Record<Kind, string>>>({});
  let busy = $state<Kind>();
  let failure = $state.raw<unknown>();

  const due = $derived(Object.entries(cautions).filter(([, count]) => count > 0));

  async function save(kind: Kind) {
    const folder = !busy && (exportFolder.value ?? (await chooseFolder()));
    if (!folder) return;
    [busy, failure] = [kind, undefined];
    try {
      written[kind] = await inTurn(() => write(kind, folder));
    } catch (error) {
      failure = error;
    }
    busy = undefined;
  }
</script>

{#if due.length > 0}
  <ul class="cautions">
    {#each due as [key, count] (key)}<li>{t(key, { count })}</li>{/each}
  </ul>
{/if}
<div>
  {#each kinds as { kind, title, detail } (kind)}
    {const path = $derived(written[kind])}
    <button type="button" class="entry" data-kind={kind} onclick={() => save(kind)}>
      <strong>{title}</strong>
      <span class={["note grow one-line", { red: path }]} role="status" title={path}>
        {#if busy === kind}{t("writing-files")}
        {:else if path}{t("saved-as", { name: fileName(path) })}
        {:else}{detail}{/if}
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
