<!-- @component Her word list or her comment bank. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { PhraseList } from "../bindings";
  import IconButton from "../controls/IconButton.svelte";
  import { onFieldKey } from "../controls/keys";
  import { addStarterComments, changePhrases, followPhrases } from "../essays/phrases";
  import { t } from "../i18n";
  import Setting from "./Setting.svelte";
  import { parseWords } from "./words";

  let { list }: { list: PhraseList } = $props();

  const phrases = followPhrases(untrack(() => list));

  let typed = $state("");

  async function add() {
    await changePhrases(list, list === "words" ? parseWords(typed) : typed.split("\n"));
    typed = "";
  }
</script>

<Setting title={t(`list-${list}`)} detail={t(`list-${list}-detail`)}>
  <div class="row">
    <textarea
      rows="1"
      aria-label={t(`list-${list}`)}
      placeholder={t(`list-${list}-example`)}
      bind:value={typed}
      onkeydown={onFieldKey({ enter: add })}></textarea>
    <button class="button" disabled={!typed.trim()} onclick={add}>{t("add")}</button>
    {#if list === "comments" && phrases.value?.length === 0}
      <button class="button" onclick={addStarterComments}>{t("add-starter-comments")}</button>
    {/if}
  </div>
  <ul class={list === "words" ? "words row wrap" : "divided"}>
    {#each phrases.value ?? [] as name (name)}
      <li class="row">
        <span class="grow">{name}</span>
        <IconButton
          icon="close"
          label={t("delete-item", { name })}
          onclick={() => changePhrases(list, [], [name])}
        />
      </li>
    {/each}
  </ul>
</Setting>

<style>
  .words li {
    gap: 0;
    padding-left: 10px;
    border-radius: var(--radius);
    background: var(--wash);
  }
</style>
