<!-- @component Her mark for the answers in hand. Enter gives it and goes on; leaving the field only gives it. -->
<script lang="ts">
  import { flushSync } from "svelte";
  import { leaveField } from "../../controls/focus";
  import { onFieldKey } from "../../controls/keys";
  import { parseMarks } from "../../controls/marks";
  import { t } from "../../i18n";
  import { toast } from "../../shell/toast.svelte";
  import type { Desk } from "./desk.svelte";
  import { markRange } from "./stacks";

  let { desk, maximum }: { desk: Desk; maximum: number } = $props();

  let field: HTMLInputElement;
  let typed = $state<string>();

  const given = $derived(markRange(desk.stack.map(({ given }) => given?.mark)) ?? "");
  const points = $derived(parseMarks(typed ?? ""));
  const valid = $derived(points !== undefined && (points ?? 0) <= maximum);

  /** With `text`, as if she had begun to type it. */
  export function begin(text?: string) {
    field.focus();
    flushSync(() => (typed = text));
    if (text) field.setSelectionRange(text.length, text.length);
  }

  const complain = () => toast.show(t("error-bad-points", { maximum }));

  function save(goOn: boolean) {
    const [text, mark] = [typed, points];
    typed = undefined;
    if (text === undefined) return goOn && desk.advance();
    if (mark === undefined || (mark ?? 0) > maximum) return complain();
    if (mark === null) return desk.clear();
    return goOn ? desk.decide({ kind: "points", mark }) : desk.give(mark);
  }

  function enter() {
    if (!valid) return (complain(), field.select());
    void save(true);
    leaveField();
  }

  function escape() {
    typed = undefined;
    leaveField();
  }
</script>

<label class="row">
  <input
    class="mark-field"
    inputmode="decimal"
    placeholder="–"
    aria-label={t("marks-title")}
    aria-invalid={!valid}
    value={typed ?? given}
    bind:this={field}
    oninput={() => (typed = field.value)}
    onfocus={() => field.select()}
    onkeydown={onFieldKey({ enter, escape })}
    onblur={() => save(false)}
  />
  <span class="soft">/ {maximum}</span>
</label>

<style>
  input {
    width: 80px;
    padding: 0 9px;
    color: var(--vermilion);
    font: 700 22px / 38px var(--sans);
    text-align: end;
  }

  span {
    white-space: nowrap;
  }
</style>
