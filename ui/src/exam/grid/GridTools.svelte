<script lang="ts">
  import { onFieldKey, onShortcut } from "../../controls/keys";
  import Segments from "../../controls/Segments.svelte";
  import { t } from "../../i18n";
  import { matches } from "../../roster/pupils";
  import MarkHistory from "../../safety/MarkHistory.svelte";
  import { enterMoves } from "../../shell/remembered.svelte";
  import type { Marks } from "./marks.svelte";

  type Props = { marks: Marks; onroster: () => void; onopen: () => void; ondone: () => void };
  let { marks, onroster, onopen, ondone }: Props = $props();

  let field: HTMLInputElement;
  let search = $state("");

  const found = $derived(marks.rows.findIndex(({ student }) => matches(student, search)));
  const student = $derived(marks.rows[marks.cursor.row]?.student);
  const question = $derived(marks.questions[marks.cursor.column]);
  const allAbsent = $derived(marks.chosenRows.every(({ absent }) => absent !== null));

  export const find = () => field.focus();

  function jump() {
    if (search.trim() && found >= 0) marks.point({ ...marks.cursor, row: found });
  }

  function toggleAbsence() {
    void marks.setAbsence(allAbsent ? null : "");
    ondone();
  }
</script>

<svelte:window onkeydown={onShortcut({ "/": find, "mod+f": find })} />

<div class="row tools">
  <input
    aria-label={t("find-student")}
    aria-invalid={found < 0}
    placeholder={t("find-student")}
    bind:this={field}
    bind:value={() => search, (text) => ((search = text), jump())}
    onkeydown={onFieldKey({ enter: () => found >= 0 && ondone(), escape: ondone })}
    onblur={() => (search = "")}
  />
  <button class="button small" onclick={toggleAbsence}>
    {t(allAbsent ? "grid-make-present" : "grid-make-absent")}
  </button>
  <button class="button quiet small" onclick={onopen}>{t("grid-open-answer")}</button>
  <button class="button quiet small" onclick={onroster}>{t("roster")}</button>
  {#if student && question}
    <MarkHistory of={{ kind: "answer", question: question.id, student: student.id }} name={student.name} />
  {/if}
  <span class="grow"></span>
  <span class="note one-line">{t("grid-enter")}</span>
  <Segments
    label={t("grid-enter")}
    options={[
      ["down", t("grid-enter-down")],
      ["along", t("grid-enter-along")],
    ]}
    value={enterMoves.value}
    onchoose={(way) => ((enterMoves.value = way), ondone())}
  />
</div>

<style>
  .tools {
    padding: 9px var(--gutter);
    border-bottom: 1px solid var(--rule);
  }

  input {
    flex: 0 8 188px;
    padding-block: 2px;
  }
</style>
