<!-- @component Exams and coursework down, objectives across: score rates, and the weights to type. -->
<script lang="ts">
  import type { Attainment, Component } from "../bindings";
  import IconButton from "../controls/IconButton.svelte";
  import PointsField from "../controls/PointsField.svelte";
  import { formatNumber, t } from "../i18n";
  import CourseworkDialog from "./CourseworkDialog.svelte";
  import { coefficient } from "./figures";

  type Props = {
    attainment: Attainment;
    change: (edit: (components: Component[]) => Component[]) => Promise<unknown>;
  };
  let { attainment, change }: Props = $props();

  const HIGHEST_WEIGHT = 1000;

  /** The place of the coursework in the dialog, or that after the last for a new one. */
  let editing = $state<number>();

  const edit = (index: number, edit: (component: Component) => Partial<Component>) =>
    change((all) =>
      all.map((component, at) => (at === index ? { ...component, ...edit(component) } : component)),
    );

  function weighFor(index: number, objective: string, weight: number | null) {
    return edit(index, ({ by_objective }) => {
      const others = Object.entries(by_objective).filter(([name]) => name !== objective);
      return {
        by_objective: Object.fromEntries(weight === null ? others : [...others, [objective, weight]]),
      };
    });
  }
</script>

<div class="card stack">
  <div class="wide">
    <table>
      <thead>
        <tr>
          <th>{t("form-component")}</th>
          <th>{t("form-weight")}</th>
          {#each attainment.objectives as { name } (name)}<th title={name}>
              <span class="two-lines">{name}</span>
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each attainment.components as { component, name, rates }, index (index)}
          <tr>
            <th>
              <div class="row">
                {name}
                {#if component.source.kind === "other"}
                  <IconButton
                    icon="rename"
                    label={t("analysis-coursework")}
                    onclick={() => (editing = index)}
                  />
                  <IconButton
                    icon="delete"
                    label={t("analysis-remove-coursework")}
                    onclick={() => change((all) => all.filter((_, at) => at !== index))}
                  />
                {/if}
              </div>
            </th>
            <td>
              <PointsField
                label="{name} {t('form-weight')}"
                value={component.weight}
                maximum={HIGHEST_WEIGHT}
                onsave={(weight) => edit(index, () => ({ weight: weight ?? 0 }))}
              />
            </td>
            {#each attainment.objectives as { name: objective }, at (objective)}
              {const rate = $derived(rates[at])}
              <td class={{ soft: !rate?.weight }}>
                {#if rate}
                  {(rate.rate * 100).toFixed(1)}% ×
                  <PointsField
                    label={t("analysis-weight-for", { component: name, objective })}
                    value={component.by_objective[objective]}
                    placeholder={formatNumber(component.weight)}
                    maximum={HIGHEST_WEIGHT}
                    onsave={(weight) => weighFor(index, objective, weight)}
                  />
                {:else}–{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th colspan="2"><strong>{t("form-attained-value")}</strong></th>
          {#each attainment.objectives as { name, value, attained } (name)}
            <td>
              {#if value !== null}
                <span class={["tag", { red: !attained }]}>
                  {t(attained ? "form-attained" : "form-not-attained")}
                </span>
              {/if}
              <strong>{coefficient(value)}</strong>
            </td>
          {/each}
        </tr>
      </tfoot>
    </table>
  </div>
  <div class="row">
    <button class="button small" onclick={() => (editing = attainment.components.length)}>
      {t("analysis-add-coursework")}
    </button>
    <p class="note grow">{t("analysis-weights-note")}</p>
    <p>
      {t("form-course-attainment")}
      <strong class={{ red: !attainment.attained }}>{coefficient(attainment.course)}</strong>
    </p>
  </div>
</div>
{#if editing !== undefined}
  {const index = $derived(editing)}
  <CourseworkDialog
    component={attainment.components[index]?.component}
    save={(component) => change((all) => all.toSpliced(index, 1, component))}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  .wide {
    overflow-x: auto;
  }

  td {
    white-space: nowrap;
  }
</style>
