<script lang="ts">
  import { isAppError } from "../backend/client";
  import Icon from "../controls/Icon.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { scrollable } from "../controls/scrolling";
  import { describe, describeError, t } from "../i18n";
  import { problems } from "./problems.svelte";

  const files = $derived(problems.errors.filter((error) => isAppError(error) && error.code === "file"));
  const others = $derived(
    new Set([
      ...problems.errors.filter((error) => !files.includes(error)).map(describeError),
      ...problems.notices.map((notice) => describe("notice", notice)),
    ]),
  );
</script>

{#if files.length + others.size > 0}
  <section class={["problems", { failed: problems.errors.length > 0 }]} role="alert">
    <span><Icon name="doubt" size={18} /></span>
    <div class="grow scroll" {@attach scrollable}>
      {#each others as message (message)}<p>{message}</p>{/each}
      {#if files.length > 0}
        <h2>{t("files-failed", { count: files.length })}</h2>
        <ul>
          {#each files as error, index (index)}<li>{describeError(error)}</li>{/each}
        </ul>
      {/if}
    </div>
    <IconButton icon="close" label={t("close")} onclick={() => problems.clear()} />
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: start;
    gap: 10px;
    padding: 6px 16px 6px var(--gutter);
    border-bottom: 1px solid var(--rule);
    background: var(--desk);
  }

  .failed {
    background: var(--vermilion-wash);
  }

  span {
    display: flex;
    padding-top: 7px;
  }

  .failed span {
    color: var(--vermilion);
  }

  div {
    max-height: 124px;
    padding: 5px 0;
  }
</style>
