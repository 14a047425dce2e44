<!-- @component Coursework whose marks are kept outside Zhupi. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Component } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import { parseMarks } from "../controls/marks";
  import { t } from "../i18n";
  import { asPercents, parsePercents } from "./figures";

  type Props = {
    component?: Component;
    save: (component: Component) => Promise<unknown>;
    onclose: () => void;
  };
  let { component, save, onclose }: Props = $props();

  const before = untrack(() => component);
  const source = before?.source.kind === "other" ? before.source : undefined;

  let name = $state(source?.name ?? "");
  let typedRate = $state(asPercents(source ? [source.rate] : []));
  let typedWeight = $state(String(before?.weight ?? ""));

  const [rate, surplus] = $derived(parsePercents(typedRate) ?? []);
  const weight = $derived(parseMarks(typedWeight));
  const isRate = $derived(rate !== undefined && rate <= 1 && surplus === undefined);

  async function run() {
    if (rate === undefined || typeof weight !== "number") return;
    await save({
      source: { kind: "other", name: name.trim(), rate },
      weight,
      by_objective: before?.by_objective ?? {},
    });
    onclose();
  }
</script>

<Dialog
  title={t("analysis-coursework")}
  {onclose}
  submit={{ label: t("save"), disabled: !name.trim() || !isRate || typeof weight !== "number", run }}
>
  <input
    aria-label={t("analysis-coursework-name")}
    placeholder={t("analysis-coursework-name")}
    bind:value={name}
  />
  <label class="row">
    <span class="grow">{t("analysis-coursework-rate")}</span>
    <input inputmode="decimal" size="8" aria-invalid={typedRate !== "" && !isRate} bind:value={typedRate} />
  </label>
  <label class="row">
    <span class="grow">{t("form-weight")}</span>
    <input inputmode="decimal" size="8" aria-invalid={weight === undefined} bind:value={typedWeight} />
  </label>
</Dialog>
