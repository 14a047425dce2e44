<!-- @component Marks that count once the field is left, so that the 2 of a mistyped 25 is never saved. -->
<script lang="ts">
  import { t } from "../i18n";
  import { parseMarks } from "./marks";
  import { toast } from "../shell/toast.svelte";
  import { leaveField } from "./focus";
  import { onFieldKey } from "./keys";

  type Props = {
    label: string;
    value?: number;
    maximum: number;
    placeholder?: string;
    onsave: (points: number | null) => Promise<unknown>;
    onenter?: () => void;
  };
  let { label, value, maximum, placeholder = "–", onsave, onenter = leaveField }: Props = $props();

  let typed = $state<string>();

  const shown = $derived(typed ?? String(value ?? ""));
  const points = $derived(parseMarks(shown));
  const valid = $derived(points !== undefined && (points ?? 0) <= maximum);

  const complain = () => toast.show(t("error-bad-points", { maximum }));

  async function onblur() {
    const text = typed;
    if (text === undefined) return;
    if (valid) await onsave(points ?? null);
    else complain();
    if (typed === text) typed = undefined;
  }

  function escape() {
    typed = undefined;
    leaveField();
  }
</script>

<input
  inputmode="decimal"
  aria-label={label}
  aria-invalid={!valid}
  {placeholder}
  value={shown}
  oninput={(event) => (typed = event.currentTarget.value)}
  onfocus={(event) => event.currentTarget.select()}
  onkeydown={onFieldKey({ enter: valid ? onenter : complain, escape })}
  {onblur}
/>

<style>
  input {
    flex: none;
    width: 52px;
    padding: 1px 7px;
    text-align: end;
  }
</style>
