import { expect, test } from "vitest";
import { inView, offsetShowing } from "../../controls/windowing";
import { along, blockOf, meanOf, namesPupils, pasted, readClipboard, totalOf } from "./cells";

const SIZE = { rows: 3, columns: 2 };
const at = (row: number, column: number) => ({ row, column });

test("copied cells keep their places, whatever ends the lines", () => {
  for (const end of ["\n", "\r\n", "\r"]) {
    expect(readClipboard(`1\t\t0${end}\t2\u3000\t${end}`)).toEqual([
      ["1", "", "0"],
      ["", "2", ""],
    ]);
  }
  expect(readClipboard("1\n\n3")).toEqual([["1"], [""], ["3"]]);
  expect(readClipboard('"a\n""b"""\t5" nail')).toEqual([['a\n"b"', '5" nail']]);
});

test("a paste skips blanks, keeps zeros, and is refused whole if it does not fit", () => {
  const corner = blockOf(at(1, 0), at(1, 0));
  expect(pasted(readClipboard("0\t\n\t4\t\n\n"), corner, SIZE)).toEqual([
    { ...at(1, 0), text: "0" },
    { ...at(2, 1), text: "4" },
  ]);
  expect(pasted(readClipboard("1\n2\n3"), corner, SIZE)).toBeUndefined();
  expect(pasted([["5"]], blockOf(at(2, 1), at(0, 0)), SIZE)).toHaveLength(6);
});

test("names and ids are told from marks that happen to be a pupil's number", () => {
  const pupils = [
    { number: "7", name: "林小满" },
    { number: "08", name: "" },
  ];
  expect(namesPupils([["7", "", "缺考"]], pupils)).toBe(false);
  expect(namesPupils([["林小满", "7"]], pupils)).toBe(true);
  expect(namesPupils([["08", "7"]], pupils)).toBe(true);
});

test("zero counts, and unmarked does not", () => {
  expect(meanOf([0, null, 4])).toBe(2);
  expect(meanOf([null])).toBeUndefined();
  expect(totalOf([0, 0])).toEqual({ marks: 0, complete: true });
  expect(totalOf([3, null])).toEqual({ marks: 3, complete: false });
  expect(totalOf([null, null])).toBeUndefined();
});

test("going along wraps to the next pupil and stops at the ends", () => {
  expect(along(at(0, 1), 1, SIZE)).toEqual(at(1, 0));
  expect(along(at(2, 1), 1, SIZE)).toEqual(at(2, 1));
  expect(along(at(0, 0), -1, SIZE)).toEqual(at(0, 0));
});

test("a revealed row is among the few that are drawn", () => {
  for (const [row, from] of [
    [0, 9000],
    [1999, 0],
    [700, 21010],
  ] as const) {
    const drawn = inView(2000, 30, offsetShowing(row, 30, from, 600), 600);
    expect(drawn).toContain(row);
    expect(drawn.length).toBeLessThan(32);
  }
  expect(inView(2, 30, 9000, 600)).toEqual([0, 1]);
});
