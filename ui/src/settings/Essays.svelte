<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import type { Leaning } from "../bindings";
  import Change from "../essays/Change.svelte";
  import { faultName } from "../essays/faults";
  import { t } from "../i18n";
  import PhraseList from "./PhraseList.svelte";
  import Setting from "./Setting.svelte";

  const SHOWN_CHANGES = 12;
  /** A smaller shift in log-odds moves a confidence by a few hundredths at most. */
  const NOTICEABLE = 0.2;

  const habits = new Live(
    () => call("get_habits", {}),
    ({ event }) => event === "setup" || event === "workspace",
  ).follow();
</script>

{#snippet cells({ accepted, rejected, shift }: Leaning)}
  <td>{accepted}</td>
  <td>{rejected}</td>
  <td class={{ soft: Math.abs(shift) < NOTICEABLE }}>
    {t(Math.abs(shift) < NOTICEABLE ? "leaning-same" : shift > 0 ? "leaning-more" : "leaning-less")}
  </td>
{/snippet}

<Setting title={t("habits")} detail={t("habits-detail")}>
  {#if habits.value}
    {const { verdicts, grades, learned, shipped_cuts } = $derived(habits.value)}
    <div class="row">
      <p class="grow">{t("habits-material", { verdicts, grades })}</p>
      {#if learned}
        <button class="button" onclick={() => inTurn(() => call("forget_habits", {}))}>
          {t("forget-habits")}
        </button>
      {/if}
      <button
        class="button"
        disabled={verdicts + grades === 0}
        onclick={() => inTurn(() => call("learn_habits", {}))}
      >
        {t("learn-habits")}
      </button>
    </div>
    {#if learned}
      <div class="habits card stack">
        <p>{t("habits-learned", learned)}</p>
        {#if learned.cuts}
          {const [average, excellent] = $derived(learned.cuts)}
          {const [shippedAverage, shippedExcellent] = $derived(shipped_cuts)}
          <p>{t("habits-cuts", { average, excellent, shippedAverage, shippedExcellent })}</p>
        {/if}
        {#if learned.verdicts > 0}
          <table>
            <thead class="note">
              <tr>
                <td></td>
                <td>{t("verdict-accepted")}</td>
                <td>{t("verdict-rejected")}</td>
                <td>{t("leaning")}</td>
              </tr>
            </thead>
            <tbody>
              {#each learned.types as { fine, leaning } (fine)}
                <tr><th>{faultName(fine)}</th>{@render cells(leaning)}</tr>
              {/each}
              {#each learned.changes.slice(0, SHOWN_CHANGES) as { written, replacement, leaning }, index (index)}
                <tr><th><Change {written} {replacement} /></th>{@render cells(leaning)}</tr>
              {/each}
            </tbody>
          </table>
        {/if}
      </div>
    {/if}
  {/if}
</Setting>
<PhraseList list="words" />
<PhraseList list="comments" />

<style>
  table {
    border-collapse: collapse;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }

  th,
  td {
    padding: 3px 0;
    font-weight: 400;
    text-align: start;
  }
</style>
