<!-- @component A mark of her own on the selection, or her wording of a suggestion. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { FineFault } from "../../bindings";
  import { selectAll } from "../../controls/focus";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { onFieldKey } from "../../controls/keys";
  import { langOf, t } from "../../i18n";
  import Change from "../Change.svelte";
  import { likelyFault, narrow, passage } from "../changes";
  import { faultName, FAULTS } from "../faults";
  import type { Review, Writing } from "../review.svelte";

  let { submission, writing, review }: { submission: number; writing: Writing; review: Review } = $props();

  const { span, stop } = untrack(() => writing);
  const original = untrack(() => passage(review.text, span));

  let typed = $state(stop?.reviewed?.edit.replacement ?? original);
  let chosen = $state(stop?.reviewed?.edit.fine);

  const edit = $derived(stop ? { ...span, replacement: typed } : narrow(span.start, original, typed));
  const written = $derived(passage(review.text, edit));
  const fine = $derived(chosen ?? likelyFault(written, edit.replacement));

  const turn = (offset: number) => () =>
    (chosen = FAULTS.at((FAULTS.indexOf(fine) + offset) % FAULTS.length));
  const save = () => review.saveMark(submission, edit, fine, stop);
  const cancel = () => (review.writing = undefined);
  const onkeydown = onFieldKey({ enter: save, escape: cancel, arrowdown: turn(1), arrowup: turn(-1) });
</script>

<div class="form grow">
  <div class="row">
    <input
      class="grow"
      lang={langOf(original + typed)}
      aria-label={t("replacement")}
      bind:value={typed}
      {onkeydown}
      {@attach selectAll}
    />
    <select
      aria-label={t("fault-type")}
      value={fine}
      onchange={(event) => (chosen = event.currentTarget.value as FineFault)}
      {onkeydown}
    >
      {#each FAULTS as fault (fault)}<option value={fault}>{faultName(fault)}</option>{/each}
    </select>
    <KeyButton label={t("cancel")} cap="Esc" onclick={cancel} />
    <KeyButton label={t("save")} cap="↵" look="primary" onclick={save} />
  </div>
  <p class="row">
    <span class="grow one-line"><Change {written} replacement={edit.replacement} /></span>
    <span class="note">{t("mark-hint")}</span>
  </p>
</div>

<style>
  input {
    font-size: 16px;
    line-height: 22px;
  }

  p {
    min-height: 30px;
  }
</style>
