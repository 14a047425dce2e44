<script lang="ts">
  import type { Picture } from "../bindings";
  import { t } from "../i18n";

  let { picture }: { picture?: Picture } = $props();
</script>

{#if picture}<img src="data:{picture.media_type};base64,{picture.base64}" alt={t("picture")} />{/if}

<style>
  /* Figures are drawn for white paper, whatever the theme. */
  img {
    align-self: start;
    min-width: 0;
    max-width: 100%;
    max-height: 240px;
    border-radius: 4px;
    background: white;
    object-fit: contain;
  }
</style>
