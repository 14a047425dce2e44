<script lang="ts">
  import { untrack } from "svelte";
  import { call, subscribe } from "../backend/client";
  import { Live } from "../backend/live.svelte";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../i18n";
  import { intake } from "../intake/intake.svelte";
  import { jobs } from "../shell/jobs.svelte";
  import { navigation } from "../shell/navigation.svelte";
  import PageHeader from "../shell/PageHeader.svelte";
  import Unfinished from "../shell/Unfinished.svelte";
  import EssayList from "./EssayList.svelte";
  import EssaySheet from "./EssaySheet.svelte";
  import { Review } from "./review.svelte";
  import ReviewBar from "./ReviewBar.svelte";

  let { id }: { id: number } = $props();

  const assignment = new Live(
    () => call("get_assignment", { assignment: id }),
    (event) => event.event === "workspace" || (event.event === "marked" && event.assignment === id),
  ).follow();
  const review = new Review();

  let search = $state("");

  const essays = $derived(assignment.value?.submissions ?? []);
  const found = $derived(
    essays.filter(({ student }) =>
      `${student.number ?? ""} ${student.name}`.toLowerCase().includes(search.trim().toLowerCase()),
    ),
  );
  const waiting = $derived(essays.filter(({ marking }) => marking.state === "waiting").length);
  const className = $derived(
    navigation.course?.classes.find(({ id }) => id === assignment.value?.class)?.name,
  );

  $effect(() =>
    subscribe((event) => {
      const stale =
        event.event === "workspace" || (event.event === "marked" && event.submission === review.id);
      if (stale) void review.reload();
    }),
  );

  // Undo leads to the essay that it changed. Otherwise work goes on at the first one with open marks.
  const asked = $derived(navigation.route.kind === "assignment" ? navigation.route : undefined);
  $effect(() => {
    if (asked?.submission !== undefined) void review.open(asked.submission);
  });
  $effect(() => {
    if (review.submission) return;
    const wanted = essays.find((essay) => essay.id === untrack(() => asked?.submission));
    const first = wanted ?? essays.find(({ undecided }) => undecided > 0) ?? essays[0];
    if (first) void review.open(first.id);
  });
</script>

{#if assignment.value}
  <PageHeader
    title={assignment.value.title}
    facts={[className, t("essay-count", { count: essays.length })]}
    item={{ kind: "assignment", id }}
  >
    <button class="button" onclick={() => intake.pick("essays", { assignment: id })}>
      <Icon name="add" />{t("add-essays")}
    </button>
  </PageHeader>
  <div class="columns">
    <EssayList {essays} {found} {review} bind:search />
    <div class="desk">
      {#if waiting > 0 && !jobs.find("mark-essays", id)}
        <div class="waiting">
          <Unfinished
            message={t("essays-waiting", { count: waiting })}
            onresume={() => call("mark_essays", { assignment: id, again: false })}
          />
        </div>
      {/if}
      {#if review.submission}
        {#key review.id}<EssaySheet submission={review.submission} {review} />{/key}
        <ReviewBar submission={review.submission} {review} ids={found.map((essay) => essay.id)} />
      {:else if essays.length === 0}
        <p class="empty">{t("drop-essays-here")}</p>
      {/if}
    </div>
  </div>
{/if}

<style>
  .columns {
    grid-template-columns: 232px minmax(0, 1fr);
  }

  .desk {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--rule);
  }

  .waiting {
    padding: 16px var(--gutter) 8px;
  }
</style>
