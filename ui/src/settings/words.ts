/** Words as teachers type lists of them: parted by spaces, lines or any kind of comma. */
export function parseWords(text: string): string[] {
  return [...new Set(text.split(/[\s,，、;；]+/u).filter(Boolean))];
}
