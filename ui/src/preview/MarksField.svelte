<script lang="ts">
  import { parseMarks } from "../controls/marks";

  type Props = { label: string; value: number | null; onedit: (value: number | null) => void };
  let { label, value, onedit }: Props = $props();

  /** What is being typed, which may not be a number yet. */
  let typed = $state<string>();

  function oninput(event: { currentTarget: HTMLInputElement }) {
    typed = event.currentTarget.value;
    const marks = parseMarks(typed);
    if (marks !== undefined) onedit(marks);
  }
</script>

<label class="row note">
  {label}
  <input
    inputmode="decimal"
    value={typed ?? value ?? ""}
    aria-invalid={parseMarks(typed ?? "") === undefined}
    {oninput}
    onblur={() => (typed = undefined)}
  />
</label>

<style>
  label {
    flex: none;
    gap: 6px;
  }

  input {
    width: 56px;
    font-size: 14px;
    text-align: end;
  }

  input[aria-invalid="false"] {
    color: var(--ink);
  }
</style>
