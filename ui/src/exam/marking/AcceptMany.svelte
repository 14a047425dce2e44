<!-- @component Turns many of a question's suggestions into marks, in one step that can be undone. -->
<script lang="ts">
  import type { Acceptance, QuestionAnswers } from "../../bindings";
  import { formatPercent, t } from "../../i18n";
  import { toast } from "../../shell/toast.svelte";
  import type { Desk } from "./desk.svelte";

  let { desk, view }: { desk: Desk; view: QuestionAnswers } = $props();

  const SURE = 0.85;

  const { marked_by, suggested, disputed } = $derived(view.progress);
  const sure = $derived(
    [...desk.answers.values()].filter(
      ({ given, suggestion }) => !given && (suggestion?.confidence ?? 0) >= SURE,
    ).length,
  );

  async function accept(which: Acceptance) {
    toast.show(t("marking-accepted", { count: await desk.acceptAll(view.exam, which) }));
    desk.advance();
  }
</script>

{#snippet offer(message: string, count: number, which: Acceptance)}
  <button class="button small" onclick={() => accept(which)}>
    {t(message, { count, confidence: formatPercent(SURE) })}
  </button>
{/snippet}

<footer class="many stack">
  {#if disputed > 0}
    {@render offer("marking-accept-disputed", disputed + suggested, { disputed: true })}
  {:else if marked_by === "key" && suggested > 0}
    {@render offer("marking-accept-key", suggested, {})}
  {:else if suggested > 1}
    {#if sure > 0 && sure < suggested}{@render offer("marking-accept-sure", sure, { confidence: SURE })}{/if}
    {@render offer("marking-accept-all", suggested, {})}
  {/if}
</footer>

<style>
  footer {
    gap: 6px;
    margin-top: auto;
  }

  button {
    white-space: normal;
  }
</style>
