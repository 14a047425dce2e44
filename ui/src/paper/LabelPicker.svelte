<!-- @component Every value of one dimension, a click away. A suggestion is dashed and a decision is solid. -->
<script lang="ts">
  import type { StoredQuestion } from "../bindings";
  import { formatPercent, t } from "../i18n";
  import type { Dimension } from "./labels";

  type Props = { dimension: Dimension; question: StoredQuestion; onchoose: (value: string) => unknown };
  let { dimension, question, onchoose }: Props = $props();

  const label = $derived(question[dimension.field]);
  const name = (value: string) => t(`${dimension.prefix}-${value}`);
</script>

<div
  class={["picker", { doubtful: label.doubtful }]}
  role="group"
  aria-label={t(`dimension-${dimension.prefix}`)}
>
  <p class="row note">
    <span class="dimension">{t(`dimension-${dimension.prefix}`)}</span>
    {#if label.suggested}
      {const { value, confidence, evidence } = $derived(label.suggested)}
      <span class="grow reasons">
        <span class={{ red: label.doubtful }}>
          {t("suggestion", { label: name(value), confidence: formatPercent(confidence) })}
        </span>
        {#if evidence.length > 0}· {t("evidence", { words: evidence.join(t("list-separator")) })}{/if}
      </span>
    {/if}
  </p>
  <div class="values row wrap">
    {#each dimension.values as value (value)}
      <button
        data-value={value}
        class={{ decided: value === label.decided }}
        aria-pressed={value === label.value}
        onclick={() => onchoose(value)}
      >
        {name(value)}
      </button>
    {/each}
  </div>
</div>

<style>
  .picker {
    padding: 7px 0;
    border-top: 1px solid var(--rule);
  }

  p {
    align-items: baseline;
  }

  .dimension {
    color: var(--ink);
    font-weight: 700;
  }

  .reasons {
    text-align: end;
    word-break: keep-all;
  }

  .values {
    gap: 2px;
    margin-top: 4px;
  }

  button {
    padding: 1px 8px;
    border: 1px solid transparent;
    border-radius: 4px;
    color: var(--soft-ink);
    font-size: 13px;
  }

  button:hover {
    background: var(--wash);
    color: var(--ink);
  }

  [aria-pressed="true"] {
    border: 1px dashed;
    color: var(--ink);
  }

  .doubtful [aria-pressed="true"] {
    color: var(--vermilion);
  }

  button.decided {
    border-color: transparent;
    background: var(--ink);
    color: var(--paper);
  }
</style>
