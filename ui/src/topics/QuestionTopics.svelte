<script lang="ts">
  import { t } from "../i18n";
  import TagField from "./TagField.svelte";
  import { TAG_KINDS, Tagging } from "./tagging.svelte";

  let { paper, question }: { paper: number; question: number } = $props();

  const tagging = new Tagging(() => ({ kind: "paper", id: paper }));
  const own = $derived(tagging.questions.find(({ id }) => id === question));
</script>

<div class="tags">
  {#each TAG_KINDS as kind (kind)}<strong>{t(`tag-kind-${kind}`)}</strong>{/each}
  {#each TAG_KINDS as kind (kind)}
    {#if own}<TagField {tagging} question={own} {kind} />{/if}
  {/each}
</div>

<style>
  .tags {
    display: grid;
    grid-template: auto minmax(32px, auto) / minmax(0, 3fr) minmax(0, 2fr);
    gap: 3px 8px;
    padding: 7px 0;
    border-top: 1px solid var(--rule);
  }

  strong {
    font-size: 12.5px;
  }
</style>
