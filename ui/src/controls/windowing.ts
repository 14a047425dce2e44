/** Drawn beyond each edge, so that a quick scroll shows no gap. */
const MARGIN = 4;

/** The indices of those of `count` items, each `size` long, that a view of `length` shows from `offset` on. */
export function inView(count: number, size: number, offset: number, length: number): number[] {
  const end = Math.min(count, Math.ceil((offset + length) / size) + MARGIN);
  const start = Math.max(0, Math.min(Math.floor(offset / size), end) - MARGIN);
  return Array.from({ length: end - start }, (_, index) => start + index);
}

/** The offset nearest to `offset` from which such a view shows item `index` whole. */
export const offsetShowing = (index: number, size: number, offset: number, length: number) =>
  Math.min(index * size, Math.max(offset, (index + 1) * size - length));
