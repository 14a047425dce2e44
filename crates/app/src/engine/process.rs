//! One run of `zhupi-engine`.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use zhupi_domain::engine::{Device, Job, Reply};
use zhupi_domain::{Error, Result};

use crate::watcher::POLL;
use crate::{Config, Watcher};

/// Lines of standard error that explain a crash.
const LAST_WORDS: usize = 4;
const LAST_WORDS_WITHIN: Duration = Duration::from_secs(1);

/// Passes on every reply before `Done` or `Failed`. However this returns, the process has been ended.
pub fn run(
    config: &Config,
    job: &Job,
    watcher: &dyn Watcher,
    mut each: impl FnMut(Reply) -> Result<()>,
) -> Result<()> {
    let mut engine = Engine::start(config, job)?;
    loop {
        watcher.go_on()?;
        match engine.next(POLL)? {
            Some(Reply::Done) => return Ok(()),
            Some(reply) => each(reply)?,
            None => {}
        }
    }
}

/// Dropping it ends the process.
pub struct Engine {
    /// Taken when the process is ended.
    child: Option<Child>,
    replies: Receiver<Reply>,
    last_words: Receiver<String>,
    heard: Instant,
    patience: Duration,
}

impl Engine {
    pub fn start(config: &Config, job: &Job) -> Result<Self> {
        let request =
            serde_json::to_string(job).map_err(|error| Error::Engine { detail: error.to_string() })?;
        let mut command = Command::new(&config.engine);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn().map_err(|error| match error.kind() {
            ErrorKind::NotFound => Error::EngineMissing { path: config.engine.display().to_string() },
            _ => Error::file(&config.engine, error),
        })?;
        let mut stdin = child.stdin.take().expect("it is piped");
        let stdout = child.stdout.take().expect("it is piped");
        let stderr = child.stderr.take().expect("it is piped");

        let (reply, replies) = mpsc::channel();
        // This thread holds standard input open for as long as the engine speaks.
        thread::spawn(move || {
            // If the engine has died already, its exit says more than this write could.
            let _ = stdin.write_all((request + "\n").as_bytes());
            // Graphics drivers print lines of their own.
            let mut parsed = lines(stdout).filter_map(|line| serde_json::from_slice(&line).ok());
            parsed.try_for_each(|parsed| reply.send(parsed).ok())
        });
        let (tell, last_words) = mpsc::channel();
        thread::spawn(move || tell.send(last_lines(stderr)));
        // The CPU may be slow, but only a driver hangs.
        let patience = if job.device == Device::Gpu { config.gpu_patience } else { Duration::MAX };
        Ok(Self { child: Some(child), replies, last_words, heard: Instant::now(), patience })
    }

    /// `None` if no reply comes within `wait`. `Failed` comes as the error.
    pub fn next(&mut self, wait: Duration) -> Result<Option<Reply>> {
        match self.replies.recv_timeout(wait) {
            Ok(Reply::Failed(error)) => Err(error),
            Ok(reply) => {
                self.heard = Instant::now();
                Ok(Some(reply))
            }
            Err(RecvTimeoutError::Disconnected) => Err(self.crash()),
            Err(RecvTimeoutError::Timeout) if self.heard.elapsed() < self.patience => Ok(None),
            Err(RecvTimeoutError::Timeout) => {
                Err(Error::Engine { detail: format!("no reply for {} s", self.patience.as_secs()) })
            }
        }
    }

    fn crash(&mut self) -> Error {
        let said = self.last_words.recv_timeout(LAST_WORDS_WITHIN).unwrap_or_default();
        let status = self.child.take().and_then(|mut child| {
            let _ = child.kill();
            child.wait().ok()
        });
        let status = status.map(|status| status.to_string()).unwrap_or_default();
        Error::Engine { detail: if said.is_empty() { status } else { format!("{status}: {said}") } }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            // A process stuck inside a driver may take long to go, and nothing need wait for that.
            thread::spawn(move || child.wait());
        }
    }
}

fn lines(stream: impl Read) -> impl Iterator<Item = Vec<u8>> {
    BufReader::new(stream).split(b'\n').map_while(std::io::Result::ok)
}

fn last_lines(stream: impl Read) -> String {
    let mut last = VecDeque::new();
    for line in lines(stream).filter(|line| !line.trim_ascii().is_empty()) {
        if last.len() == LAST_WORDS {
            last.pop_front();
        }
        last.push_back(String::from_utf8_lossy(line.trim_ascii()).into_owned());
    }
    Vec::from(last).join(" ")
}
