//! Results on standard output; progress, warnings and errors on standard error.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{DecimalBytes, ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;
use zhupi_app::api::Notice;
use zhupi_app::{Translator, Watcher};
use zhupi_domain::Error;
use zhupi_domain::progress::{Progress, Stage};

/// Where standard error is a file or pipe, progress is a line this often.
const LOG_EVERY: Duration = Duration::from_secs(5);

pub struct Console {
    pub words: Translator,
    json: bool,
    failed: AtomicBool,
    meter: Mutex<Meter>,
}

struct Meter {
    bar: Option<ProgressBar>,
    logged_at: Instant,
}

impl Console {
    pub fn new(words: Translator, json: bool) -> Self {
        let meter = Mutex::new(Meter { bar: None, logged_at: Instant::now() });
        Self { words, json, failed: AtomicBool::new(false), meter }
    }

    /// Prints `value` as a line of JSON, or else what `describe` makes of it.
    pub fn show<T: Serialize>(&self, value: &T, describe: impl FnOnce(&T) -> String) {
        if self.json {
            self.print(&serde_json::to_string(value).unwrap_or_default());
        } else if let text = describe(value)
            && !text.is_empty()
        {
            self.print(&printable(text.trim_end_matches(' ')));
        }
    }

    pub fn done(&self) {
        self.show(&json!({}), |_| self.words.text("cli-done"));
    }

    /// Keeps the output's lines in step with the input's when one of those is bad.
    pub fn fail_line(&self, error: &Error) {
        self.fail(error);
        self.show(&json!({ "error": self.words.error(error) }), |_| String::new());
    }

    pub fn tell(&self, message: &str) {
        self.clear_bar();
        // There is nowhere left to report a closed standard error.
        let _ = writeln!(io::stderr(), "{}", printable(message));
    }

    pub fn warn(&self, message: &str) {
        self.tell(&self.words.with("cli-warning", json!({ "message": message })));
    }

    /// The command may go on, but will end with status 1.
    pub fn fail(&self, error: &Error) {
        self.failed.store(true, Ordering::Relaxed);
        self.tell(&self.words.with("cli-error", json!({ "message": self.words.error(error) })));
        if matches!(error, Error::WorkspaceDamaged { .. }) {
            self.tell(&self.words.text("cli-backup-help"));
        }
        if matches!(error, Error::Download { .. } | Error::WrongModelFile { .. } | Error::ModelMissing { .. })
        {
            self.tell(&self.words.text("cli-download-help"));
        }
    }

    pub fn finish(&self) -> ExitCode {
        self.clear_bar();
        ExitCode::from(u8::from(self.failed.load(Ordering::Relaxed)))
    }

    fn print(&self, text: &str) {
        self.clear_bar();
        if let Err(error) = writeln!(io::stdout(), "{text}") {
            // A reader such as `head` has all that it wants.
            if error.kind() != ErrorKind::BrokenPipe {
                self.fail(&Error::file("stdout".as_ref(), error));
            }
            std::process::exit(self.failed.load(Ordering::Relaxed).into());
        }
    }

    fn clear_bar(&self) {
        if let Some(bar) = self.meter.lock().ok().and_then(|mut meter| meter.bar.take()) {
            bar.finish_and_clear();
        }
    }
}

impl Watcher for Console {
    fn progress(&self, Progress { stage, done, total }: Progress) {
        let Ok(mut meter) = self.meter.lock() else { return };
        let label = || match (self.words.variant("stage", stage), stage) {
            (name, Stage::Downloading | Stage::Copying | Stage::Verifying) => {
                format!("{name} {} / {}", DecimalBytes(done), DecimalBytes(total))
            }
            (name, _) if total > 1 => format!("{name} {done} / {total}"),
            (name, _) => name,
        };
        if io::stderr().is_terminal() {
            let style = || ProgressStyle::with_template("{bar:24} {msg}").expect("the template is valid");
            let bar = meter.bar.get_or_insert_with(|| ProgressBar::new(total).with_style(style()));
            bar.set_length(total.max(1));
            bar.set_position(done);
            bar.set_message(label());
        } else if meter.logged_at.elapsed() >= LOG_EVERY {
            meter.logged_at = Instant::now();
            let _ = writeln!(io::stderr(), "{}", label());
        }
    }

    fn notice(&self, notice: Notice) {
        self.warn(&self.words.variant("notice", notice));
    }
}

/// A pupil's file must not be able to send commands to the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), " ")
}
