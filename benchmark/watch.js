// Runs in the page. `timeStep` does something, and times it to the frame that shows the page's last change.

const QUIET_MS = 250;
const PATIENCE_MS = 10_000;
const POLLED = ["get_jobs", "watch_workspace"];

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const command = (name) => window.__TAURI_INTERNALS__.invoke("run", { request: { command: name, args: {} } });

// Tauri sends every command through `fetch`.
let pending = 0;
let answered = 0;
let commands = [];
const plainFetch = window.fetch;
window.fetch = async (url, options) => {
  const [name, started] = [/"command":"(\w+)"/.exec(options?.body)?.[1], performance.now()];
  pending += 1;
  try {
    return await plainFetch(url, options);
  } finally {
    pending -= 1;
    if (name && !POLLED.includes(name)) {
      answered = performance.now();
      commands.push([answered - started, name]);
    }
  }
};

const ACTIONS = {
  click(selector, text) {
    const offered = [...document.querySelectorAll(selector)].filter((element) => !element.disabled);
    const found = offered.find((element) => element.textContent.includes(text));
    if (!found) throw new Error(`nothing to click: ${selector} ${text}`);
    found.click();
  },
  drop(...paths) {
    const event = "tauri://drag-drop";
    const listeners = Object.getOwnPropertyNames(window.__internal_unstable_listeners_object_id__[event]);
    const payload = { paths, position: { x: 600, y: 300 } };
    window.__internal_unstable_listeners_function_id__({ event, payload }, listeners);
  },
  wait() {},
};

window.timeStep = async (action, given, expected) => {
  const started = performance.now();
  let [changed, drawn, first] = [started, started, undefined];
  const notice = () => {
    changed = performance.now();
    const isThere = document.querySelector(expected) !== null;
    // A timer that is set in a frame fires once that frame has been laid out and painted.
    requestAnimationFrame(() =>
      setTimeout(() => {
        drawn = performance.now();
        if (isThere) first ??= drawn;
      }),
    );
  };
  const observer = new MutationObserver(notice);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  commands = [];
  try {
    ACTIONS[action](...given);
    notice();
    for (;;) {
      await sleep(QUIET_MS);
      if (pending > 0 || drawn < changed) continue;
      const jobs = await command("get_jobs");
      const problem = document.querySelector(".problems li, dialog [role=alert]");
      if (problem) throw new Error(problem.textContent);
      const quiet = performance.now() - Math.max(changed, drawn, answered);
      if (pending > 0 || drawn < changed || quiet < QUIET_MS) continue;
      if (jobs.some(({ state }) => state === "queued" || state === "running")) continue;
      if (first) return { first: first - started, last: drawn - started, commands };
      if (quiet > PATIENCE_MS) throw new Error(`no ${expected} in ${document.body.innerText.slice(-300)}`);
    }
  } finally {
    observer.disconnect();
  }
};
