<script lang="ts">
  import { formatNumber, t } from "../../i18n";
  import { totalOf } from "./cells";

  let { absent, marks }: { absent: string | null; marks: (number | null)[] } = $props();

  const total = $derived(totalOf(marks));
</script>

{#if absent !== null}
  <span class="total note one-line" title={absent}>{absent || t("grid-absent")}</span>
{:else if total?.complete}
  <strong class="total">{formatNumber(total.marks)}</strong>
{:else if total}
  <span class="total note" title={t("grid-so-far")}>{formatNumber(total.marks)}…</span>
{/if}
