<script lang="ts">
  import Select from "../controls/Select.svelte";
  import { t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";

  let { value, onchoose }: { value: number | null; onchoose: (paper: number | null) => unknown } = $props();

  const options = $derived<[number | null, string][]>([
    [null, t("exam-no-paper")],
    ...(navigation.course?.papers ?? []).map(({ id, title }): [number, string] => [id, title]),
  ]);
</script>

<label>{t("exam-paper")}<Select label={t("exam-paper")} {options} {value} {onchoose} /></label>
