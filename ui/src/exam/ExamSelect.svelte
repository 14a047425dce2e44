<!-- @component One of the course's exams, or `null` for a new one. -->
<script lang="ts">
  import Select from "../controls/Select.svelte";
  import { joinFacts, t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";
  import { classOf } from "./summary";

  let { value, onchoose }: { value: number | null; onchoose: (exam: number | null) => unknown } = $props();

  const exams = $derived(navigation.course?.exams ?? []);
  const options = $derived<[number | null, string][]>([
    [null, t("exam-into-new")],
    ...exams.map((exam): [number, string] => [exam.id, joinFacts(exam.title, classOf(exam)?.name)]),
  ]);
</script>

{#if exams.length > 0}
  <label>{t("exam-into")}<Select label={t("exam-into")} {options} {value} {onchoose} /></label>
{/if}
