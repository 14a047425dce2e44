<!-- @component The class's common faults, fit to be shown in the review lesson: no pupil is named. -->
<script lang="ts">
  import { call, inTurn } from "../../backend/client";
  import type { Assignment, FaultExample } from "../../bindings";
  import Dialog from "../../controls/Dialog.svelte";
  import { scrollable } from "../../controls/scrolling";
  import { langOf, t } from "../../i18n";
  import Change from "../Change.svelte";
  import { passage } from "../changes";
  import { faultName } from "../faults";
  import EssayExports from "./EssayExports.svelte";

  let { work, onclose }: { work: Assignment; onclose: () => void } = $props();

  const assignment = $derived(work.id);
  const loading = $derived(inTurn(() => call("get_class_faults", { assignment })));
</script>

{#snippet example({ sentence, edit }: FaultExample)}
  <li lang={langOf(sentence)}>
    {passage(sentence, { start: 0, end: edit.start })}<mark>
      <Change written={passage(sentence, edit)} replacement={edit.replacement} />
    </mark>{passage(sentence, { start: edit.end, end: Infinity })}
  </li>
{/snippet}

{#await loading then faults}
  <Dialog title={t("common-faults")} wide {onclose} dismiss={t("close")}>
    <div class="soft">
      <p>{t("export-review-summary", faults)}</p>
      <p class="note">{t("common-faults-detail")}</p>
    </div>
    <div class="faults scroll divided" role="region" aria-label={t("common-faults")} {@attach scrollable}>
      {#if faults.wrong_characters.length > 0}
        <section>
          <h2>{t("export-review-wrong-characters")}</h2>
          <ul class="row wrap">
            {#each faults.wrong_characters as slip, index (index)}
              <li class="slip" title={slip.context}>
                <Change written={slip.written} replacement={slip.right} />
                <span class="note">×{slip.faults}</span>
              </li>
            {/each}
          </ul>
        </section>
      {/if}
      {#each faults.types as group (group.fault)}
        <section>
          <h2>{faultName(group.fault)} <span class="note">{t("fault-counts", group)}</span></h2>
          <ul class="examples">
            {#each group.examples as each, index (index)}{@render example(each)}{/each}
          </ul>
        </section>
      {:else}
        <p class="empty">{t("export-review-none")}</p>
      {/each}
    </div>
    {#if faults.types.length > 0}<EssayExports {assignment} kinds={["faults-pdf", "faults-word"]} />{/if}
  </Dialog>
{/await}

<style>
  .faults {
    max-height: calc(100vh - 410px);
  }

  .faults:focus-visible {
    border-radius: 2px;
    outline: 1px solid var(--edge);
    outline-offset: 6px;
  }

  section {
    padding: 10px 0;
  }

  h2 {
    margin-bottom: 4px;
  }

  section .note {
    margin-left: 4px;
    font-weight: 400;
  }

  .slip {
    padding: 1px 10px;
    border-radius: var(--radius);
    background: var(--wash);
    font-size: 16px;
  }

  .examples li {
    font: 15px / 1.9 var(--serif);
  }

  mark {
    margin: 0 2px;
    padding: 0 3px;
    border-radius: 3px;
    background: var(--vermilion-wash);
    color: inherit;
  }
</style>
