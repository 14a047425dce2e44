export type Shortcuts = Record<string, (() => unknown) | undefined>;

type Keystroke = Pick<
  KeyboardEvent,
  "key" | "keyCode" | "isComposing" | "repeat" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey"
>;

/** WebKit ends a composition before the key that confirms it goes down; only code 229 then tells. */
export const isComposing = (event: Keystroke) => event.isComposing || event.keyCode === 229;

/** Such as `a`, `?`, `shift+arrowdown` or `mod+shift+z`. A key that is held down repeats only if it moves. */
export function shortcutName(event: Keystroke): string | undefined {
  if (isComposing(event) || event.altKey || (event.repeat && !/^(Arrow|Page)/.test(event.key))) return;
  const mod = event.ctrlKey || event.metaKey;
  // By itself, Shift has already gone into a character.
  const shift = event.shiftKey && (mod || event.key.length > 1);
  return (mod ? "mod+" : "") + (shift ? "shift+" : "") + event.key.toLowerCase();
}

/** A `keydown` handler for a field. The keys that it takes go no further. */
export function onFieldKey(shortcuts: Shortcuts) {
  return (event: KeyboardEvent) => {
    const action = shortcuts[shortcutName(event) ?? ""];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
}

export const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches("input, textarea, select");

/** Whether no field or dialog has a claim to the event. */
export const isForPage = (event: Event) => !isField(event.target) && !document.querySelector("dialog[open]");

/** A `keydown` handler for the window, which leaves fields and dialogs their keys. */
export function onShortcut(shortcuts: Shortcuts) {
  return (event: KeyboardEvent) => {
    const action = shortcuts[shortcutName(event) ?? ""];
    if (!action || !isForPage(event)) return;
    event.preventDefault();
    // The button that was clicked last would now get a focus ring, far from where the key acts.
    if (event.target instanceof HTMLButtonElement) event.target.blur();
    action();
  };
}
