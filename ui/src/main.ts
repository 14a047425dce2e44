import { mount } from "svelte";
import { connect } from "./backend/client";
import { models, settings, workspace } from "./backend/shared";
import { watchInput } from "./controls/keys";
import { problems } from "./shell/problems.svelte";
import { keepPainting } from "./shell/webdriver";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import App from "./App.svelte";

// A command that nobody expected to fail is reported here, so callers need no handling of their own.
addEventListener("unhandledrejection", (event) => problems.report(event.reason));

watchInput();
if (navigator.webdriver) keepPainting();
if (navigator.userAgent.includes("Linux")) document.documentElement.dataset.system = "linux";

/** A workspace that is being upgraded takes longer, and the window is shown meanwhile. */
const PATIENCE_MS = 500;

/** The window is painted once, with all that its first page needs. */
async function start() {
  await connect();
  const loading = [settings, models, workspace].map((live) => {
    live.listen();
    return live.refresh().catch((error) => problems.report(error));
  });
  await Promise.race([Promise.all(loading), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  mount(App, { target: document.body });
}

void start();
