<!-- @component Finds a student, shows what would go, and erases it once she has said that she understands. -->
<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import { workspace } from "../backend/shared";
  import type { Erasure } from "../bindings";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Picker from "../controls/Picker.svelte";
  import { joinFacts, t } from "../i18n";
  import { matches, nameOf } from "../roster/pupils";
  import { toast } from "../shell/toast.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const attempts = new Attempts();

  let search = $state("");
  let chosen = $state.raw<Erasure>();
  let namesakes = $state.raw<Erasure[]>([]);
  let ticked = $state<number[]>([]);
  let understood = $state(false);

  const everyone = $derived(
    (workspace.value?.courses ?? []).flatMap((course) =>
      course.classes.flatMap(({ name, students }) =>
        students.map((student) => ({ student, remark: joinFacts(course.name, name) })),
      ),
    ),
  );
  const found = $derived(
    everyone
      .filter(({ student }) => matches(student, search))
      .map(({ student, remark }) => ({ value: student.id, label: nameOf(student), remark })),
  );

  const erasureOf = (student: number) => call("get_erasure", { student });

  const choose = (student: number) =>
    attempts.run(async () => {
      const erasure = await erasureOf(student);
      namesakes = await Promise.all(erasure.namesakes.map(erasureOf));
      chosen = erasure;
    });

  async function erase(students: number[]) {
    if (!(await attempts.run(() => inTurn(() => call("erase_students", { students }))))) return;
    onclose();
    toast.show(t("erased"));
    await call("resume", {});
  }
</script>

{#snippet holdings(erasure: Erasure)}
  <span>
    {joinFacts(nameOf(erasure.student), erasure.course, erasure.class)}<br />
    <span class="note">{t("erase-holds", erasure)}</span>
  </span>
{/snippet}

{#if chosen}
  {const { student } = $derived(chosen)}
  <Dialog
    title={t("erase-question", student)}
    failure={attempts.failure}
    submit={{
      label: t("erase-confirm"),
      disabled: !understood || attempts.busy,
      run: () => erase([student.id, ...ticked]),
    }}
    {onclose}
  >
    {@render holdings(chosen)}
    {#if namesakes.length > 0}<p class="soft">{t("erase-namesakes")}</p>{/if}
    {#each namesakes as namesake (namesake.student.id)}
      <label class="row">
        <input type="checkbox" value={namesake.student.id} bind:group={ticked} />{@render holdings(namesake)}
      </label>
    {/each}
    <p class="warning">{t("erase-warning")}</p>
    <label class="row"><input type="checkbox" bind:checked={understood} />{t("erase-understood")}</label>
  </Dialog>
{:else}
  <Dialog title={t("erase-student")} failure={attempts.failure} {onclose}>
    <Picker label={t("erase-find")} bind:search {found} onchoose={choose} />
  </Dialog>
{/if}

<style>
  .warning {
    padding: 8px 14px;
    border-radius: var(--radius);
    background: var(--vermilion-wash);
  }
</style>
