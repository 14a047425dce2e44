// Lists what is wrong with the screen in view. It runs in the window, after axe-core.

const done = arguments[0];
const root = document.documentElement;

async function violations(theme, options) {
  root.dataset.theme = theme;
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...options });
  return violations.flatMap(({ nodes }) =>
    nodes.map((node) => `${theme}: ${node.html} ${node.failureSummary}`),
  );
}

/** Chromium sends the key that ends a composition within it; WebKit sends it afterwards, as code 229. */
function hearsPinyin(field) {
  let heard = false;
  const listener = () => (heard = true);
  field.addEventListener("keydown", listener);
  for (const sign of [{ isComposing: true }, { keyCode: 229 }]) {
    const enter = new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true, ...sign });
    const submits = field.dispatchEvent(enter);
    heard ||= submits;
  }
  field.removeEventListener("keydown", listener);
  return heard;
}

async function audit() {
  const chosen = root.dataset.theme;
  const faults = [
    ...(await violations("light")),
    ...(await violations("dark", { runOnly: "color-contrast" })),
  ];
  root.dataset.theme = chosen;
  const fields = [...document.querySelectorAll("input, textarea")];
  return [...faults, ...fields.filter(hearsPinyin).map((field) => `pinyin acts in ${field.outerHTML}`)];
}

audit().then(done, (error) => done([String(error)]));
