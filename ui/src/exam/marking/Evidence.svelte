<!-- @component Which points of the reference the model found in an answer. -->
<script lang="ts">
  import type { Coverage, PointEvidence } from "../../bindings";
  import { langOf, t } from "../../i18n";

  type Props = { points: PointEvidence[]; onpoint: (point?: number) => void };
  let { points, onpoint }: Props = $props();

  const SIGNS: Record<Coverage, string> = { covered: "●", partly: "◐", missed: "○", contradicted: "✕" };
</script>

<section class="evidence">
  <h3 class="note">{t("marking-evidence")}</h3>
  <ol>
    {#each points as { text, coverage }, index (index)}
      <li class="row {coverage}" onmouseenter={() => onpoint(index + 1)} onmouseleave={() => onpoint()}>
        <span class="note">{index + 1}</span>
        <span class="grow" lang={langOf(text)}>{text}</span>
        <span class="tag">{SIGNS[coverage]} {t(`evidence-${coverage}`)}</span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    margin: 0 20px;
    padding: 10px 0;
    border-top: 1px solid var(--rule);
  }

  h3 {
    font-weight: 400;
  }

  li {
    align-items: baseline;
    padding: 2px 0;
    font-size: 13px;
  }

  .covered .tag {
    background: var(--highlight);
    color: var(--ink);
  }

  .missed .tag {
    background: none;
  }

  .contradicted .tag {
    background: var(--vermilion-wash);
    color: var(--vermilion);
  }
</style>
