<script lang="ts">
  import { open } from "@tauri-apps/plugin-dialog";
  import { call, inTurn } from "../backend/client";
  import type { RosterEntry, RosterSource, SchoolClass, Student } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import { Gradual } from "../controls/gradual.svelte";
  import Icon from "../controls/Icon.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { onFieldKey } from "../controls/keys";
  import { describeError, t } from "../i18n";

  let { schoolClass, onclose }: { schoolClass: SchoolClass; onclose: () => void } = $props();

  const shown = new Gradual(25);

  let pasted = $state("");
  let outcome = $state<{ text: string; failed?: boolean }>();

  /** The window's own report of problems lies behind the dialog. */
  async function attempt(change: () => Promise<string>) {
    outcome = await inTurn(change).then(
      (text) => ({ text }),
      (error) => ({ text: describeError(error), failed: true }),
    );
  }

  const extend = (from: RosterSource) =>
    attempt(async () => {
      const change = await call("extend_roster", { class: schoolClass.id, from });
      if (from.kind === "text") pasted = "";
      return t("roster-change", change);
    });

  export const importFile = (path: string) => extend({ kind: "file", path });

  async function pick() {
    const path = await open({ title: t("pick-roster") });
    if (path) await importFile(path);
  }

  const addPasted = () => pasted.trim() && extend({ kind: "text", text: pasted });

  const change = ({ id, number, name }: Student, changed: Partial<RosterEntry>) =>
    attempt(() => call("set_student", { student: id, pupil: { number, name, ...changed } }).then(() => ""));

  const remove = ({ id, name }: Student) =>
    attempt(() => call("delete", { item: { kind: "student", id } }).then(() => t("pupil-removed", { name })));
</script>

<Dialog title={t("roster-of", schoolClass)} wide {onclose} dismiss={t("close")}>
  <div class="halves">
    <div class="stack">
      <textarea
        class="grow"
        spellcheck="false"
        aria-label={t("paste-roster")}
        placeholder={t("paste-roster")}
        bind:value={pasted}
        onkeydown={onFieldKey({ "mod+enter": addPasted })}></textarea>
      <div class="row">
        <button type="button" class="button primary" disabled={!pasted.trim()} onclick={addPasted}>
          {t("add-pupils")}
        </button>
        <button type="button" class="button" onclick={pick}>
          <Icon name="folder" />{t("import-roster")}
        </button>
      </div>
    </div>
    <ul class="roster scroll">
      {#each shown.of(schoolClass.students) as student, place (student.id)}
        <li class="row" {@attach shown.at(place)}>
          <input
            class="number"
            aria-label={t("export-number")}
            placeholder={t("export-number")}
            value={student.number ?? ""}
            onchange={(event) => change(student, { number: event.currentTarget.value })}
          />
          <input
            class="grow"
            aria-label={t("export-name")}
            value={student.name}
            onchange={(event) => change(student, { name: event.currentTarget.value })}
          />
          {#if !student.listed}<span class="tag">{t("from-a-file")}</span>{/if}
          <IconButton icon="delete" label={t("delete-item", student)} onclick={() => remove(student)} />
        </li>
      {:else}
        <li class="empty">{t("roster-empty")}</li>
      {/each}
    </ul>
  </div>
  <p class={outcome?.failed ? "red" : "soft"} role="status">
    {outcome?.text || t("student-count", { count: schoolClass.students.length })}
  </p>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template: min(360px, 50vh) / 250px minmax(0, 1fr);
    gap: 20px;
  }

  li {
    gap: 4px;
  }

  li input {
    border-color: transparent;
  }

  li input:hover {
    border-color: var(--edge);
  }

  .number {
    width: 104px;
    color: var(--soft-ink);
  }
</style>
