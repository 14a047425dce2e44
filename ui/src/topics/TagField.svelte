<!-- @component One question's topics or objectives. A suggestion is dashed, and counts once it is taken. -->
<script lang="ts">
  import type { TaggedQuestion, TagKind } from "../bindings";
  import { leaveField } from "../controls/focus";
  import Icon from "../controls/Icon.svelte";
  import { onFieldKey } from "../controls/keys";
  import { t } from "../i18n";
  import { HISTORY_KEYS } from "../shell/history";
  import { offersFor, splitNames } from "./completion";
  import type { Tagging } from "./tagging.svelte";

  type Props = {
    tagging: Tagging;
    question: TaggedQuestion;
    kind: TagKind;
    above?: TaggedQuestion;
    onmove?: (offset: number) => unknown;
  };
  let { tagging, question, kind, above, onmove }: Props = $props();

  const id = $props.id();
  let text = $state("");
  let offered = $state(0);

  const names = $derived(tagging.names(question, kind));
  const suggested = $derived(tagging.suggested(question, kind));
  const offers = $derived(text ? offersFor(text, tagging.known[kind]) : []);

  function set(names: string[]) {
    void tagging.change([{ question: question.id, kind, names }]);
  }

  function add(added: string[]) {
    [text, offered] = ["", 0];
    const fresh = added.filter((name, at) => !names.includes(name) && added.indexOf(name) === at);
    if (fresh.length > 0) set([...names, ...fresh]);
  }

  function take(offer = offers[offered] ?? "") {
    add(tagging.known[kind].includes(offer) ? [offer] : splitNames(offer));
  }

  /** A semicolon may come from a pinyin composition or a paste, so it is looked for in the text. */
  function oninput() {
    if (!/[;；]/.test(text)) offered = 0;
    else if (splitNames(text).length > 1) add(splitNames(text));
    else add(offersFor(splitNames(text)[0] ?? "", tagging.known[kind]).slice(offered, offered + 1));
  }

  function finish(action: () => void) {
    action();
    onmove?.(1);
  }

  const step = (offset: number) => (offered = (offered + offset + offers.length) % offers.length);
  const typingKeys = onFieldKey({
    enter: () => finish(take),
    arrowdown: () => step(1),
    arrowup: () => step(-1),
    escape: () => add([]),
  });
  const restingKeys = onFieldKey({
    ...HISTORY_KEYS,
    enter: () => finish(() => add(suggested)),
    "mod+d": () => finish(() => above && set(tagging.names(above, kind))),
    arrowdown: () => onmove?.(1),
    arrowup: () => onmove?.(-1),
    backspace: () => names.length > 0 && set(names.slice(0, -1)),
    escape: leaveField,
  });
</script>

<div class="field row wrap" data-kind={kind}>
  {#each names as name (name)}
    <span class="name row">
      <span class="one-line" title={name}>{name}</span>
      <button
        tabindex="-1"
        aria-label={t("tag-remove", { name })}
        onclick={() => set(names.filter((other) => other !== name))}
      >
        <Icon name="close" size={11} />
      </button>
    </span>
  {/each}
  {#if suggested.length > 0 && !text}
    <button
      class="name suggested one-line"
      tabindex="-1"
      title={t("tag-accept")}
      onclick={() => add(suggested)}
    >
      {suggested.join("; ")}
    </button>
  {/if}
  <input
    class="grow"
    role="combobox"
    autocomplete="off"
    aria-label={t("tag-field", { kind: t(`tag-kind-${kind}`), number: question.number })}
    aria-expanded={offers.length > 0}
    aria-controls={id}
    aria-activedescendant={offers.length > 0 ? `${id}-${offered}` : undefined}
    bind:value={text}
    oninput={(event) => !("isComposing" in event && event.isComposing) && oninput()}
    oncompositionend={oninput}
    onkeydown={(event) => (text.trim() ? typingKeys : restingKeys)(event)}
    onblur={() => document.hasFocus() && take()}
  />
  {#if offers.length > 0}
    <ul {id} class="card" role="listbox" {@attach (list) => list.scrollIntoView({ block: "nearest" })}>
      {#each offers as name, index (name)}
        <li
          id="{id}-{index}"
          class="entry"
          role="option"
          aria-selected={index === offered}
          onmousedown={(event) => (event.preventDefault(), take(name))}
        >
          <span class="one-line">{tagging.known[kind].includes(name) ? name : t("tag-new", { name })}</span>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .field {
    position: relative;
    gap: 3px;
    min-width: 0;
    min-height: 32px;
    padding: 3px 4px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--sheet);
  }

  .field:focus-within {
    outline: 2px solid var(--ink);
    outline-offset: -1px;
  }

  input {
    flex-basis: 36px;
    padding: 0 3px;
    border: 0;
    outline: 0;
  }

  .name {
    gap: 3px;
    max-width: calc(100% - 40px);
    padding: 0 6px;
    border: 1px solid transparent;
    border-radius: 4px;
    background: var(--wash);
    font-size: 13px;
  }

  .name button {
    display: flex;
    color: var(--soft-ink);
  }

  .suggested {
    border: 1px dashed var(--soft-ink);
    background: none;
    color: var(--soft-ink);
  }

  ul {
    position: absolute;
    z-index: 2;
    inset: calc(100% + 3px) 0 auto;
    padding: 4px;
    box-shadow: var(--shadow);
    cursor: pointer;
  }
</style>
