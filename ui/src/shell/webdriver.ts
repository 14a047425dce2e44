const EVERY_MS = 1000;

/** Without compositing, WebKit answers WebDriver's request for a screenshot only at the page's next paint. */
export function keepPainting() {
  const pixel = document.body.appendChild(document.createElement("div"));
  pixel.style.cssText = "position: fixed; top: 0; width: 1px; height: 1px";
  setInterval(() => (pixel.style.background = pixel.style.background ? "" : "#00000001"), EVERY_MS);
}
