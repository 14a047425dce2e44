use std::fs;
use std::time::Duration;

use sha1::{Digest, Sha1};
use zhupi_app::api::{CancelJob, DownloadModels, Event, GetSettings, JobState, SetMirror};
use zhupi_domain::Error;

use crate::bench::{BERT, Bench, ERNIE, MINILM, content, sha256};
use crate::server::{Request, Response, Server};

const WEIGHTS: &str = "model.safetensors";

pub fn hub(respond: impl Fn(&Request) -> Response + Send + Sync + 'static) -> (Bench, Server) {
    let server = Server::start(respond);
    let bench = Bench::new(|config| {
        config.endpoint = server.url.clone();
        config.network_patience = Duration::from_secs(3);
    });
    (bench, server)
}

fn download(model: &str) -> DownloadModels {
    DownloadModels { models: vec![model.into()] }
}

fn assert_whole(bench: &Bench) {
    assert!(bench.model(BERT).installed);
    assert_eq!(fs::read(bench.model_file(BERT, WEIGHTS)).unwrap(), content(BERT, WEIGHTS));
}

/// Downloads after an interruption that left `part`. Returns the ranges that were asked for.
fn resume(part: &[u8], ranged: impl Fn(&Request) -> Response + Send + Sync + 'static) -> Vec<Option<usize>> {
    let (bench, server) =
        hub(move |request| if request.from.is_some() { ranged(request) } else { request.answer() });
    fs::create_dir_all(bench.model_file(BERT, "")).unwrap();
    fs::write(bench.model_file(BERT, "model.safetensors.part"), part).unwrap();
    assert_eq!(bench.model(BERT).partial_bytes, part.len() as u64);
    assert_eq!(bench.finish(download(BERT)).error, None);
    assert_whole(&bench);
    server.ranges()
}

#[test]
fn the_default_set_is_fetched_once_at_its_pinned_revision() {
    let (bench, server) = hub(Request::answer);
    let progress = bench.finish(DownloadModels { models: vec![] }).progress.unwrap();
    assert_eq!(progress.done, bench.model(BERT).bytes + bench.model(MINILM).bytes);
    assert_whole(&bench);
    assert!(bench.model(MINILM).installed && !bench.model(ERNIE).installed);
    assert!(server.requests()[0].path.contains(&bench.config.catalogue.0[0].revision));

    assert_eq!(bench.finish(DownloadModels { models: vec![] }).state, JobState::Done);
    assert_eq!(server.requests().len(), 6);
    assert!(!bench.config.home.join("workspace.db").exists());
}

#[test]
fn a_download_goes_on_where_it_stopped() {
    assert_eq!(resume(&content(BERT, WEIGHTS)[..1000], Request::answer), [Some(1000)]);
    assert_eq!(resume(&content(BERT, WEIGHTS), Request::answer), []);
}

#[test]
fn a_mirror_that_ignores_ranges_starts_the_file_again() {
    let whole = |request: &Request| Response::new(200, request.content());
    assert_eq!(resume(&content(BERT, WEIGHTS)[..1000], whole), [Some(1000)]);
}

#[test]
fn a_range_that_cannot_be_trusted_is_not_used() {
    let faults: [fn(&Request) -> Response; 3] = [
        |request| Response { headers: vec![], ..request.answer() },
        |request| request.answer_from(700),
        |_| Response::new(416, vec![]),
    ];
    for fault in faults {
        assert_eq!(resume(&content(BERT, WEIGHTS)[..1000], fault), [Some(1000), None]);
    }
}

#[test]
fn rubbish_left_by_an_earlier_download_is_replaced() {
    assert_eq!(resume(b"<html>Sign in</html>", Request::answer), [Some(20), None]);
    assert_eq!(resume(&[0; 100_000], Request::answer), [None]);
}

#[test]
fn a_connection_that_keeps_breaking_still_gets_there() {
    let (bench, server) = hub(|request| Response { cut: Some(3000), ..request.answer() });
    assert_eq!(bench.finish(download(BERT)).error, None);
    assert_whole(&bench);
    assert_eq!(server.ranges()[..3], [None, Some(3000), Some(6000)]);
}

#[test]
fn a_stalled_connection_is_given_up_for_a_new_one() {
    let (bench, server) = hub(|request| match request.from {
        None if request.is_weights() => Response { cut: Some(500), stall: true, ..request.answer() },
        _ => request.answer(),
    });
    assert_eq!(bench.finish(download(BERT)).error, None);
    assert_whole(&bench);
    assert_eq!(server.ranges(), [None, Some(500)]);
}

