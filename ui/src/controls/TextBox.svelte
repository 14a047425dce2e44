<!-- @component A text field that grows with its text. -->
<script lang="ts">
  import { langOf } from "../i18n";

  type Props = {
    label: string;
    value: string;
    onedit: (value: string) => void;
    /** Hears where the caret is, in UTF-16 units. */
    oncaret?: (offset: number) => void;
  };
  let { label, value, onedit, oncaret }: Props = $props();

  function tellCaret(event: { currentTarget: HTMLTextAreaElement }) {
    oncaret?.(event.currentTarget.selectionStart);
  }
</script>

<div class="grow" data-text="{value} " lang={langOf(value)}>
  <textarea
    rows="1"
    spellcheck="false"
    aria-label={label}
    placeholder={label}
    {value}
    oninput={(event) => onedit(event.currentTarget.value)}
    onclick={tellCaret}
    onkeyup={tellCaret}
    onblur={tellCaret}></textarea>
</div>

<style>
  div {
    position: relative;
  }

  /* An unseen copy of the text gives the box its height. */
  div::after {
    content: attr(data-text);
    display: block;
    padding: 5px 10px;
    visibility: hidden;
    white-space: pre-wrap;
  }

  textarea {
    position: absolute;
    height: 100%;
  }
</style>
