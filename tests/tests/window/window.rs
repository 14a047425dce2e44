//! What a teacher does with the window. Elements are found by a CSS selector and a part of their text.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use zhupi_tests::{Home, program};

use crate::driver::{Driver, eventually};

pub const ARROW_DOWN: &str = "\u{e015}";
pub const ARROW_LEFT: &str = "\u{e012}";
pub const ARROW_RIGHT: &str = "\u{e014}";
pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const TAB: &str = "\u{e004}";
pub const F1: &str = "\u{e031}";
pub const F6: &str = "\u{e036}";
pub const SHIFT: &str = "\u{e008}";
pub const CONTROL: &str = "\u{e009}";

const AXE: &str = "../ui/node_modules/axe-core/axe.min.js";

const FIND: &str = "const found = [...document.querySelectorAll(arguments[0])];";

/// The key in Chromium's order and in WebKit's. A made-up Enter does not submit a form as a real one would.
const COMPOSE: &str = "
    const [key, field] = [arguments[0], document.activeElement];
    const end = () => field.dispatchEvent(new CompositionEvent('compositionend', { bubbles: true }));
    const press = (sign) => {
        const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...sign });
        if (field.dispatchEvent(event) && key === 'Enter') field.form?.requestSubmit();
    };
    press({ isComposing: true }), end();
    end(), press({ keyCode: 229 });";

/// Delivers the event as Tauri does when files are dropped. WebDriver cannot drag from outside the page.
const DROP: &str = "
    const event = 'tauri://drag-drop';
    const listeners = Object.getOwnPropertyNames(window.__internal_unstable_listeners_object_id__[event]);
    const payload = { paths: arguments[0], position: { x: 600, y: 300 } };
    window.__internal_unstable_listeners_function_id__({ event, payload }, listeners);";

pub struct Window {
    driver: Driver,
}

impl Window {
    /// The first start of a home is in English, whatever the machine's language.
    pub fn open(home: &Home) -> Self {
        let mut environment = home.environment();
        environment
            .extend(["XDG_DATA_HOME", "XDG_CACHE_HOME"].map(|name| (name, home.path().join(name).into())));
        environment.extend([("LANGUAGE", "en".into()), ("LC_ALL", "C.UTF-8".into())]);
        let window = Self { driver: Driver::start(&program("zhupi-desktop"), environment) };
        window.wait_until_ready();
        window
    }

    pub fn run(&self, script: &str, arguments: Value) -> Result<Value, String> {
        self.driver.post("/execute/sync", json!({"script": script, "args": arguments}))
    }

    /// A PNG, in Base64.
    pub fn screenshot(&self) -> String {
        serde_json::from_value(self.driver.get("/screenshot").unwrap()).unwrap()
    }

