<script lang="ts">
  import { call } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import { models } from "../backend/shared";
  import type { HeadsVersion, ModelView } from "../bindings";
  import { formatMegabytes, joinFacts, locale, t } from "../i18n";
  import RefitButton from "./RefitButton.svelte";
  import ScoreTable, { type Candidate } from "./ScoreTable.svelte";
  import Setting from "./Setting.svelte";

  const heads = new Live(
    () => call("get_heads", {}),
    ({ event }) => event === "setup" || event === "workspace",
  ).follow();

  const chinese = $derived((models.value ?? []).filter(({ role }) => role === "chinese"));

  const backbone = (model: ModelView): Candidate => ({
    name: model.name,
    detail: joinFacts(
      model.default ? t("default-backbone") : model.id,
      !model.installed && formatMegabytes(model.bytes),
    ),
    scores: model.scores,
    inUse: model.in_use,
    action: model.installed ? t("use") : t("download-and-use"),
    use: () => call("use_backbone", { model: model.id }),
  });

  function describeFit({ version, created, backbone, decisions, edited_seeds }: HeadsVersion) {
    const date = new Date(created * 1000).toLocaleString(locale(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const base = chinese.find(({ id }) => id === backbone)?.name ?? backbone;
    const facts = [date, base, t("decision-count", { count: decisions }), edited_seeds && t("own-seeds")];
    return { name: t("heads-version", { version }), detail: joinFacts(...facts) };
  }

  /** Without a version, the shipped heads. */
  function fit(fitted?: HeadsVersion): Candidate {
    const version = fitted?.version ?? null;
    const shipped = heads.value?.versions.at(-1)?.scores.default;
    return {
      ...(fitted ? describeFit(fitted) : { name: t("heads-shipped"), detail: t("heads-shipped-detail") }),
      scores: fitted?.scores ?? (shipped ? { refitted: shipped, default: shipped } : null),
      inUse: heads.value?.in_use === version,
      action: t("go-back"),
      use: () => call("use_heads", { version }),
    };
  }
</script>

<Setting title={t("learning")} detail={t("learning-detail")}>
  {#if heads.value}
    {const { decisions, versions } = $derived(heads.value)}
    <div class="row">
      <p class="grow">{t("learning-material", { count: decisions })}</p>
      <RefitButton label={t("refit")} />
    </div>
    {#if versions.length > 0}<ScoreTable candidates={[...versions.map(fit).reverse(), fit()]} />{/if}
  {/if}
</Setting>
<Setting title={t("backbone")} detail={t("backbone-detail")}>
  <ScoreTable candidates={chinese.map(backbone)} />
  <p class="note">{t("scores-detail")}</p>
</Setting>
