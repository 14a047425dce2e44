<script lang="ts">
  import { untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import { call } from "../../backend/client";
  import type { StoredPhoto } from "../../bindings";
  import { describeError, t } from "../../i18n";

  type Props = { submission: number; photos: StoredPhoto[]; onclick: () => unknown };
  let { submission, photos, onclick }: Props = $props();

  const unshowable = new SvelteSet<string>();

  /** A photo never changes, so it is not fetched again with its essay. */
  const load = (page: number) => call("get_photo", { submission: untrack(() => submission), page });
</script>

<div class="photos stack">
  {#each photos as photo, page (photo.file)}
    {#await load(page) then { media_type, base64 }}
      {#if unshowable.has(photo.file)}
        <p class="empty">{t("photo-unshowable", photo)}</p>
      {:else}
        <button tabindex="-1" title={t("zoom-photo")} {onclick}>
          <img
            src="data:{media_type};base64,{base64}"
            alt={photo.name}
            onerror={() => unshowable.add(photo.file)}
          />
        </button>
      {/if}
    {:catch error}
      <p class="empty">{describeError(error)}</p>
    {/await}
  {/each}
</div>

<style>
  .photos {
    min-height: 100%;
    padding: 10px;
    background: var(--desk);
  }

  img {
    display: block;
    width: 100%;
  }
</style>
