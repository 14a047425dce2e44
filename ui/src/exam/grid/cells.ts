import type { ExamRow, RosterEntry } from "../../bindings";
import { sum } from "../../controls/lists";

export type Cell = { row: number; column: number };
export type Size = { rows: number; columns: number };
/** What is written into a cell. */
export type Entry = Cell & { text: string };
/** Both corners are inside. */
export type Block = { first: Cell; last: Cell };

const within = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));

export const clamp = ({ row, column }: Cell, { rows, columns }: Size): Cell => ({
  row: within(row, rows),
  column: within(column, columns),
});

/** The next or previous cell as one reads. */
export function along({ row, column }: Cell, offset: number, { rows, columns }: Size): Cell {
  const index = within(row * columns + column + offset, rows * columns);
  return { row: Math.floor(index / columns), column: index % columns };
}

export const blockOf = (a: Cell, b: Cell): Block => ({
  first: { row: Math.min(a.row, b.row), column: Math.min(a.column, b.column) },
  last: { row: Math.max(a.row, b.row), column: Math.max(a.column, b.column) },
});

export const holds = ({ first, last }: Block, { row, column }: Cell) =>
  first.row <= row && row <= last.row && first.column <= column && column <= last.column;

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Row by row. */
export const cellsOf = ({ first, last }: Block): Cell[][] =>
  range(first.row, last.row).map((row) =>
    range(first.column, last.column).map((column) => ({ row, column })),
  );

/** Cells as a spreadsheet copies them: parted by tabs, and in quotes if they hold a line break. */
export function readClipboard(text: string): string[][] {
  const lines: string[][] = [[]];
  const body = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  for (const [, quoted, plain, end] of body.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g)) {
    lines.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain ?? "").trim());
    if (end === "") break;
    if (end === "\n") lines.push([]);
  }
  return lines;
}

/** Whether the cells say whose marks they are. Those are matched by pupil, and not by their place. */
export function namesPupils(lines: string[][], pupils: RosterEntry[]): boolean {
  const couldBeMark = /^([1-9]\d{0,2}|0)$/;
  const telling = new Set(pupils.flatMap(({ number, name }) => [number, name]));
  return lines.flat().some((text) => text !== "" && telling.has(text) && !couldBeMark.test(text));
}

/** One value fills the block. Blanks leave stored marks alone. Nothing is entered unless all fits. */
export function pasted(lines: string[][], block: Block, size: Size): Entry[] | undefined {
  const only = lines.length === 1 && lines[0]?.length === 1 ? lines[0][0] : undefined;
  const { row, column } = block.first;
  const entries = (
    only === undefined
      ? lines.flatMap((line, down) =>
          line.map((text, right) => ({ row: row + down, column: column + right, text })),
        )
      : cellsOf(block).flatMap((cells) => cells.map((cell) => ({ ...cell, text: only })))
  ).filter(({ text }) => text !== "");
  return entries.every((entry) => entry.row < size.rows && entry.column < size.columns) ? entries : undefined;
}

const given = (marks: (number | null | undefined)[]) => marks.filter((mark) => typeof mark === "number");

/** The sum so far, which is a total only once it is `complete`. */
export function totalOf(marks: (number | null)[]): { marks: number; complete: boolean } | undefined {
  const present = given(marks);
  return present.length > 0 ? { marks: sum(present), complete: present.length === marks.length } : undefined;
}

/** Absent and unmarked count in no mean. */
export function meanOf(marks: (number | null | undefined)[]): number | undefined {
  const present = given(marks);
  return present.length > 0 ? sum(present) / present.length : undefined;
}

/** Where two states of one class's marks first differ. */
export function firstChange(before: ExamRow[], after: ExamRow[]): Cell | undefined {
  for (const [row, { student, marks }] of after.entries()) {
    const old = before[row];
    if (old?.student.id !== student.id || old.marks.length !== marks.length) return;
    const column = marks.findIndex((mark, index) => mark !== old.marks[index]);
    if (column >= 0) return { row, column };
  }
}
