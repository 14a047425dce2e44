/** Marks as typed, also with a Chinese keyboard: `null` if blank, `undefined` if they are not a number. */
export function parseMarks(typed: string): number | null | undefined {
  const text = typed
    .normalize("NFKC")
    .replace(/[。,](?!\d{3})/, ".")
    .replace(/分\s*$/, "")
    .trim();
  if (text === "") return null;
  return /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : undefined;
}
