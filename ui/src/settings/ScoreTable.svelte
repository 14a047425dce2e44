<!-- @component Classifiers to choose among, each with its cross-validated scores beside the default's. -->
<script lang="ts" module>
  import type { HeadScores } from "../bindings";

  export type Candidate = {
    name: string;
    detail: string;
    scores: HeadScores | null;
    inUse: boolean;
    action: string;
    use: () => unknown;
  };
</script>

<script lang="ts">
  import { t } from "../i18n";
  import { jobs } from "../shell/jobs.svelte";

  let { candidates }: { candidates: Candidate[] } = $props();

  const DIMENSIONS = ["cognitive", "knowledge"] as const;
</script>

<table class="card">
  <thead>
    <tr class="note">
      <td></td>
      {#each DIMENSIONS as dimension (dimension)}<th scope="col">{t(`dimension-${dimension}`)} F1</th>{/each}
      <td></td>
    </tr>
  </thead>
  <tbody>
    {#each candidates as { name, detail, scores, inUse, action, use }, index (index)}
      <tr>
        <th scope="row">
          {name}
          <p class="note">{detail}</p>
        </th>
        {#each DIMENSIONS as dimension (dimension)}
          <td>
            {#if scores}
              {scores.refitted[dimension].toFixed(3)}
              <p class="note">{t("default-score", { score: scores.default[dimension].toFixed(3) })}</p>
            {:else}
              <span class="soft">–</span>
            {/if}
          </td>
        {/each}
        <td class="action">
          {#if inUse}
            <span class="tag red">{t("in-use")}</span>
          {:else}
            <button class="button small" disabled={!!jobs.find("refit")} onclick={use}>{action}</button>
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    padding: 2px 18px;
    border-spacing: 0;
  }

  td,
  th {
    padding: 7px 12px 7px 0;
    text-align: start;
  }

  thead th,
  th p {
    font-weight: 400;
  }

  thead th {
    width: 112px;
    white-space: nowrap;
  }

  tbody tr > * {
    border-top: 1px solid var(--rule);
  }

  .action {
    width: 132px;
    padding-right: 0;
    text-align: end;
  }
</style>
