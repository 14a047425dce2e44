//! HTTP to the hub or a mirror: the only place where Zhupi touches the network.
//!
//! Requests run on threads of their own, so that a cancel never waits for a server.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use ureq::http::{Response, Uri};
use ureq::tls::{RootCerts, TlsConfig, TlsProvider};
use ureq::{Agent, Body};

use super::Model;
use super::meter::CHUNK;
use super::staged::{Expected, Hash};

const MOST_REDIRECTS: usize = 5;

#[derive(Clone)]
pub struct Hub {
    agent: Agent,
    pub endpoint: String,
}

pub enum Piece {
    /// The bytes that follow begin at this offset of the file, if the server says so reliably.
    Start(Option<u64>),
    Bytes(Vec<u8>),
}

pub type Answers<T> = Receiver<Result<T, ureq::Error>>;

impl Hub {
    pub fn new(endpoint: String, patience: Duration) -> Self {
        // The system's roots: schools often inspect traffic under a certificate of their own.
        let tls =
            TlsConfig::builder().provider(TlsProvider::NativeTls).root_certs(RootCerts::PlatformVerifier);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(concat!("zhupi/", env!("CARGO_PKG_VERSION")))
            .timeout_resolve(Some(patience / 2))
            .timeout_connect(Some(patience / 2))
            .timeout_per_read(Some(patience));
        Self { agent: config.build().into(), endpoint }
    }

    /// The size and hash of the first of `names` that the hub has.
    pub fn describe(&self, model: &Model, names: &'static [&str]) -> Answers<Expected> {
        let (agent, base) = (self.agent.clone(), self.url(model, ""));
        in_background(move |answer| {
            let mut described = names.iter().map(|name| describe(&agent, format!("{base}{name}"), name));
            let absent = ureq::Error::StatusCode(404);
            let found = described.find(|result| !matches!(result, Err(ureq::Error::StatusCode(404))));
            let _ = answer.send(found.unwrap_or(Err(absent)));
            Ok(())
        })
    }

    /// Asks for the file from `offset` on. The channel closes at the end of the body.
    pub fn fetch(&self, model: &Model, name: &str, offset: u64) -> Answers<Piece> {
        let mut request = self.agent.get(self.url(model, name));
        if offset > 0 {
            request = request.header("Range", format!("bytes={offset}-"));
        }
        in_background(move |answer| {
            let response = request.call()?;
            let start =
                if offset == 0 || response.status() == 200 { Some(0) } else { range_start(&response) };
            let mut body = response.into_body().into_reader();
            let mut buffer = vec![0; CHUNK];
            let mut piece = Piece::Start(start);
            while answer.send(Ok(piece)).is_ok() {
                match body.read(&mut buffer)? {
                    0 => break,
                    length => piece = Piece::Bytes(buffer[..length].to_vec()),
                }
            }
            Ok(())
        })
    }

    /// The whole of a file that is no longer than `most` bytes.
    pub fn read(&self, model: &Model, name: &str, most: u64) -> Answers<Vec<u8>> {
        let request = self.agent.get(self.url(model, name));
        in_background(move |answer| {
            let bytes = request.call()?.into_body().into_with_config().limit(most).read_to_vec()?;
            let _ = answer.send(Ok(bytes));
            Ok(())
        })
    }

    fn url(&self, model: &Model, name: &str) -> String {
        format!("{}/{}/resolve/{}/{name}", self.endpoint, model.id, model.revision)
    }
}

fn in_background<T: Send + 'static>(
    work: impl FnOnce(&SyncSender<Result<T, ureq::Error>>) -> Result<(), ureq::Error> + Send + 'static,
) -> Answers<T> {
    let (answer, answers) = mpsc::sync_channel(16);
    std::thread::spawn(move || work(&answer).map_err(|error| drop(answer.send(Err(error)))));
    answers
}

/// The hub puts a large file's own hash and size on its redirect, as `X-Linked-*`. The `ETag` of the
/// server that it redirects to is something else, so redirects are followed by hand.
fn describe(agent: &Agent, mut url: String, name: &str) -> Result<Expected, ureq::Error> {
    let (mut hash, mut bytes) = (None, None);
    for _ in 0..MOST_REDIRECTS {
        let response = agent.head(&url).config().max_redirects(0).build().call()?;
        let is_final = !response.status().is_redirection();
        let either = |linked, own| header(&response, linked).or(header(&response, own).filter(|_| is_final));
        hash = hash.or(either("x-linked-etag", "etag").and_then(hash_in));
        bytes = bytes.or(either("x-linked-size", "content-length").and_then(|size| size.parse().ok()));
        if let (Some(hash), Some(bytes)) = (hash.clone(), bytes) {
            return Ok(Expected { name: name.to_owned(), bytes, hash });
        }
        let Some(location) = header(&response, "location") else { break };
        let from: Uri = url.parse().map_err(|_| ureq::Error::BadUri(url.clone()))?;
        url = match (from.scheme(), from.authority()) {
            (Some(scheme), Some(host)) if location.starts_with('/') => format!("{scheme}://{host}{location}"),
            _ => location.to_owned(),
        };
    }
    Err(std::io::Error::other(format!("the server reports no hash and size for {name}")).into())
}

fn hash_in(etag: &str) -> Option<Hash> {
    let digits = etag.trim_start_matches("W/").trim_matches('"').to_ascii_lowercase();
    match digits.len() {
        _ if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => None,
        64 => Some(Hash::Sha256(digits)),
        40 => Some(Hash::GitBlob(digits)),
        _ => None,
    }
}

fn range_start(response: &Response<Body>) -> Option<u64> {
    header(response, "content-range")?.strip_prefix("bytes ")?.split('-').next()?.parse().ok()
}

fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}
