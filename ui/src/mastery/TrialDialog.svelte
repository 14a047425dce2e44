<!-- @component Which tracers are in use, and how they did on students whom they had not learned from. -->
<script lang="ts">
  import type { Trial, TrialScore } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import { formatPercent, t } from "../i18n";

  let { trial, onclose }: { trial: Trial; onclose: () => void } = $props();

  const COLUMNS = ["tracer", "weight", "auc", "log-loss", "calibration"];
</script>

{#snippet row(tracer: string, weight: number, score: TrialScore | null)}
  <tr>
    <th scope="row">{t(`tracer-${tracer}`)}</th>
    <td>{formatPercent(weight)}</td>
    <td>{score?.auc.toFixed(3)}</td>
    <td>{score?.log_loss.toFixed(3)}</td>
    <td>{score?.calibration_error.toFixed(3)}</td>
  </tr>
{/snippet}

<Dialog title={t("mastery-method")} dismiss={t("close")} wide {onclose}>
  {#if trial.beats_best_lr === null}
    <p>{t("mastery-untried")}</p>
  {:else}
    <p>{t("mastery-trial", { ...trial, sure: formatPercent(Math.min(trial.beats_best_lr, 0.99)) })}</p>
    <table>
      <thead class="note">
        <tr>
          {#each COLUMNS as column (column)}<th scope="col">{t(`mastery-${column}`)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each trial.entrants as { tracer, weight, score } (tracer)}{@render row(
            tracer,
            weight,
            score,
          )}{/each}
      </tbody>
      <tfoot>{@render row("blend", 1, trial.blend)}</tfoot>
    </table>
    <p class="note">{t("mastery-scores-note")}</p>
  {/if}
</Dialog>

<style>
  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 4px 0;
    border-bottom: 1px solid var(--rule);
    font-weight: inherit;
    text-align: end;
  }

  th:first-child {
    text-align: start;
  }

  tfoot {
    font-weight: 700;
  }
</style>
