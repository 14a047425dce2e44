<!-- @component Each wording in a group, and who wrote it. -->
<script lang="ts">
  import KeyButton from "../../controls/KeyButton.svelte";
  import { onShortcut } from "../../controls/keys";
  import { langOf, t } from "../../i18n";
  import { namesHidden } from "../../shell/remembered.svelte";
  import { toast } from "../../shell/toast.svelte";
  import type { Desk } from "./desk.svelte";
  import { groupBy } from "./stacks";

  let { desk }: { desk: Desk } = $props();

  const MOST_NAMED = 40;

  const wordings = $derived(groupBy(desk.stack, ({ text }) => text));

  function takeOut() {
    desk.takeOut();
    toast.show(t("marking-taken-out"));
  }
</script>

<svelte:window
  onkeydown={onShortcut({ j: () => desk.moveWithin(1), k: () => desk.moveWithin(-1), s: takeOut })}
/>

<section class="members">
  <header class="row">
    <h3 class="note grow">{t("marking-together", { count: desk.stack.length })}</h3>
    <KeyButton
      label={t("marking-next-member")}
      cap="J"
      look="quiet small"
      onclick={() => desk.moveWithin(1)}
    />
    <KeyButton label={t("marking-take-out")} cap="S" look="quiet small" onclick={takeOut} />
  </header>
  {#each wordings as alike (alike[0]?.text)}
    {const text = $derived(alike[0]?.text ?? "")}
    {#if wordings.length > 1}<p lang={langOf(text)}>{text}</p>{/if}
    <div class="row wrap">
      {#each alike.slice(0, MOST_NAMED) as { student }, index (student.id)}
        <button
          class={["tag", { red: student.id === desk.answer?.student.id }]}
          tabindex="-1"
          onclick={() => desk.point(student.id)}
        >
          {namesHidden.value ? index + 1 : student.name}
        </button>
      {/each}
      {#if alike.length > MOST_NAMED}<span class="note">+{alike.length - MOST_NAMED}</span>{/if}
    </div>
  {/each}
</section>

<style>
  section {
    margin: 0 20px;
    padding: 6px 0 12px;
    border-top: 1px solid var(--rule);
  }

  header {
    gap: 0;
  }

  h3 {
    font-weight: 400;
  }

  p {
    margin-top: 8px;
    white-space: pre-wrap;
  }

  .wrap {
    gap: 4px;
    margin-top: 2px;
  }
</style>
