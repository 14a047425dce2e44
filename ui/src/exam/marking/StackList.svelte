<script lang="ts">
  import { untrack } from "svelte";
  import type { QuestionProgress } from "../../bindings";
  import IconButton from "../../controls/IconButton.svelte";
  import Segments from "../../controls/Segments.svelte";
  import { inView, offsetShowing } from "../../controls/windowing";
  import { t } from "../../i18n";
  import { answerOrder, namesHidden } from "../../shell/remembered.svelte";
  import type { Desk } from "./desk.svelte";
  import MarkTag from "./MarkTag.svelte";
  import { lackOf } from "./stacks";

  let { desk, progress }: { desk: Desk; progress: QuestionProgress } = $props();

  const ROW = 48;

  let list: HTMLElement;
  let [down, height] = $state([0, 0]);

  const shown = $derived(inView(desk.stacks.length, ROW, down, height));
  const count = $derived(progress.marked + progress.unmarked);

  $effect(() => {
    const [place, length] = [desk.place, height];
    if (length > 0) untrack(() => (list.scrollTop = offsetShowing(place, ROW, list.scrollTop, length)));
  });
</script>

<section class="stacks">
  <header>
    <Segments
      label={t("marking-order")}
      options={[
        ["likeness", t("marking-by-likeness")],
        ["pupil", t("marking-by-pupil")],
      ]}
      value={answerOrder.value}
      onchoose={(order) => ((answerOrder.value = order), desk.sort({ stay: true }))}
    />
    <div class="row">
      <p class="note grow">{t("marking-progress", { marked: progress.marked, count })}</p>
      <IconButton icon="again" label="{t('key-sort')} (R)" onclick={() => desk.sort()} />
    </div>
  </header>
  <div
    class="grow scroll"
    bind:this={list}
    bind:clientHeight={height}
    onscroll={(event) => (down = event.currentTarget.scrollTop)}
  >
    <ul style:height="{desk.stacks.length * ROW}px" style:padding-top="{(shown[0] ?? 0) * ROW}px">
      {#each shown as place (place)}
        {const answers = $derived(desk.answersOf(desk.stacks[place] ?? []))}
        {const [first] = $derived(answers)}
        {#if first}
          <li style:height="{ROW}px">
            <button
              class="entry"
              tabindex={place === desk.place ? 0 : -1}
              aria-current={place === desk.place}
              onclick={() => desk.point(first.student.id)}
            >
              <span class="grow">
                <span class={["line one-line", { soft: !first.text }]}>
                  {first.text || t(`marking-${lackOf(first)}`)}
                </span>
                <span class="line one-line note">
                  {#if answers.length > 1 || namesHidden.value}
                    {t("student-count", { count: answers.length })}
                  {:else}
                    {first.student.name}
                  {/if}
                </span>
              </span>
              <MarkTag {answers} />
            </button>
          </li>
        {/if}
      {/each}
    </ul>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    grid-area: list;
    border-right: 1px solid var(--rule);
  }

  header {
    padding: 10px 8px 0 16px;
  }

  .scroll {
    padding: 0 8px;
    overflow-anchor: none;
  }

  .entry {
    gap: 5px;
    height: 100%;
    padding: 0 8px;
    line-height: 1.4;
  }

  .line {
    display: block;
  }
</style>
