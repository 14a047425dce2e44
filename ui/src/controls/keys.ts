import { leaveField } from "./focus";

export type Shortcuts = Record<string, (() => unknown) | undefined>;

type Keystroke = Pick<KeyboardEvent, "key" | "repeat" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** Where the mouse last went down. */
let clicked: Node | null = null;

/** Runs before every other handler, so that none of them has to know of input methods. */
export function watchInput() {
  addEventListener("keydown", spareComposition, { capture: true });
  addEventListener("pointerdown", ({ target }) => (clicked = target as Node), { capture: true });
}

/** WebKit ends a composition before the key that confirms it goes down; only code 229 then tells. */
function spareComposition(event: KeyboardEvent) {
  if (!event.isComposing && event.keyCode !== 229) return;
  event.stopImmediatePropagation();
  // Or the browser itself would submit the form, or close the dialog.
  if (["Enter", "Escape"].includes(event.key)) event.preventDefault();
}

/** Such as `a`, `?`, `shift+arrowdown` or `mod+shift+z`. A key that is held down repeats only if it moves. */
export function shortcutName(event: Keystroke): string | undefined {
  if (event.altKey || (event.repeat && !/^(Arrow|Page)/.test(event.key))) return;
  const mod = event.ctrlKey || event.metaKey;
  // By itself, Shift has already gone into a character.
  const shift = event.shiftKey && (mod || event.key.length > 1);
  return (mod ? "mod+" : "") + (shift ? "shift+" : "") + event.key.normalize("NFKC").toLowerCase();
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

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** Whether no field or dialog has a claim to the event. */
export const isForPage = (event: Event) => !isField(event.target) && !isDialogOpen();

/** A `keydown` handler for the window, which leaves fields and dialogs their keys. */
export function onShortcut(shortcuts: Shortcuts) {
  return (event: KeyboardEvent) => {
    const action = shortcuts[shortcutName(event) ?? ""];
    if (!action || !isForPage(event)) return;
    event.preventDefault();
    // What was clicked last would now get a focus ring, far from where the key acts.
    const { target } = event;
    if (target instanceof HTMLElement && target.tabIndex >= 0 && target.contains(clicked)) target.blur();
    action();
  };
}

/** A `keydown` handler for the window, for keys that no field needs. A field is left first, which saves it. */
export function onChord(shortcuts: Shortcuts) {
  return (event: KeyboardEvent) => {
    const action = shortcuts[shortcutName(event) ?? ""];
    if (!action || isDialogOpen()) return;
    event.preventDefault();
    if (isField(event.target)) leaveField();
    action();
  };
}