    /// With white space folded.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let script = format!(
            r"{FIND} return found.map((e) => (e.value || e.textContent).replace(/\s+/g, ' ').trim());"
        );
        serde_json::from_value(eventually(|| self.run(&script, json!([selector])))).unwrap()
    }

    /// Waits until the texts of the matching elements satisfy `accept`.
    pub fn wait(&self, selector: &str, accept: impl Fn(&[String]) -> bool) {
        eventually(|| {
            let texts = self.texts(selector);
            if accept(&texts) {
                Ok(())
            } else {
                Err(format!("`{selector}` shows {texts:?} in {:?}", self.texts("main, dialog")))
            }
        });
    }

    pub fn see(&self, selector: &str, text: &str) {
        self.wait(selector, |texts| texts.iter().any(|shown| shown.contains(text)));
    }

    pub fn see_exactly(&self, selector: &str, expected: &[&str]) {
        self.wait(selector, |texts| texts == expected);
    }

    pub fn see_focus(&self, selector: &str) {
        self.see(&format!("{selector}:focus-visible"), "");
    }

    /// The screen has no axe violation, light or dark, and none of its fields acts on pinyin.
    pub fn audit(&self) {
        if self.run("return 'axe' in window", json!([])) != Ok(json!(true)) {
            self.run(&fs::read_to_string(AXE).expect("`npm ci` has run in ui"), json!([])).unwrap();
        }
        let script = json!({"script": include_str!("audit.js"), "args": []});
        // A screen that changes under axe can show a fault that it does not have.
        eventually(|| {
            let faults = self.driver.post("/execute/async", script.clone())?;
            if faults == json!([]) { Ok(()) } else { Err(format!("{faults:#}")) }
        });
    }

    pub fn click(&self, selector: &str, text: &str) {
        self.act(selector, text, "click", json!({}));
    }

    /// Selects what the field holds and types over it.
    pub fn fill(&self, selector: &str, text: &str) {
        self.click(selector, "");
        self.press(&[CONTROL, "a"]);
        self.act(selector, "", "value", json!({"text": text.replace('\n', ENTER)}));
    }

    /// Holds the keys down together.
    pub fn press(&self, keys: &[&str]) {
        let down = keys.iter().map(|key| json!({"type": "keyDown", "value": key}));
        let up = keys.iter().rev().map(|key| json!({"type": "keyUp", "value": key}));
        let keyboard =
            json!({"type": "key", "id": "keyboard", "actions": down.chain(up).collect::<Vec<_>>()});
        self.driver.post("/actions", json!({"actions": [keyboard]})).unwrap();
    }

    /// Types into the field that matches, once the keys before have given it the keyboard.
    pub fn type_in(&self, selector: &str, text: &str) {
        self.see_focus(selector);
        let insert = "document.execCommand(arguments[0] ? 'insertText' : 'delete', false, arguments[0])";
        self.run(insert, json!([text])).unwrap();
    }

    /// A key that goes into a pinyin composition.
    pub fn compose(&self, key: &str) {
        self.run(COMPOSE, json!([key])).unwrap();
    }

    pub fn go_to(&self, page: &str) {
        self.press(&[CONTROL, "k"]);
        self.type_in("dialog input", page);
        self.press(&[ENTER]);
        self.see("main h1", page);
    }

    pub fn new_course(&self, name: &str) {
        self.click("main button", "New course");
        self.fill("dialog input", name);
        self.click("dialog button", "OK");
        self.see("main h1", name);
    }

    pub fn open_sample(&self) {
        self.click("main button", "sample course");
        self.see("main h1", "期中测试卷");
    }

    /// As if she had chosen the folder in an earlier run. WebDriver cannot work the system's dialog.
    pub fn export_to(&self, folder: &Path) {
        let script = "localStorage.setItem('export-folder', JSON.stringify(arguments[0]));
                      document.body.replaceChildren();
                      location.reload();";
        self.run(script, json!([folder])).unwrap();
        self.wait_until_ready();
    }

    pub fn drop_paths(&self, paths: &[&Path]) {
        eventually(|| self.run(DROP, json!([paths])));
    }

    /// The listener for drops comes after the first paint. A reload before that would inherit a dead one.
    fn wait_until_ready(&self) {
        self.see("nav", "");
        let last_listener = "window.__internal_unstable_listeners_object_id__['tauri://drag-leave'].length";
        eventually(|| self.run(last_listener, json!([])));
    }

    /// Tries again while the element is absent or being replaced.
    fn act(&self, selector: &str, text: &str, action: &str, body: Value) {
        let script =
            format!("{FIND} return found.find((e) => !e.disabled && e.textContent.includes(arguments[1]));");
        eventually(|| {
            let element = self.run(&script, json!([selector, text]))?;
            let id = element.as_object().and_then(|reference| reference.values().next()?.as_str());
            let id =
                id.ok_or_else(|| format!("no `{selector}` with {text:?} in {:?}", self.texts("body")))?;
            self.driver.post(&format!("/element/{id}/{action}"), body.clone())
        });
    }
}
