// Finding a comment in the bank by typing a few of its words.

/** What has been typed since the last sentence ended. */
const tail = (text: string) => /[^。！？；.!?;\n]*$/u.exec(text)?.[0].trimStart() ?? "";

const holds = (comment: string, words: string) => comment.toLowerCase().includes(words.toLowerCase());

/** The whole bank if nothing in it matches. */
export function matching(bank: string[], text: string): string[] {
  const found = bank.filter((comment) => holds(comment, tail(text)));
  return found.length > 0 ? found : bank;
}

/** The words that found the comment give way to it. */
export function complete(text: string, comment: string): string {
  const words = tail(text);
  const kept = holds(comment, words) ? text.slice(0, text.length - words.length) : text;
  return kept + (/(^|[\s。！？；，])$/u.test(kept) ? "" : " ") + comment;
}
