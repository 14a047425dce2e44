<!-- @component What a new exam is called, who sat it and when. It belongs in a `.fields` grid. -->
<script lang="ts">
  import type { NewExam } from "../bindings";
  import Select from "../controls/Select.svelte";
  import { t } from "../i18n";
  import { newClass } from "../shell/items.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import PaperSelect from "./PaperSelect.svelte";

  type Props = {
    exam: NewExam;
    usualTitle?: string | null;
    classOnly?: boolean;
    onchange: (change: Partial<NewExam>) => unknown;
  };
  let { exam, usualTitle, classOnly = false, onchange }: Props = $props();

  const classes = $derived(navigation.course?.classes ?? []);
  const paper = $derived(navigation.course?.papers.find(({ id }) => id === exam.paper));
  const options = $derived<[number | "new", string][]>([
    ...classes.map(({ id, name }): [number, string] => [id, name]),
    ["new", t("exam-new-class")],
  ]);

  function chooseClass(choice: number | "new") {
    if (choice === "new") newClass(exam.course, (id) => onchange({ class: id }));
    else onchange({ class: choice });
  }
</script>

{#snippet field(name: "title" | "date", placeholder: string)}
  <label>
    {t(`exam-${name}`)}
    <input
      {name}
      {placeholder}
      value={exam[name] ?? ""}
      oninput={(event) => onchange({ [name]: event.currentTarget.value || null })}
    />
  </label>
{/snippet}

{#if !classOnly}{@render field("title", paper?.title ?? usualTitle ?? t("exam-title-example"))}{/if}
{#if classes.length > 0}
  <label>
    {t("exam-class")}
    <Select
      label={t("exam-class")}
      {options}
      value={exam.class ?? classes[0]?.id ?? "new"}
      onchoose={chooseClass}
    />
  </label>
{/if}
{#if !classOnly}
  {#if navigation.course?.papers.length}
    <PaperSelect value={exam.paper} onchoose={(paper) => onchange({ paper })} />
  {/if}
  {@render field("date", t("exam-date-example"))}
{/if}
