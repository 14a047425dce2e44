<!-- @component Who needs help with what. -->
<script lang="ts">
  import type { ClassMastery } from "../bindings";
  import { Gradual } from "../controls/gradual.svelte";
  import { scrollable } from "../controls/scrolling";
  import { formatPercent, t } from "../i18n";
  import { needsIn, weakestFirst, type Place, type Standing } from "./places";

  type Props = { mastery: ClassMastery; chosen?: Place; onchoose: (place: Place) => void };
  let { mastery, chosen, onchoose }: Props = $props();

  const PAGE = 60;
  const topics = new Gradual(4);

  let shown = $state(PAGE);
</script>

{#snippet list(topic: string, standings: Standing[])}
  {#each standings.slice(0, shown) as { student, mastery: own } (student.id)}
    <button
      class={["button small", { tentative: own.tentative }]}
      aria-current={chosen?.student === student.id && chosen.topic === topic}
      title={student.number}
      onclick={() => onchoose({ student: student.id, topic })}
    >
      {student.name} <span class="soft">{formatPercent(own.chance)}</span>
    </button>
  {/each}
  {#if standings.length > shown}
    <button class="button small quiet" onclick={() => (shown *= 2)}>
      {t("mastery-more-students", { count: standings.length - shown })}
    </button>
  {/if}
{/snippet}

<section class="scroll" {@attach scrollable}>
  <p class="note">{t("mastery-needs-note")}</p>
  <ul class="divided">
    {#each topics.of(weakestFirst(mastery.topics)) as topic, place (topic.name)}
      {const { known, weak, unsure, unknown } = $derived(needsIn(mastery.students, topic))}
      <li class="stack" {@attach topics.at(place)}>
        <header class="row wrap">
          <h2>{topic.name}</h2>
          <span class="note">
            {t("mastery-needs-facts", { mean: formatPercent(topic.mean), count: topic.questions })}
          </span>
          {#if weak.length * 2 > known.length}<span class="tag red">{t("mastery-reteach")}</span>{/if}
        </header>
        {#if weak.length > 0}<p class="row wrap">{@render list(topic.name, weak)}</p>{/if}
        {#if unsure.length > 0}
          <p class="row wrap">
            <span class="note">{t("mastery-needs-unsure")}</span>
            {@render list(topic.name, unsure)}
          </p>
        {/if}
        {#if weak.length + unsure.length === 0}<p class="soft">{t("mastery-needs-nobody")}</p>{/if}
        {#if unknown.length > 0}
          <p class="note">{t("mastery-needs-unknown")} · {unknown.map(({ name }) => name).join(" · ")}</p>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: 14px var(--gutter);
  }

  li {
    gap: 6px;
    padding: 12px 0;
  }

  p.row {
    gap: 6px;
  }

  button {
    padding: 0 8px;
  }

  .tentative {
    border-style: dashed;
  }

  [aria-current="true"] {
    border-color: var(--vermilion);
    background: var(--vermilion-wash);
  }
</style>
