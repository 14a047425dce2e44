<!-- @component A comment, with the comment bank above it while it has the keyboard. -->
<script lang="ts">
  import { onFieldKey, type Shortcuts } from "../../controls/keys";
  import { revealWhen } from "../../controls/scrolling";
  import { langOf, t } from "../../i18n";
  import { addStarterComments, changePhrases, followPhrases } from "../phrases";
  import { complete, matching } from "./bank";

  type Props = {
    label: string;
    value: string;
    rows: number;
    onedit: (text: string) => void;
    onenter: () => unknown;
    onescape: () => unknown;
    onblur?: () => unknown;
    field?: HTMLTextAreaElement;
  };
  let { label, value, rows, onedit, onenter, onescape, onblur, field = $bindable() }: Props = $props();

  const bank = followPhrases("comments");

  let focused = $state(false);
  let picked = $state<string>();

  const listed = $derived(matching(bank.value ?? [], value));
  const isNew = $derived(value.trim() !== "" && !bank.value?.includes(value.trim()));

  function insert(comment: string) {
    onedit(complete(value, comment));
    picked = undefined;
  }

  function pick(offset: number) {
    picked = listed.at(picked ? (listed.indexOf(picked) + offset) % listed.length : Math.min(offset, 0));
  }

  const keep = () => changePhrases("comments", [value]);

  /** The arrows belong to the text until its caret is at the end. */
  function onkeydown(event: KeyboardEvent) {
    const picks = listed.length > 0 && field?.selectionStart === value.length;
    const keys: Shortcuts = {
      arrowdown: picks ? () => pick(1) : undefined,
      arrowup: picks && picked ? () => pick(-1) : undefined,
      enter: () => (picked ? insert(picked) : onenter()),
      escape: () => (picked ? (picked = undefined) : onescape()),
      "mod+s": keep,
    };
    onFieldKey(keys)(event);
  }
</script>

<div class="comment grow">
  {#if focused}
    <!-- A press here must not take the keyboard from the text. -->
    <div class="bank card" role="presentation" onmousedown={(event) => event.preventDefault()}>
      <p class="note">{t(listed.length > 0 ? "bank-hint" : "bank-empty")}</p>
      <ul class="scroll">
        {#each listed as comment (comment)}
          <li {@attach revealWhen(comment === picked)}>
            <button
              type="button"
              class="entry"
              tabindex="-1"
              aria-current={comment === picked}
              onclick={() => insert(comment)}
            >
              {comment}
            </button>
          </li>
        {/each}
      </ul>
      {#if bank.value?.length === 0}
        <button type="button" class="button quiet small" tabindex="-1" onclick={addStarterComments}>
          {t("add-starter-comments")}
        </button>
      {/if}
      {#if isNew}
        <button type="button" class="button quiet small" tabindex="-1" onclick={keep}>
          {t("keep-in-bank")}<kbd>Ctrl S</kbd>
        </button>
      {/if}
    </div>
  {/if}
  <textarea
    {rows}
    spellcheck="false"
    lang={langOf(value || label)}
    aria-label={label}
    placeholder={label}
    {value}
    bind:this={field}
    oninput={(event) => {
      picked = undefined;
      onedit(event.currentTarget.value);
    }}
    onfocus={() => (focused = true)}
    onblur={() => {
      [focused, picked] = [false, undefined];
      onblur?.();
    }}
    {onkeydown}></textarea>
</div>

<style>
  .comment {
    position: relative;
  }

  .bank {
    position: absolute;
    z-index: 1;
    right: 0;
    bottom: calc(100% + 6px);
    width: min(100%, 340px);
    padding: 6px;
    box-shadow: var(--shadow);
    font-size: 13px;
  }

  .note {
    padding: 2px 10px;
  }

  ul {
    max-height: 190px;
  }
</style>
