<!-- @component The papers with their course, teacher and term, each of which can be typed over. -->
<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import type { DepartmentPaper, Filing } from "../bindings";
  import { leaveField } from "../controls/focus";
  import { Gradual } from "../controls/gradual.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { onFieldKey } from "../controls/keys";
  import { t } from "../i18n";
  import { remove } from "../shell/items.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import { FIELDS, valuesOf } from "./view.svelte";

  let { papers, listed }: { papers: DepartmentPaper[]; listed: DepartmentPaper[] } = $props();

  const shown = new Gradual(16);

  let ticked = $state<number[]>([]);

  // A row must not move away while its term is being corrected.
  const rows = $derived(listed.toSorted((a, b) => a.id - b.id));
  const ids = $derived(rows.map(({ id }) => id));
  const selected = $derived(ids.filter((id) => ticked.includes(id)));

  async function file(paper: DepartmentPaper, field: keyof Filing, input: HTMLInputElement) {
    const change = { [field]: input.value };
    const chosen = selected.includes(paper.id) ? selected : [paper.id];
    try {
      await inTurn(() => call("file_papers", { papers: chosen, change }));
    } catch (error) {
      input.value = paper.filing[field];
      throw error;
    }
  }
</script>

<section class="grow scroll">
  <p class="note">
    {selected.length > 1 ? t("papers-selected", { count: selected.length }) : t("papers-hint")}
  </p>
  <table class="listing papers">
    <thead>
      <tr>
        <th class="narrow">
          <input
            type="checkbox"
            aria-label={t("papers-select-all")}
            checked={selected.length === ids.length}
            onchange={({ currentTarget }) => (ticked = currentTarget.checked ? ids : [])}
          />
        </th>
        <th>{t("grouping-paper")}</th>
        {#each FIELDS as field (field)}<th class={field}>{t(`grouping-${field}`)}</th>{/each}
        <th class="count">{t("share-confirmed")}</th>
        <td class="narrow"></td>
      </tr>
    </thead>
    <tbody>
      {#each shown.of(rows) as paper, place (paper.id)}
        {const { id, title } = $derived(paper)}
        <tr {@attach shown.at(place)}>
          <td>
            <input
              type="checkbox"
              aria-label={t("papers-select", { name: title })}
              checked={ticked.includes(id)}
              onchange={() =>
                (ticked = ticked.includes(id) ? ticked.filter((own) => own !== id) : [...ticked, id])}
            />
          </td>
          <td>
            <div class="row">
              <button class="title one-line" {title} onclick={() => navigation.go({ kind: "paper", id })}>
                {title}
              </button>
              {#if paper.received}<span class="tag">{t("papers-received")}</span>{/if}
            </div>
          </td>
          {#each FIELDS as field (field)}
            <td>
              <input
                name={field}
                list="known-{field}"
                aria-label="{t(`grouping-${field}`)}: {title}"
                value={paper.filing[field]}
                onchange={({ currentTarget }) => file(paper, field, currentTarget)}
                onkeydown={onFieldKey({ enter: leaveField })}
              />
            </td>
          {/each}
          <td class="soft">{paper.confirmed} / {paper.questions}</td>
          <td>
            <IconButton
              icon="delete"
              label={t("delete-item", { name: title })}
              onclick={() => remove({ kind: "paper", id }, title)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#each FIELDS as field (field)}
    <datalist id="known-{field}">
      {#each valuesOf(papers, field).filter(Boolean) as value (value)}<option {value}></option>{/each}
    </datalist>
  {/each}
</section>

<style>
  section {
    padding: 12px var(--gutter);
  }

  table {
    width: 100%;
    margin-top: 6px;
    table-layout: fixed;
    font-size: 13px;
  }

  .narrow {
    width: 32px;
  }

  [type="checkbox"] {
    display: block;
  }

  .course {
    width: 21%;
  }

  .teacher,
  .term {
    width: 14%;
  }

  .count {
    width: 76px;
  }

  input[name] {
    width: 100%;
    border-color: var(--rule);
    text-overflow: ellipsis;
  }

  .title:hover {
    text-decoration: underline;
  }
</style>
