<script lang="ts">
  import { untrack } from "svelte";
  import { call, inTurn } from "../backend/client";
  import type { BloomTarget } from "../bindings";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { sum } from "../controls/lists";
  import { formatNumber, t } from "../i18n";
  import { KINDS, LEVELS } from "../paper/labels";

  let { target, onclose }: { target: BloomTarget | null; onclose: () => void } = $props();

  const before = untrack(() => target);
  const attempts = new Attempts();
  const levels = $state(LEVELS.map((_, at) => String(before?.cognitive[at] ?? "")));
  const kinds = $state(KINDS.map((_, at) => String(before?.knowledge?.[at] ?? "")));
  let withKinds = $state(Boolean(before?.knowledge));

  /** A blank is none of the marks. */
  const shares = (texts: string[]) => texts.map((text) => Number(text.normalize("NFKC").replace("%", "")));
  const isWhole = (texts: string[]) => Math.abs(sum(shares(texts)) - 100) <= 1;

  async function save(target: BloomTarget | null) {
    if (await attempts.run(() => inTurn(() => call("set_bloom_target", { target })))) onclose();
  }

  const run = () =>
    save({ cognitive: shares(levels), knowledge: withKinds ? shares(kinds) : null } as BloomTarget);
</script>

{#snippet fields(texts: string[], names: string[])}
  <div class="shares">
    {#each names as name, index (name)}
      <label class="note">
        {name}
        <input
          inputmode="decimal"
          placeholder="0"
          aria-invalid={isNaN(shares(texts)[index] ?? 0)}
          bind:value={texts[index]}
          onfocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
    {/each}
    <span class={["note", { red: !isWhole(texts) }]}>
      {t("bloom-target-sum", { total: formatNumber(sum(shares(texts).map((share) => share || 0))) })}
    </span>
  </div>
{/snippet}

<Dialog
  title={t("bloom-target")}
  wide
  submit={{ label: t("save"), disabled: !isWhole(levels) || (withKinds && !isWhole(kinds)), run }}
  failure={attempts.failure}
  {onclose}
>
  <p class="soft">{t("bloom-target-detail")}</p>
  {@render fields(
    levels,
    LEVELS.map((level) => t(`cognitive-${level}`)),
  )}
  <label class="row"><input type="checkbox" bind:checked={withKinds} />{t("bloom-target-knowledge")}</label>
  {#if withKinds}
    {@render fields(
      kinds,
      KINDS.map((kind) => t(`knowledge-${kind}`)),
    )}
  {/if}
  {#if target}
    <p>
      <button type="button" class="button small" onclick={() => save(null)}>
        {t("bloom-target-remove")}
      </button>
    </p>
  {/if}
</Dialog>

<style>
  .shares {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    align-items: end;
    gap: 8px;
    white-space: nowrap;
  }

  .shares input {
    display: block;
    width: 100%;
    color: var(--ink);
    font-size: 14px;
  }

  .shares span {
    grid-column: 7;
    padding-bottom: 6px;
    text-align: end;
  }
</style>
