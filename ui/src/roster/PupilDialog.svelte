<!-- @component Asks which pupil something belongs to. The likeliest come first. -->
<script lang="ts" generics="Other">
  import type { Snippet } from "svelte";
  import type { Student } from "../bindings";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { onFieldKey } from "../controls/keys";
  import { revealWhen } from "../controls/scrolling";
  import { t } from "../i18n";
  import { matches, nameOf } from "./pupils";

  type Props = {
    title: string;
    detail: string;
    students: Student[];
    candidates: (number | null)[];
    /** Those who have not handed in. They come next. */
    missing?: Student[];
    /** Further choices, for what has been typed. */
    others: (typed: string) => [Other, string][];
    onchoose: (choice: Other | { kind: "student"; student: number }) => unknown;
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

  const MOST_LISTED = 100;
  const attempts = new Attempts();

  let search = $state("");
  let picked = $state(0);

  const awaited = $derived(new Set(missing.map(({ id }) => id)));
  const rank = ({ id }: Student) =>
    candidates.includes(id) ? candidates.indexOf(id) : awaited.has(id) ? 1e3 : 2e3;

  const found = $derived(
    students
      .filter((student) => matches(student, search))
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, MOST_LISTED),
  );
  const choices = $derived([
    ...found.map((student) => ({
      value: { kind: "student" as const, student: student.id },
      label: nameOf(student),
      remark: awaited.has(student.id) ? t("has-not-handed-in") : "",
    })),
    ...others(search.trim()).map(([value, label]) => ({ value, label, remark: "" })),
  ]);

  async function choose(index: number) {
    const choice = choices[index];
    if (choice && (await attempts.run(async () => onchoose(choice.value)))) onclose();
  }

  const turn = (offset: number) => () => (picked = (picked + offset + choices.length) % choices.length);
</script>

{#snippet lines(from: number, to: number)}
  {#each choices.slice(from, to) as { label, remark }, place (place)}
    {const index = $derived(from + place)}
    <li {@attach revealWhen(index === picked)}>
      <button
        type="button"
        class="entry"
        tabindex="-1"
        aria-current={index === picked}
        onclick={() => choose(index)}
      >
        <span class="grow one-line">{label}</span>
        <span class="note">{remark}</span>
      </button>
    </li>
  {/each}
{/snippet}

<Dialog {title} {onclose} failure={attempts.failure}>
  <p class="soft">{detail}</p>
  <input
    aria-label={t("find-student")}
    placeholder={t("find-student")}
    bind:value={search}
    oninput={() => (picked = 0)}
    onkeydown={onFieldKey({ arrowdown: turn(1), arrowup: turn(-1), enter: () => choose(picked) })}
  />
  <ul class="pupils scroll">{@render lines(0, found.length)}</ul>
  <ul>{@render lines(found.length, choices.length)}</ul>
  {@render children?.()}
</Dialog>

<style>
  .pupils {
    height: 230px;
    border-bottom: 1px solid var(--rule);
  }
</style>
