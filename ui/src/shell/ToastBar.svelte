<script lang="ts">
  import { t } from "../i18n";
  import { nextUndo, undo } from "./history";
  import { toast } from "./toast.svelte";
</script>

<div role="status">
  {#if toast.message}
    <p class="row">
      <span class="one-line">{toast.message.text}</span>
      {#if toast.message.undoable && nextUndo() === "delete"}<button onclick={undo}>{t("undo")}</button>{/if}
    </p>
  {/if}
</div>

<style>
  p {
    position: absolute;
    bottom: 108px;
    left: 50%;
    gap: 16px;
    max-width: 80%;
    padding: 8px 16px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--paper);
    box-shadow: var(--shadow);
    translate: -50%;
  }

  button {
    flex: none;
    outline-color: var(--paper);
    font-weight: 700;
    text-decoration: underline;
  }
</style>
