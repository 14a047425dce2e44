/** Fills an element with one of a drawing's documents, in the window's colours and font. */
export function showSvg(source: string) {
  return (holder: HTMLElement) => {
    const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    svg.removeAttribute("font-family");
    for (const paint of ["fill", "stroke"] as const) {
      for (const shape of svg.querySelectorAll<SVGElement>(`[data-${paint}]`)) {
        shape.style[paint] = `var(--${shape.dataset[paint]})`;
      }
    }
    holder.replaceChildren(svg);
  };
}
