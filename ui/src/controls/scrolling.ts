import type { Attachment } from "svelte/attachments";

/** Scrolls the element into view when it becomes the current one. */
export function revealWhen(current: boolean): Attachment | false {
  return current && reveal;
}

function reveal(element: Element) {
  element.scrollIntoView({ block: "nearest" });
}
