import type { Plot } from "../bindings";

/** Enough for a school class, and few enough to be drawn at once. */
export const PAGE_ROWS = 64;

/** The first row of each page of a tall heatmap, and the page's name. */
export function pagesOf(plot: Plot): [number, string][] {
  const rows = rowsOf(plot);
  return Array.from({ length: Math.ceil(rows.length / PAGE_ROWS) }, (_, page) => {
    const [first, last] = [page * PAGE_ROWS, Math.min((page + 1) * PAGE_ROWS, rows.length) - 1];
    return [first, `${page + 1}. ${rows[first]} – ${rows[last]}`];
  });
}

export const rowsOf = (plot: Plot) => (plot.kind === "heatmap" ? plot.rows : []);

/** The page that begins at the row `first`, or the first `most` rows of it. */
export function pageFrom(plot: Plot, first: number, most = PAGE_ROWS): Plot {
  if (plot.kind !== "heatmap") return plot;
  const part = <T>(rows: T[]) => rows.slice(first, first + Math.min(most, PAGE_ROWS));
  return { ...plot, rows: part(plot.rows), cells: part(plot.cells) };
}
