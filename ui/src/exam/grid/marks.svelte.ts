import { SvelteMap } from "svelte/reactivity";
import { call, inTurn } from "../../backend/client";
import type { Live } from "../../backend/live.svelte";
import type { Exam, ExamRow } from "../../bindings";
import { blockOf, type Cell, cellsOf, clamp, type Entry } from "./cells";

const keyOf = ({ row, column }: Cell) => `${row} ${column}`;

/** The grid's marks and the cells in hand. The cursor moves at once, and the marks are saved in turn. */
export class Marks {
  readonly #exam: Live<Exam>;
  #cursor = $state.raw<Cell>({ row: 0, column: 0 });
  #anchor = $state.raw<Cell>();
  /** What she has typed, until it is stored. */
  readonly #unsaved = new SvelteMap<string, string>();

  readonly rows = $derived.by(() => this.#exam.value?.rows ?? []);
  readonly questions = $derived.by(() => this.#exam.value?.questions ?? []);
  readonly size = $derived({ rows: this.rows.length, columns: this.questions.length });
  readonly cursor = $derived(clamp(this.#cursor, this.size));
  readonly block = $derived(blockOf(this.cursor, clamp(this.#anchor ?? this.cursor, this.size)));
  readonly chosenRows = $derived(this.rows.slice(this.block.first.row, this.block.last.row + 1));

  constructor(exam: Live<Exam>) {
    this.#exam = exam;
  }

  /** Empty for an unmarked cell. */
  textAt(cell: Cell): string {
    return this.#unsaved.get(keyOf(cell)) ?? String(this.rows[cell.row]?.marks[cell.column] ?? "");
  }

  point(cell: Cell, extend = false) {
    this.#anchor = extend ? (this.#anchor ?? this.cursor) : undefined;
    this.#cursor = cell;
  }

  async type(cell: Cell, text: string) {
    this.#unsaved.set(keyOf(cell), text);
    await this.enter([{ ...cell, text }]).finally(() => {
      if (this.#unsaved.get(keyOf(cell)) === text) this.#unsaved.delete(keyOf(cell));
    });
  }

  async enter(entries: Entry[]) {
    const cells = entries.flatMap(({ row, column, text }) => {
      const [student, question] = [this.rows[row]?.student.id, this.questions[column]?.id];
      return student === undefined || question === undefined ? [] : [{ student, question, text }];
    });
    if (cells.length > 0) await this.#store((exam) => call("enter_marks", { exam, cells }));
  }

  clear() {
    const filled = cellsOf(this.block).flatMap((cells) => cells.filter((cell) => this.textAt(cell) !== ""));
    return this.enter(filled.map((cell) => ({ ...cell, text: "" })));
  }

  /** `null` is present. */
  setAbsence(absent: string | null) {
    const students = this.chosenRows.map(({ student }) => student.id);
    return this.#store((exam) => call("set_absence", { exam, students, absent }));
  }

  #store(command: (exam: number) => Promise<ExamRow[]>) {
    return inTurn(async () => {
      const exam = this.#exam.value;
      if (!exam) return;
      const changed = Object.fromEntries((await command(exam.id)).map((row) => [row.student.id, row]));
      this.#exam.value = { ...exam, rows: exam.rows.map((row) => changed[row.student.id] ?? row) };
    });
  }
}
