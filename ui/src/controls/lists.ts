/** The item `offset` places from `item`, or the first if `item` is not listed. */
export function neighbour<T>(items: T[], item: T | undefined, offset: number): T | undefined {
  const index = items.findIndex((other) => other === item);
  return items[index < 0 ? 0 : index + offset];
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const folded = (text: string) => text.normalize("NFKC").toLowerCase();

/** Whether `text` has every word of `search`, in any order, case or width. */
export function holdsWords(text: string, search: string): boolean {
  const whole = folded(text);
  return folded(search)
    .split(/\s+/)
    .every((word) => whole.includes(word));
}
