<!-- @component What the question is marked against. -->
<script lang="ts">
  import type { QuestionAnswers } from "../../bindings";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { langOf, t } from "../../i18n";
  import type { Desk } from "./desk.svelte";

  let { desk, view, onscheme }: { desk: Desk; view: QuestionAnswers; onscheme: () => void } = $props();

  const { scheme, max } = $derived(view.question);
  const method = $derived(view.progress.marked_by);
  const model = $derived(desk.answer?.suggestion?.model);
  const alias = $derived(method === "meaning" && desk.answer?.suggestion?.mark !== max && desk.answer?.text);
</script>

<section class="references">
  <header class="row">
    <h2 class="grow">{t("scheme")}</h2>
    <KeyButton label={t("scheme-edit")} cap="B" look="quiet small" onclick={onscheme} />
  </header>
  <p class="note">{t(`scheme-by-${method ?? "hand"}`)}</p>
  {#each scheme.references as text, index (index)}<p class="reference" lang={langOf(text)}>{text}</p>{/each}
  {#if alias && !scheme.references.includes(alias)}
    <button
      class="button small"
      onclick={() => desk.setScheme({ ...scheme, references: [...scheme.references, alias] })}
    >
      {t("scheme-also-right")}
    </button>
  {/if}
  {#if model && (method === "content" || method === "retelling")}<p class="note model">
      {t("suggested-by", { model })}
    </p>{/if}
</section>

<style>
  section {
    padding-top: 8px;
    border-top: 1px solid var(--rule);
  }

  .reference {
    max-height: 14em;
    margin: 6px 0;
    padding-left: 8px;
    overflow-y: auto;
    border-left: 2px solid var(--edge);
    font-size: 13px;
    white-space: pre-wrap;
  }
</style>
