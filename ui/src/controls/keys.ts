export type Shortcuts = Record<string, (() => unknown) | undefined>;

type Keystroke = Pick<
  KeyboardEvent,
  "key" | "keyCode" | "isComposing" | "repeat" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey"
>;

/** WebKit ends a composition before the key that confirms it goes down; only code 229 then tells. */
export const isComposing = (event: Keystroke) => event.isComposing || event.keyCode === 229;

/** Such as `a`, `arrowdown` or `mod+shift+z`. A key that is held down repeats only if it moves. */
export function shortcutName(event: Keystroke): string | undefined {
  if (isComposing(event) || event.altKey || (event.repeat && !event.key.startsWith("Arrow"))) return;
  const modifiers = event.ctrlKey || event.metaKey ? (event.shiftKey ? "mod+shift+" : "mod+") : "";
  return modifiers + event.key.toLowerCase();
}

export const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches("input, textarea, select");

/** A `keydown` handler for the window, which leaves fields and dialogs their keys. */
export function onShortcut(shortcuts: Shortcuts) {
  return (event: KeyboardEvent) => {
    const action = shortcuts[shortcutName(event) ?? ""];
    if (!action || isField(event.target) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    // The button that was clicked last would now get a focus ring, far from where the key acts.
    if (event.target instanceof HTMLButtonElement) event.target.blur();
    action();
  };
}
