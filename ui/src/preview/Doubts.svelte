<script lang="ts">
  import type { PaperWarning, Place } from "../bindings";
  import Icon from "../controls/Icon.svelte";
  import { describe, t } from "../i18n";
  import type { Draft } from "./drafts.svelte";
  import { placeOf, withoutMarks } from "./editing";

  let { draft }: { draft: Draft } = $props();

  const target = (doubt: PaperWarning): Place | undefined =>
    doubt.code === "marks-missing" ? withoutMarks(draft.paper) : placeOf(doubt);
</script>

{#snippet message(doubt: PaperWarning)}
  <span class="icon red"><Icon name="doubt" /></span>
  <span class="grow">{describe("warning", doubt)}</span>
{/snippet}

<section class="doubts">
  <h2>{t("doubts-title")}</h2>
  {#each draft.check.doubts as doubt, index (index)}
    {const place = $derived(target(doubt))}
    {#if place}
      <button class="entry" onclick={() => (draft.editing = place)}>
        {@render message(doubt)}<span class="soft" aria-hidden="true">›</span>
      </button>
    {:else}
      <p>{@render message(doubt)}</p>
    {/if}
  {:else}
    <p class="soft"><span class="icon"><Icon name="check" /></span>{t("no-doubts")}</p>
  {/each}
</section>

<style>
  p,
  .entry {
    display: flex;
    align-items: start;
    gap: 8px;
    padding: 5px 10px;
    font-size: 13px;
  }

  .icon {
    display: flex;
    padding-top: 3px;
  }
</style>
