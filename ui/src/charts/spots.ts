export type Position = { row: number; column: number };

const STEPS: Record<string, Position | undefined> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** Where an arrow key leads: to the nearest spot in that direction, and straight on if there is one. */
export function spotAfter(spots: Position[], from: number, key: string): number | undefined {
  const [origin, arrow] = [spots[from], STEPS[key]];
  if (!origin || !arrow) return;
  // Bars are one row, whichever way they lie.
  const step = spots.every(({ row }) => row === 0) ? { row: 0, column: arrow.row + arrow.column } : arrow;
  let [best, least] = [from, Infinity];
  spots.forEach((spot, index) => {
    const [down, across] = [spot.row - origin.row, spot.column - origin.column];
    const ahead = down * step.row + across * step.column;
    const distance = ahead + spots.length * Math.abs(step.row ? across : down);
    if (ahead > 0 && distance < least) [best, least] = [index, distance];
  });
  return best;
}
