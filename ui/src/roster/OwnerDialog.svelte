<!-- @component Asks whose an essay is. The likeliest come first, then those who have not handed in. -->
<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import type { Owner, Student, Submission } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import { onFieldKey } from "../controls/keys";
  import { revealWhen } from "../controls/scrolling";
  import { fileName, t } from "../i18n";

  type Props = { submission: Submission; students: Student[]; missing: Student[]; onclose: () => void };
  let { submission, students, missing, onclose }: Props = $props();

  let search = $state("");
  let picked = $state(0);

  const { summary, whose } = $derived(submission);
  const isMissing = (id: number) => missing.some((student) => student.id === id);

  const choices = $derived.by(() => {
    const candidates = whose?.candidates ?? [summary.student];
    const rank = ({ id }: Student) =>
      candidates.includes(id) ? candidates.indexOf(id) : isMissing(id) ? 1e3 : 2e3;
    const typed = search.trim();
    const known = students
      .filter(({ number, name }) => `${number ?? ""} ${name}`.toLowerCase().includes(typed.toLowerCase()))
      .sort((a, b) => rank(a) - rank(b))
      .map(({ id, number, name }) => ({
        owner: { kind: "student", student: id } as Owner,
        label: `${number ?? ""} ${name}`,
        remark: isMissing(id) ? t("has-not-handed-in") : "",
      }));
    const pupil = typed ? { number: null, name: typed } : { number: summary.number, name: summary.name };
    const added = {
      owner: { kind: "new_pupil", pupil } as Owner,
      label: t("as-new-pupil", pupil),
      remark: "",
    };
    return typed || whose ? [...known, added] : known;
  });

  async function choose(owner?: Owner) {
    if (owner) await inTurn(() => call("choose_owner", { submission: summary.id, owner })).then(onclose);
  }

  const turn = (offset: number) => () => (picked = (picked + offset + choices.length) % choices.length);
</script>

<Dialog title={t("whose-is-it")} {onclose}>
  <p class="soft">{fileName(submission.source)}</p>
  <input
    aria-label={t("find-student")}
    placeholder={t("find-student")}
    bind:value={search}
    oninput={() => (picked = 0)}
    onkeydown={onFieldKey({
      arrowdown: turn(1),
      arrowup: turn(-1),
      enter: () => choose(choices[picked]?.owner),
    })}
  />
  <ul class="scroll">
    {#each choices as { owner, label, remark }, index (index)}
      <li {@attach revealWhen(index === picked)}>
        <button
          type="button"
          class="entry"
          tabindex="-1"
          aria-current={index === picked}
          onclick={() => choose(owner)}
        >
          <span class="grow one-line">{label}</span>
          <span class="note">{remark}</span>
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    height: 260px;
  }
</style>
