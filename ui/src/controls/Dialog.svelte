<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n";
  import { isComposing } from "./keys";

  type Props = {
    title: string;
    onclose: () => void;
    submit?: { label: string; cap?: string; disabled: boolean; run: () => unknown };
    wide?: boolean;
    /** For the button that closes it, where there is nothing to cancel. */
    dismiss?: string;
    /** Why the last change was refused. */
    failure?: string;
    children: Snippet;
  };
  let { title, onclose, submit, wide = false, dismiss, failure, children }: Props = $props();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    submit?.run();
  }

  function onkeydown(event: KeyboardEvent) {
    if (isComposing(event) && ["Enter", "Escape"].includes(event.key)) event.preventDefault();
  }
</script>

<dialog
  class={["card", { wide }]}
  aria-label={title}
  {onclose}
  {onkeydown}
  {@attach (node) => node.showModal()}
>
  <form class="stack" {onsubmit}>
    <h1>{title}</h1>
    {@render children()}
    {#if failure}<p class="red" role="alert">{failure}</p>{/if}
    <footer class="row">
      <button type="button" class="button" onclick={onclose}>{dismiss ?? t("cancel")}</button>
      {#if submit}<button class="button primary" disabled={submit.disabled}>
          {submit.label}{#if submit.cap}<kbd>{submit.cap}</kbd>{/if}
        </button>{/if}
    </footer>
  </form>
</dialog>

<style>
  dialog {
    width: 440px;
    margin: auto;
    padding: 22px var(--gutter);
    color: inherit;
    box-shadow: var(--shadow);
  }

  .wide {
    width: 680px;
  }

  dialog::backdrop {
    background: #14110d66;
  }

  h1 {
    font-size: 18px;
  }

  footer {
    justify-content: end;
    margin-top: 8px;
  }
</style>
