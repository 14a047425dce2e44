<script lang="ts">
  import type { Assignment, Resemblance, SubmissionSummary } from "../bindings";
  import { leaveField } from "../controls/focus";
  import { Gradual } from "../controls/gradual.svelte";
  import { onFieldKey, onShortcut } from "../controls/keys";
  import { revealWhen, scrollable } from "../controls/scrolling";
  import { formatNumber, t } from "../i18n";
  import type { Review } from "./review.svelte";

  type Props = {
    work: Assignment;
    found: SubmissionSummary[];
    resemblances: Resemblance[];
    review: Review;
    search: string;
  };
  let { work, found, resemblances, review, search = $bindable() }: Props = $props();

  const shown = new Gradual(60);

  let field = $state<HTMLInputElement>();

  const opened = $derived(found.findIndex(({ id }) => id === review.id));
  const count = $derived(work.submissions.length);
  const finished = $derived(work.submissions.filter(({ finished }) => finished).length);
  const copied = $derived(new Set(resemblances.map(({ submission }) => submission)));

  function leave(open?: SubmissionSummary) {
    leaveField();
    search = "";
    if (open) void review.open(open.id);
  }
</script>

<svelte:window onkeydown={onShortcut({ "/": () => field?.focus() })} />

<section class="essays">
  <header class="stack">
    <input
      aria-label={t("find-student")}
      placeholder={t("find-student")}
      bind:this={field}
      bind:value={search}
      onkeydown={onFieldKey({ enter: () => found[0] && leave(found[0]), escape: () => leave() })}
    />
    <p class="note">{t("finished-count", { finished, count })}</p>
    <progress aria-label={t("shelf-essays")} value={finished} max={count || 1}></progress>
  </header>
  <ul class="grow scroll">
    {#each shown.of(found, opened) as { id, student, number, name, version, marking, undecided, total }, place (id)}
      {const current = $derived(id === review.id)}
      <li data-state={marking.state} {@attach revealWhen(current)} {@attach shown.at(place)}>
        <button
          class="entry"
          tabindex={current ? 0 : -1}
          title={name}
          aria-current={current}
          onclick={() => review.open(id)}
        >
          <span class="grow one-line">
            {name}
            <span class="note">{version > 1 ? t("essay-version", { version }) : number}</span>
          </span>
          {#if copied.has(id)}<span class="red" title={t("resembles-another")}>≈</span>{/if}
          {#if student === null}
            <span class="tag red">{t("whose")}</span>
          {:else if undecided > 0}
            <span class="tag red" title={t("undecided-count", { count: undecided })}>{undecided}</span>
          {:else if total === null}
            <span class="note">{t(`marking-${marking.state}`)}</span>
          {/if}
          {#if total !== null}<strong>{formatNumber(total)}</strong>{/if}
        </button>
      </li>
    {:else}
      {#if search}<li class="empty">{t("no-such-student")}</li>{/if}
    {/each}
  </ul>
  {#if work.missing.length > 0}
    <footer class="absent scroll" {@attach scrollable}>
      <h2 class="note">{t("not-handed-in", { count: work.missing.length })}</h2>
      <p>{work.missing.map(({ name }) => name).join(t("list-separator"))}</p>
    </footer>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    grid-area: list;
  }

  header {
    gap: 4px;
    padding: 16px 4px 10px 16px;
  }

  input {
    margin-bottom: 6px;
  }

  ul {
    padding: 0 0 12px 8px;
  }

  .entry {
    gap: 5px;
    padding-inline: 8px;
  }

  .entry .note {
    margin-left: 3px;
    white-space: nowrap;
  }

  li {
    scroll-margin: 40px;
  }

  footer {
    flex: none;
    max-height: 28%;
    margin: 0 4px 0 16px;
    padding: 8px 0 12px;
    border-top: 1px solid var(--rule);
    font-size: 13px;
    word-break: keep-all;
  }
</style>