#[test]
fn a_wrong_file_is_never_installed() {
    let spoilers: [fn(&mut Vec<u8>); 2] = [|body| body[9] ^= 1, |body| body.extend([0; 5000])];
    for spoil in spoilers {
        let (bench, _server) = hub(move |request| {
            let mut response = request.answer();
            if request.is_weights() {
                spoil(&mut response.body);
            }
            response
        });
        let error = bench.finish(download(BERT)).error;
        assert_eq!(error, Some(Error::WrongModelFile { model: BERT.into(), file: WEIGHTS.into() }));
        assert!(!bench.model(BERT).installed && !bench.model_file(BERT, "model.safetensors.part").exists());
    }
}

#[test]
fn a_refusal_is_final_and_a_server_fault_is_tried_again() {
    for (status, requests) in [(403, 1), (503, 3)] {
        let (bench, server) = hub(move |_| Response::new(status, vec![]));
        let error = bench.finish(download(BERT)).error;
        assert!(matches!(error, Some(Error::Download { endpoint, .. }) if endpoint == server.url));
        assert_eq!(server.requests().len(), requests);
    }
}

#[test]
fn cancelling_keeps_what_has_arrived() {
    let server = Server::start(|request| match request.from {
        None => Response { cut: Some(500), stall: true, ..request.answer() },
        Some(_) => request.answer(),
    });
    let bench = Bench::new(|config| config.endpoint = server.url.clone());
    let job = bench.run(download(BERT));
    bench.wait_for(|event| matches!(event, Event::Job { job } if job.progress.is_some()));
    while bench.model(BERT).partial_bytes < 500 {
        std::thread::yield_now();
    }
    assert_eq!(bench.finish(CancelJob { job }).state, JobState::Cancelled);
    assert_eq!(bench.model(BERT).partial_bytes, 500);
}

#[test]
fn the_mirror_setting_wins_over_the_endpoint() {
    let (bench, hub) = hub(Request::answer);
    let mirror = Server::start(Request::answer);
    bench.run(SetMirror { url: Some(format!(" {}/ ", mirror.url)) });
    bench.finish(download("bert"));
    assert_whole(&bench);
    assert!(hub.requests().is_empty());

    for url in ["ftp://example.org", "not an address", "https://"] {
        assert!(
            matches!(bench.app.run(SetMirror { url: Some(url.into()) }), Err(Error::BadMirror { .. })),
            "{url}"
        );
    }
    bench.run(SetMirror { url: Some("mirror.example.org".into()) });
    assert_eq!(bench.run(GetSettings {}).endpoint, "https://mirror.example.org");
}

/// Answers as the hub does for a repository that has only `pytorch_model.bin`.
fn unpinned(request: &Request) -> Response {
    let content = request.content();
    let is_large = request.file() == "pytorch_model.bin";
    let mut response = request.answer();
    if request.is_weights() {
        response.status = 404;
    } else if request.path.contains("/storage/") {
        response.headers.push(("ETag", format!("\"{}\"", "0".repeat(64))));
    } else if is_large {
        response = Response::new(302, vec![]);
        response.headers = vec![
            ("Location", request.path.replace("/main/", "/storage/")),
            ("X-Linked-Etag", format!("\"{}\"", sha256(&content))),
            ("X-Linked-Size", content.len().to_string()),
        ];
    } else {
        let blob =
            Sha1::new_with_prefix(format!("blob {}\0", content.len())).chain_update(&content).finalize();
        let digits: String = blob.iter().map(|byte| format!("{byte:02x}")).collect();
        response.headers.push(("ETag", format!("W/\"{digits}\"")));
    }
    response
}

#[test]
fn an_unpinned_model_is_checked_against_the_hashes_that_the_hub_reports() {
    let (bench, _server) = hub(unpinned);
    assert_eq!(bench.finish(download("ernie")).error, None);
    assert!(bench.model(ERNIE).installed && bench.model_file(ERNIE, "pytorch_model.bin").exists());

    for spoiled in ["vocab.txt", "pytorch_model.bin"] {
        let (bench, _server) = hub(move |request| {
            let mut response = unpinned(request);
            if request.file() == spoiled {
                response.body.reverse();
            }
            response
        });
        let error = bench.finish(download("ernie")).error;
        assert_eq!(error, Some(Error::WrongModelFile { model: ERNIE.into(), file: spoiled.into() }));
    }
}

#[test]
fn an_unpinned_model_is_refused_where_no_hash_is_reported() {
    let (bench, server) = hub(Request::answer);
    assert!(matches!(bench.finish(download("nezha")).error, Some(Error::Download { .. })));
    assert!(server.requests().iter().all(|request| request.is_head));
}
