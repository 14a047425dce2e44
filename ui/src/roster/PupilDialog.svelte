<!-- @component Asks which pupil something belongs to. The likeliest come first. -->
<script lang="ts" generics="Other">
  import type { Snippet } from "svelte";
  import type { Student } from "../bindings";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Picker from "../controls/Picker.svelte";
  import { t } from "../i18n";
  import { matches, nameOf } from "./pupils";

  type Choice = Other | { kind: "student"; student: number };
  type Props = {
    title: string;
    detail: string;
    students: Student[];
    candidates: (number | null)[];
    /** Those who have not handed in. They come next. */
    missing?: Student[];
    /** Further choices, for what has been typed. */
    others: (typed: string) => [Other, string][];
    onchoose: (choice: Choice) => unknown;
    onclose: () => void;
    /** What helps her to tell. */
    children?: Snippet;
  };
  let {
    title,
    detail,
    students,
    candidates,
    missing = [],
    others,
    onchoose,
    onclose,
    children,
  }: Props = $props();

  const attempts = new Attempts();

  let search = $state("");

  const awaited = $derived(new Set(missing.map(({ id }) => id)));
  const rank = ({ id }: Student) =>
    candidates.includes(id) ? candidates.indexOf(id) : awaited.has(id) ? 1e3 : 2e3;

  const found = $derived(
    students
      .filter((student) => matches(student, search))
      .sort((a, b) => rank(a) - rank(b))
      .map((student) => ({
        value: { kind: "student", student: student.id } as Choice,
        label: nameOf(student),
        remark: awaited.has(student.id) ? t("has-not-handed-in") : "",
      })),
  );
  const pinned = $derived(others(search.trim()).map(([value, label]) => ({ value, label })));

  async function choose(choice: Choice) {
    if (await attempts.run(async () => onchoose(choice))) onclose();
  }
</script>

<Dialog {title} {onclose} failure={attempts.failure}>
  <p class="soft">{detail}</p>
  <Picker label={t("find-student")} {found} {pinned} onchoose={choose} bind:search />
  {@render children?.()}
</Dialog>
