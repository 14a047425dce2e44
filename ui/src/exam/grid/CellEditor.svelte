<!-- @component The grid's keyboard. It is a field at all times, so that pinyin and pasting work in any cell. -->
<script lang="ts">
  import { leaveField } from "../../controls/focus";
  import { keySheet, listKeys } from "../../controls/key-sheet.svelte";
  import { onFieldKey, type Shortcuts } from "../../controls/keys";
  import { parseMarks } from "../../controls/marks";
  import { describeError, t } from "../../i18n";
  import { nameOf } from "../../roster/pupils";
  import { HISTORY_KEYS } from "../../shell/history";
  import { enterMoves } from "../../shell/remembered.svelte";
  import { toast } from "../../shell/toast.svelte";
  import { along, type Cell, cellsOf } from "./cells";
  import type { Marks } from "./marks.svelte";

  type Props = { marks: Marks; page: () => number; onfind: () => void };
  let { marks, page, onfind }: Props = $props();

  listKeys({
    cells: { "↑ ↓ ← →": "cells", "Ctrl ↓": "edge", "Shift ↓": "block", "Ctrl F": "find", Esc: "leave-grid" },
    entering: { "Enter Tab": "enter-mark", Delete: "clear", "Ctrl C": "copy", "Ctrl V": "paste" },
  });

  let field: HTMLInputElement;
  let typed = $state("");
  let refused = $state(false);

  const { cursor } = $derived(marks);
  const [row, question] = $derived([marks.rows[cursor.row], marks.questions[cursor.column]]);

  export const focus = () => field.focus({ preventScroll: true });

  function refuse(message: string) {
    refused = true;
    toast.show(message);
    field.select();
  }

  /** Saves what is typed, and goes on only if that is sound. Words, such as 缺考, are for the store to judge. */
  export function commit(next?: () => void) {
    const text = typed.trim();
    const [points, maximum] = [parseMarks(text), question?.max ?? null];
    const leave = () => {
      [typed, refused] = ["", false];
      next?.();
    };
    if (points === null) return leave();
    if (points !== undefined && maximum !== null) {
      if (points > maximum) return refuse(t("error-bad-points", { maximum }));
      void marks.type(cursor, String(points));
      return leave();
    }
    marks.enter([{ ...cursor, text }]).then(leave, (error) => refuse(describeError(error)));
  }

  const go =
    (to: () => Cell, extend = false) =>
    () =>
      commit(() => marks.point(to(), extend));
  const by = (down: number, right: number) => () => ({
    row: cursor.row + down,
    column: cursor.column + right,
  });
  const on = (offset: number) => () => along(cursor, offset, marks.size);
  const entered = (offset: number) => () => (enterMoves.value === "down" ? by(offset, 0) : on(offset))();

  const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] } as const;
  const FAR = 1e9;

  const moving: Shortcuts = {
    ...Object.fromEntries(
      Object.entries(ARROWS).flatMap(([key, [down, right]]) => [
        [key, go(by(down, right))],
        [`shift+${key}`, go(by(down, right), true)],
        [`mod+${key}`, go(by(down * FAR, right * FAR))],
        [`mod+shift+${key}`, go(by(down * FAR, right * FAR), true)],
      ]),
    ),
    pageup: go(() => by(-page(), 0)()),
    pagedown: go(() => by(page(), 0)()),
    tab: go(on(1)),
    "shift+tab": go(on(-1)),
    enter: go(entered(1)),
    "shift+enter": go(entered(-1)),
  };
  const resting: Shortcuts = {
    ...HISTORY_KEYS,
    delete: () => marks.clear(),
    backspace: () => marks.clear(),
    home: go(by(0, -FAR)),
    end: go(by(0, FAR)),
    escape: leaveField,
    "mod+f": () => onfind(),
    "?": keySheet.show,
  };
  const typing: Shortcuts = { escape: () => ([typed, refused] = ["", false]) };

  /** An absence is copied in a word that is read back as one. */
  function oncopy(event: ClipboardEvent) {
    if (typed) return;
    const textAt = (cell: Cell) =>
      marks.rows[cell.row]?.absent === null ? marks.textAt(cell) : t("grid-absent");
    const lines = cellsOf(marks.block).map((cells) => cells.map(textAt).join("\t"));
    event.clipboardData?.setData("text/plain", lines.join("\n"));
    event.preventDefault();
  }
</script>

<input
  class={["cell-editor", { typing: typed }]}
  inputmode="decimal"
  autocomplete="off"
  aria-label={row && t("grid-cell", { student: nameOf(row.student), question: question?.number })}
  aria-invalid={refused}
  bind:this={field}
  bind:value={typed}
  oninput={() => (refused = false)}
  onkeydown={onFieldKey({ ...moving, ...(typed ? typing : resting) })}
  onblur={() => refused || commit()}
  {oncopy}
  {@attach focus}
/>

<style>
  input {
    padding: 0 4px;
    border: 2px solid var(--edge);
    border-radius: 2px;
    outline: none;
    background: none;
    text-align: center;
    caret-color: transparent;
    -webkit-user-select: text;
    user-select: text;
  }

  input:focus {
    border-color: var(--vermilion);
  }

  .typing {
    background: var(--sheet);
    caret-color: auto;
  }
</style>
