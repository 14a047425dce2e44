<script lang="ts">
  import { untrack } from "svelte";
  import { call, inTurn } from "../backend/client";
  import type { AnalysisSettings } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import { describeError, t } from "../i18n";
  import { asPercents, parsePercents } from "./figures";

  let { settings, onclose }: { settings: AnalysisSettings; onclose: () => void } = $props();

  /** With how many numbers each takes; bands take any number. */
  const FIELDS = { bands: 0, pass: 1, difficulty: 2, discrimination: 3, group_share: 1, attainment: 1 };
  const NAMES = Object.keys(FIELDS) as (keyof typeof FIELDS)[];

  let typed = $state(untrack(() => NAMES.map((name) => asPercents([settings[name]].flat()))));
  let failure = $state.raw<unknown>();

  const values = $derived(
    NAMES.map((name, index) => {
      const shares = parsePercents(typed[index] ?? "");
      if (!shares?.length || (FIELDS[name] > 0 && shares.length !== FIELDS[name])) return undefined;
      return FIELDS[name] === 1
        ? shares[0]
        : shares.toSorted((a, b) => (name === "difficulty" ? a - b : b - a));
    }),
  );

  const entered = () => ({
    ...settings,
    ...Object.fromEntries(NAMES.map((name, index) => [name, values[index]])),
  });
  const save = (settings: AnalysisSettings | null) =>
    inTurn(() => call("set_analysis_settings", { settings })).then(
      onclose,
      (error: unknown) => (failure = error),
    );
</script>

<Dialog
  title={t("analysis-thresholds")}
  {onclose}
  submit={{ label: t("save"), disabled: values.includes(undefined), run: () => save(entered()) }}
>
  <p class="soft">{t("analysis-thresholds-note")}</p>
  {#each NAMES as name, index (name)}
    <label class="row">
      <span class="grow">{t(`threshold-${name.replace("_share", "")}`)}</span>
      <input {name} aria-invalid={values[index] === undefined} bind:value={typed[index]} />
    </label>
  {/each}
  {#if failure}<p class="red" role="alert">{describeError(failure)}</p>{/if}
  <p>
    <button type="button" class="button small" onclick={() => save(null)}>{t("analysis-defaults")}</button>
  </p>
</Dialog>

<style>
  input {
    width: 140px;
  }
</style>
