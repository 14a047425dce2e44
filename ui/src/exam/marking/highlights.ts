import type { Coverage, PointEvidence } from "../../bindings";

/** Characters that bear on the same points. `ends` are the points, from 1, whose words end with it. */
export type Run = { text: string; coverage?: Coverage; points: number[]; ends: number[] };

const GRAVEST_FIRST: Coverage[] = ["contradicted", "covered", "partly"];

/** Cuts an answer at the words that cover each point. Spans count characters, not UTF-16 units. */
export function highlight(text: string, evidence: PointEvidence[]): Run[] {
  const characters = [...text];
  const spans = evidence.flatMap(({ coverage, spans }, index) =>
    coverage === "missed" ? [] : spans.map((span) => ({ ...span, coverage, point: index + 1 })),
  );
  const edges = new Set([0, ...spans.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].filter((at) => at < characters.length).sort((a, b) => a - b);
  const lastEnd = (point: number) => Math.max(...(evidence[point - 1]?.spans ?? []).map(({ end }) => end));
  return cuts.map((start, index) => {
    const end = cuts[index + 1] ?? characters.length;
    const over = spans.filter((span) => span.start <= start && start < span.end);
    const points = [...new Set(over.map(({ point }) => point))];
    return {
      text: characters.slice(start, end).join(""),
      coverage: GRAVEST_FIRST.find((coverage) => over.some((span) => span.coverage === coverage)),
      points,
      ends: points.filter((point) => lastEnd(point) === end),
    };
  });
}
