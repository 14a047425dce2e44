<script lang="ts">
  import { untrack } from "svelte";
  import { call, inTurn } from "../../backend/client";
  import type { Assignment, Rubric } from "../../bindings";
  import { Attempts } from "../../controls/attempts.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import Icon from "../../controls/Icon.svelte";
  import IconButton from "../../controls/IconButton.svelte";
  import { parseMarks } from "../../controls/marks";
  import { t } from "../../i18n";
  import { navigation } from "../../shell/navigation.svelte";

  let { work, onclose }: { work: Assignment; onclose: () => void } = $props();

  const RULES = [
    "per_wrong_character",
    "wrong_characters_cap",
    "expected_length",
    "per_shortfall",
    "no_title",
  ] as const;

  const asTyped = (rubric: Rubric) => ({
    criteria: rubric.criteria.map((each) => ({
      ...each,
      maximum: `${each.maximum}`,
      bands: each.bands.join(", "),
    })),
    rules: RULES.map((rule) => ({ rule, text: `${rubric[rule]}` })),
  });

  let typed = $state(asTyped(untrack(() => work.rubric)));
  const attempts = new Attempts();

  const earlier = $derived(navigation.course?.assignments.findLast(({ id }) => id < work.id));

  /** What is no number becomes one that the rubric's own check refuses. */
  const number = (text: string) => parseMarks(text) ?? (text.trim() ? -1 : 0);

  /** A new criterion must not inherit the points of one that was removed, now or earlier. */
  const add = () =>
    typed.criteria.push({
      key: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
      name: "",
      maximum: "10",
      bands: "",
    });

  const copy = async (assignment: number) =>
    (typed = asTyped((await call("get_assignment", { assignment })).rubric));
  const reset = async () => (typed = asTyped(await call("get_default_rubric", {})));

  async function run() {
    const rubric = { ...work.rubric };
    rubric.criteria = typed.criteria.map(({ key, name, maximum, bands }) => ({
      key,
      name: name.trim(),
      maximum: number(maximum),
      bands: bands
        .split(/[\s,，、]+/u)
        .filter(Boolean)
        .map(number)
        .sort((a, b) => b - a),
    }));
    for (const { rule, text } of typed.rules) rubric[rule] = number(text);
    rubric.expected_length = Math.max(Math.round(rubric.expected_length), 0);
    if (await attempts.run(() => inTurn(() => call("set_rubric", { assignment: work.id, rubric }))))
      onclose();
  }
</script>

<Dialog
  title={t("rubric")}
  wide
  {onclose}
  failure={attempts.failure}
  submit={{ label: t("save"), disabled: false, run }}
>
  <p class="soft">{t("rubric-detail")}</p>
  <div class="criteria">
    <span class="note">{t("criterion")}</span>
    <span class="note">{t("full-marks")}</span>
    <span class="note">{t("bands")}</span>
    <span></span>
    {#each typed.criteria as criterion, index (criterion.key)}
      <input aria-label={t("criterion")} bind:value={criterion.name} />
      <input aria-label={t("full-marks")} inputmode="decimal" bind:value={criterion.maximum} />
      <input aria-label={t("bands")} bind:value={criterion.bands} />
      <IconButton
        icon="delete"
        label={t("delete-item", criterion)}
        onclick={() => typed.criteria.splice(index, 1)}
      />
    {/each}
  </div>
  <div class="row">
    <button type="button" class="button small" onclick={add}><Icon name="add" />{t("add-criterion")}</button>
    <span class="grow"></span>
    {#if earlier}
      <button type="button" class="button quiet small" title={earlier.title} onclick={() => copy(earlier.id)}>
        {t("copy-rubric")}
      </button>
    {/if}
    <button type="button" class="button quiet small" onclick={reset}>{t("default-rubric")}</button>
  </div>
  <h2>{t("deductions")}</h2>
  <div class="rules">
    {#each typed.rules as each (each.rule)}
      <label class="row">
        <span class="grow">{t(`rule-${each.rule}`)}</span>
        <input inputmode="decimal" name={each.rule} bind:value={each.text} />
      </label>
    {/each}
  </div>
</Dialog>

<style>
  .criteria {
    display: grid;
    grid-template-columns: 1fr 84px 1.3fr auto;
    gap: 6px 8px;
  }

  .rules {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 32px;
    font-size: 13px;
  }

  .rules input {
    width: 64px;
    text-align: end;
  }
</style>
