import type { ColumnCorrection, ImportChoices, RosterEntry, SchoolClass } from "../../bindings";

export const noChoices = (): ImportChoices => ({
  corrections: {
    worksheet: null,
    header_row: null,
    columns: [],
    skipped_rows: [],
    maxima: {},
    keys: {},
    dash_is_unmarked: false,
  },
  questions: {},
  rows: {},
  strangers: null,
  missing_absent: null,
  despite_faults: false,
});

export function correctColumn({ corrections }: ImportChoices, correction: ColumnCorrection) {
  corrections.columns = [
    ...corrections.columns.filter(({ index }) => index !== correction.index),
    correction,
  ];
}

/** The class that has the most of these pupils. Names count double, as classes often share their numbers. */
export function likeliestClass(classes: SchoolClass[], pupils: RosterEntry[]): SchoolClass | undefined {
  const names = new Set(pupils.map(({ name }) => name));
  const numbers = new Set(pupils.flatMap(({ number }) => number ?? []));
  const likeness = ({ students }: SchoolClass) =>
    2 * students.filter(({ name }) => names.has(name)).length +
    students.filter(({ number }) => numbers.has(number ?? "")).length;
  const isEmpty = ({ students }: SchoolClass) => Number(students.length === 0);
  return classes.toSorted((a, b) => likeness(b) - likeness(a) || isEmpty(b) - isEmpty(a))[0];
}
