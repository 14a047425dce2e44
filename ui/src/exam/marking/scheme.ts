import type { Scheme } from "../../bindings";
import { parseMarks } from "../../controls/marks";

/** A scheme as it is typed. The tolerance is in per cent. */
export type SchemeDraft = Omit<Scheme, "rubric"> & {
  rubric: { id: number; text: string; points: string }[];
  tolerance: string;
};

/** Also `+2`, `−1` and `扣1分`. */
export function parseSigned(typed: string): number | undefined {
  const [, sign, rest = ""] = /^\s*(?:([-−–—扣])|[+加])?(.*)$/.exec(typed.normalize("NFKC")) ?? [];
  const points = parseMarks(rest) ?? undefined;
  return sign && points ? -points : points;
}

export const draftOf = ({ references, rubric, rules, answer_type }: Scheme): SchemeDraft => ({
  answer_type,
  references: references.length > 0 ? [...references] : [""],
  rules: { ...rules },
  rubric: rubric.map((item) => ({ ...item, points: String(item.points) })),
  tolerance: rules.tolerance === null ? "" : String(Number((rules.tolerance * 100).toPrecision(10))),
});

export const parseTolerance = (typed: string) => parseMarks(typed.replace(/[%％±]/g, ""));

/** Nothing while a number cannot be read. New lines that were left empty are dropped. */
export function schemeOf({
  references,
  rubric,
  rules,
  answer_type,
  tolerance,
}: SchemeDraft): Scheme | undefined {
  const percent = parseTolerance(tolerance);
  const items = rubric
    .filter(({ id, text }) => id !== 0 || text.trim() !== "")
    .map((item) => ({ ...item, points: parseSigned(item.points) ?? NaN }));
  if (percent === undefined || items.some(({ points }) => Number.isNaN(points))) return;
  return {
    answer_type,
    references: [...references],
    rules: { ...rules, tolerance: percent === null ? null : percent / 100 },
    rubric: items,
  };
}
