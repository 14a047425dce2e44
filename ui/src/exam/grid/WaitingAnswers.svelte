<!-- @component Says how many questions have answers that can be marked here, and leads to them. -->
<script lang="ts">
  import { call, inTurn } from "../../backend/client";
  import { sum } from "../../controls/lists";
  import { t } from "../../i18n";
  import { toast } from "../../shell/toast.svelte";
  import { liveProgress } from "../summary";

  type Props = { id: number; onaccepted: () => Promise<unknown>; onmark: () => void };
  let { id, onaccepted, onmark }: Props = $props();

  const progress = liveProgress(() => id);

  const open = $derived((progress.value ?? []).filter(({ answered, unmarked }) => answered && unmarked));
  const keyed = $derived(sum(open.map(({ marked_by, suggested }) => (marked_by === "key" ? suggested : 0))));

  async function acceptKeys() {
    const count = await inTurn(() => call("accept_suggestions", { exam: id, which: { keys_only: true } }));
    toast.show(t("marking-accepted", { count }));
    await Promise.all([onaccepted(), progress.refresh()]);
  }
</script>

{#if open.length > 0}
  <p class="banner row">
    <span class="grow">{t("grid-answers-wait", { count: open.length })}</span>
    {#if keyed > 0}
      <button class="button small" onclick={acceptKeys}>{t("marking-accept-key", { count: keyed })}</button>
    {/if}
    <button class="button primary small" onclick={onmark}>{t("grid-start-marking")}</button>
  </p>
{/if}

<style>
  .banner {
    padding: 8px var(--gutter);
    border-bottom: 1px solid var(--rule);
    background: var(--desk);
  }
</style>
