import type { ScoreBand } from "../bindings";
import { parseMarks } from "../controls/marks";

/** To three places, as the forms print it. */
export const coefficient = (value: number | null) =>
  value === null ? "–" : value.toFixed(3).replace(/^-(?=0\.0+$)/, "");

export function bandLabel({ from, below }: ScoreBand): string {
  if (from === null) return `< ${below}`;
  return below === null ? `≥ ${from}` : `${from}–${below}`;
}

export const asPercents = (shares: number[]) =>
  shares.map((share) => Math.round(share * 1e4) / 100).join(", ");

/** `90, 80`, `40%–70%` or `９０、８０` as fractions; `undefined` if one is no number. */
export function parsePercents(typed: string): number[] | undefined {
  const fields = typed.normalize("NFKC").split(/[\s,、;/~–%-]+/);
  const percents = fields.filter(Boolean).map(parseMarks);
  if (!percents.every((percent) => typeof percent === "number")) return;
  // Nobody means 0.4% by a difficulty of 0.4.
  const isFraction = !/[%％]/.test(typed) && percents.every((percent) => percent < 1);
  return isFraction ? percents : percents.map((percent) => Math.round(percent * 100) / 1e4);
}
