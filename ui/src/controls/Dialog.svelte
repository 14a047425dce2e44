<script lang="ts">
  import { type Snippet, tick } from "svelte";
  import { t } from "../i18n";

  type Props = {
    title: string;
    onclose: () => void;
    submit?: { label: string; cap?: string; disabled: boolean; run: () => unknown };
    wide?: boolean;
    /** It is as wide as its content. */
    snug?: boolean;
    /** For the button that closes it, where there is nothing to cancel. */
    dismiss?: string;
    /** Why the last change was refused. */
    failure?: string;
    children: Snippet;
  };
  let { title, onclose, submit, wide = false, snug = false, dismiss, failure, children }: Props = $props();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    submit?.run();
  }

  /** The browser gives the focus back only to a dialog that is closed, not to one that is removed. */
  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => void tick().then(() => document.activeElement === document.body && opener?.focus());
  }
</script>

<dialog class={["card", { wide, snug }]} aria-label={title} {onclose} {@attach show}>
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
    border-color: light-dark(var(--rule), var(--edge));
    color: inherit;
    box-shadow: var(--shadow);
  }

  .wide {
    width: 680px;
  }

  .snug {
    width: fit-content;
  }

  dialog::backdrop {
    background: #14110d80;
  }

  h1 {
    font-size: 18px;
  }

  footer {
    justify-content: end;
    margin-top: 8px;
  }
</style>
