<!-- @component Each question's figures, and who chose which option. -->
<script lang="ts">
  import type { AnalysisView, OptionCount } from "../bindings";
  import { Gradual } from "../controls/gradual.svelte";
  import { formatNumber, formatPercent, joinFacts, t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";
  import { coefficient } from "./figures";

  type Props = { exam: number; view: AnalysisView; only?: string[]; onall: () => unknown };
  let { exam, view, only, onall }: Props = $props();

  const shown = new Gradual(18);

  const { statistics, facts } = $derived(view.analysis);
  const rows = $derived(
    statistics.questions
      .map((item, index) => ({ item, question: facts[index]?.id }))
      .filter(({ item }) => only?.includes(item.number) ?? true),
  );
  const hasOptions = $derived(statistics.questions.some((item) => item.options.length > 0));

  const describe = ({ option, is_key, count, upper, lower }: OptionCount) =>
    joinFacts(
      option,
      is_key && t("analysis-key"),
      t("analysis-option-detail", { count, upper: formatPercent(upper), lower: formatPercent(lower) }),
    );
</script>

<div class="card">
  <table>
    <thead>
      <tr>
        {#each ["question", "due", "mean"] as key (key)}<th>{t(`form-${key}`)}</th>{/each}
        <th>{t("form-difficulty")}</th>
        <td></td>
        <th>{t("form-discrimination")}</th>
        <td></td>
        <th>{t("form-item-rest")}</th>
        {#if hasOptions}<th class="text options">{t("analysis-options")}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each shown.of(rows) as { item, question }, place (question)}
        {const poor = $derived(
          item.discrimination_grade === "revise" || item.discrimination_grade === "discard",
        )}
        <tr {@attach shown.at(place)}>
          <th>
            <button
              class="button quiet small"
              title={t("analysis-open-question")}
              onclick={() => navigation.go({ kind: "exam", id: exam, tab: "marking", question })}
            >
              {item.number}
            </button>
          </th>
          <td>{item.max_assumed ? "–" : formatNumber(item.max)}</td>
          <td>{item.mean === null ? "–" : formatNumber(item.mean)}</td>
          <td>{coefficient(item.difficulty)}</td>
          <td class={["text verdict", item.difficulty_grade === "hard" ? "red" : "soft"]}>
            {item.difficulty_grade ? t(`difficulty-${item.difficulty_grade}`) : ""}
          </td>
          <td>{coefficient(item.discrimination)}</td>
          <td class={["text verdict", poor ? "red" : "soft"]}>
            {item.discrimination_grade ? t(`discrimination-${item.discrimination_grade}`) : ""}
          </td>
          <td>{coefficient(item.item_rest_r)}</td>
          {#if hasOptions}
            <td class="text options">
              <div class="row wrap">
                {#each item.options as option (option.option)}
                  <span
                    class={["option", { key: option.is_key }]}
                    title={describe(option)}
                    style:--share={option.share}
                  >
                    <span class="one-line">
                      {option.is_key ? "✓ " : ""}{option.option || t("analysis-no-answer")}
                    </span>
                    {option.count}
                  </span>
                {/each}
                {#if item.likelier_key}
                  <span
                    class="tag red"
                    title={t("draft-key", { question: item.number, option: item.likelier_key })}
                  >
                    {t("analysis-check-key")}: {item.likelier_key}?
                  </span>
                {/if}
              </div>
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if only}<p><button class="button" onclick={onall}>{t("analysis-show-all")}</button></p>{/if}
<ul class="note">
  {#each view.formulas as formula (formula)}<li>{formula}</li>{/each}
</ul>

<style>
  thead th,
  .verdict {
    white-space: nowrap;
  }

  th .button {
    color: var(--ink);
  }

  .verdict {
    font-size: 12.5px;
  }

  tr .options {
    width: 44%;
    padding-inline-start: 24px;
  }

  .wrap {
    gap: 4px;
  }

  /* Its lower edge is a bar as long as the option's share. */
  .option {
    display: flex;
    justify-content: space-between;
    gap: 6px;
    min-width: 58px;
    max-width: 180px;
    padding: 0 6px 2px;
    border-radius: 4px;
    background:
      linear-gradient(currentcolor, currentcolor) left bottom / calc(var(--share) * 100%) 3px no-repeat,
      var(--wash);
    color: var(--soft-ink);
    font-size: 12.5px;
  }

  .key {
    color: var(--ink);
    font-weight: 600;
  }
</style>
