import type { Attachment } from "svelte/attachments";

/** The start of a long list. It grows whenever its last row is scrolled or tabbed to. */
export class Gradual {
  readonly #step: number;
  #count: number;

  constructor(step: number) {
    this.#step = step;
    this.#count = $state(step);
  }

  get count() {
    return this.#count;
  }

  /** The rows to draw, which reach at least to the one at `current`. */
  of<T>(rows: T[], current = 0): T[] {
    return rows.slice(0, Math.max(this.#count, current + 1));
  }

  /** For each row. */
  at(index: number): Attachment | false {
    if (index < this.#count - 1) return false;
    return (row) => {
      const observer = new IntersectionObserver((changes) => {
        const isSeen = changes.some(({ isIntersecting }) => isIntersecting);
        if (isSeen) this.#count = Math.max(this.#count, index + 1 + this.#step);
      });
      observer.observe(row);
      return () => observer.disconnect();
    };
  }
}
