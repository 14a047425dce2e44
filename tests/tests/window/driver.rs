//! A private X server and WebKit's WebDriver, which starts the program under test.

use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use ureq::Body;
use ureq::http::Response;

/// Only a hang takes this long, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(90);

/// Repeats `attempt` until it succeeds, and fails the test with its last complaint if it never does.
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) => assert!(start.elapsed() < PATIENCE, "{complaint}"),
        }
        std::thread::sleep(Duration::from_millis(50));
    }
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Driver {
    agent: ureq::Agent,
    address: String,
    session: String,
    _server: Process,
    _screen: Process,
}

impl Driver {
    /// Starts `program`, which inherits `environment`.
    pub fn start(program: &Path, environment: Vec<(&str, OsString)>) -> Self {
        let (screen, display) = start_screen();
        let port = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr()).unwrap().port();
        let server = Command::new("WebKitWebDriver")
            .args(["--host=127.0.0.1", &format!("--port={port}")])
            .envs(environment)
            .envs([("DISPLAY", display.as_str()), ("GDK_BACKEND", "x11")])
            .envs([("TAURI_WEBVIEW_AUTOMATION", "true"), ("NO_AT_BRIDGE", "1")])
            .spawn()
            .expect("WebKitWebDriver is installed");
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let mut driver = Self {
            agent: config.timeout_global(Some(PATIENCE)).build().into(),
            address: format!("http://127.0.0.1:{port}"),
            session: "/session".to_owned(),
            _server: Process(server),
            _screen: screen,
        };
        eventually(|| TcpStream::connect(("127.0.0.1", port)).map_err(|error| error.to_string()));
        let options = json!({"webkitgtk:browserOptions": {"binary": program}});
        let opened = driver.post("", json!({"capabilities": {"alwaysMatch": options}})).unwrap();
        driver.session = format!("/session/{}", opened["sessionId"].as_str().unwrap());
        driver
    }

    /// Sends a WebDriver command of the session.
    pub fn post(&self, command: &str, body: Value) -> Result<Value, String> {
        value_of(self.agent.post(self.url(command)).send(body.to_string()))
    }

    pub fn get(&self, command: &str) -> Result<Value, String> {
        value_of(self.agent.get(self.url(command)).call())
    }

    fn url(&self, command: &str) -> String {
        format!("{}{}{command}", self.address, self.session)
    }
}

fn value_of(response: Result<Response<Body>, ureq::Error>) -> Result<Value, String> {
    let mut response = response.expect("the driver answers");
    let mut reply: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
    if response.status().is_success() { Ok(reply["value"].take()) } else { Err(reply.to_string()) }
}

impl Drop for Driver {
    /// Ending the session ends the program.
    fn drop(&mut self) {
        let _ = self.agent.delete(self.url("")).call();
    }
}

/// Xvfb picks a free display and prints its number once it is ready.
fn start_screen() -> (Process, String) {
    let mut screen = Command::new("Xvfb")
        .args(["-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map(Process)
        .expect("Xvfb is installed");
    let mut number = String::new();
    BufReader::new(screen.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
    (screen, format!(":{}", number.trim()))
}
