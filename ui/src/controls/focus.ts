/** Gives a field the keyboard as it appears, ready to be typed over. */
export function selectAll(field: HTMLInputElement) {
  field.focus();
  field.select();
}

/** Gives the keyboard back to the shortcuts. */
export function leaveField() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
