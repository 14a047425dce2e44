import type { Attachment } from "svelte/attachments";

/** Scrolls the element into view when it becomes the current one. */
export function revealWhen(current: boolean): Attachment | false {
  return current && reveal;
}

function reveal(element: Element) {
  element.scrollIntoView({ block: "nearest" });
}

/** For a region that may scroll and has no control in it: the keyboard has to reach it. */
export function scrollable(region: HTMLElement) {
  region.tabIndex = 0;
}
