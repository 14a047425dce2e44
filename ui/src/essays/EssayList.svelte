<script lang="ts">
  import type { SubmissionSummary } from "../bindings";
  import Icon from "../controls/Icon.svelte";
  import { isComposing } from "../controls/keys";
  import { revealWhen } from "../controls/scrolling";
  import { t } from "../i18n";
  import type { Review } from "./review.svelte";

  type Props = { essays: SubmissionSummary[]; found: SubmissionSummary[]; review: Review; search: string };
  let { essays, found, review, search = $bindable() }: Props = $props();

  const settled = $derived(
    essays.filter(({ marking, undecided }) => marking.state !== "waiting" && !undecided),
  );

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key !== "Enter" || isComposing(event) || !found[0]) return;
    event.currentTarget.blur();
    void review.open(found[0].id);
  }
</script>

<section class="essays">
  <header class="stack">
    <input aria-label={t("find-student")} placeholder={t("find-student")} bind:value={search} {onkeydown} />
    <p class="note">{t("settled-count", { settled: settled.length, count: essays.length })}</p>
    <progress aria-label={t("shelf-essays")} value={settled.length} max={essays.length || 1}></progress>
  </header>
  <ul class="scroll">
    {#each found as { id, student, version, marking, undecided } (id)}
      {const current = $derived(id === review.id)}
      <li data-state={marking.state} {@attach revealWhen(current)}>
        <button class="entry" aria-current={current} onclick={() => review.open(id)}>
          <span class="grow one-line">
            {student.name}
            <span class="note">{student.number} {version > 1 ? t("essay-version", { version }) : ""}</span>
          </span>
          {#if marking.state !== "marked"}
            <span class="note">{t(`marking-${marking.state}`)}</span>
          {:else if undecided > 0}
            <span class="tag red" title={t("undecided-count", { count: undecided })}>{undecided}</span>
          {:else}
            <span class="row soft" title={t("undecided-count", { count: 0 })}><Icon name="check" /></span>
          {/if}
        </button>
      </li>
    {:else}
      {#if search}<li class="empty">{t("no-such-student")}</li>{/if}
    {/each}
  </ul>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  header {
    gap: 4px;
    padding: 16px 16px 10px;
  }

  input {
    margin-bottom: 6px;
  }

  ul {
    padding: 0 8px 12px;
  }

  .entry .note {
    margin-left: 4px;
  }

  li {
    scroll-margin: 40px;
  }
</style>
