import { mount } from "svelte";
import { connect } from "./backend/client";
import { settings } from "./backend/shared";
import { watchInput } from "./controls/keys";
import { problems } from "./shell/problems.svelte";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import App from "./App.svelte";

// A command that nobody expected to fail is reported here, so callers need no handling of their own.
addEventListener("unhandledrejection", (event) => problems.report(event.reason));

watchInput();

// The first paint waits for the language.
void Promise.allSettled([connect(), settings.refresh()]).then(() => mount(App, { target: document.body }));
