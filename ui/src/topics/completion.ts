const MOST_OFFERS = 6;

const folded = (name: string) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** The names in what was typed or pasted. Where semicolons divide it, its commas belong to the names. */
export function splitNames(text: string): string[] {
  const separator = /[;；\t\n]/.test(text) ? /[;；\t\n]/ : /[,，、](?![^(（]*[)）])/;
  return text
    .split(separator)
    .map((name) => name.trim())
    .filter(Boolean);
}

/**
 * What `text` may stand for, the likeliest first: the name itself, those that it begins, the text as a new
 * name, and those that merely hold it. Objective 1 is not the beginning of objective 12.
 */
export function offersFor(text: string, known: string[]): string[] {
  const typed = folded(text);
  if (!typed) return [];
  const rank = (name: string) => {
    const own = folded(name);
    if (own === typed || (/^[\d.]+$/.test(typed) && own.replace(/^\D+/, "") === typed)) return 0;
    if (/\d$/.test(typed)) return 2;
    const words = name.split(/\s+/).map(folded);
    return own.startsWith(typed) || words.some((word) => word.startsWith(typed)) ? 1 : 2;
  };
  const matching = known.filter((name) => folded(name).includes(typed));
  const [same = [], begun = [], holding = []] = [0, 1, 2].map((wanted) =>
    matching.filter((name) => rank(name) === wanted).slice(0, MOST_OFFERS),
  );
  return [...same, ...begun, ...(same.length > 0 ? [] : [text.trim()]), ...holding].slice(0, MOST_OFFERS + 1);
}
