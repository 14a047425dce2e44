use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use zhupi_app::api::{CheckModels, DownloadModels};
use zhupi_domain::Error;
use zhupi_domain::model_error::ModelError;

use crate::bench::{BERT, Bench, ERNIE, Unwatched, content};
use crate::downloads::hub;
use crate::packs::{export, import, with_models};
use crate::server::{Request, Server};

const WEIGHTS: &str = "model.safetensors";

fn downloaded() -> (Bench, Server) {
    let (bench, server) = hub(Request::answer);
    assert_eq!(bench.finish(DownloadModels { models: vec![] }).error, None);
    (bench, server)
}

fn damage(model: &str) -> Error {
    ModelError::ModelFileDamaged { model: model.into(), file: WEIGHTS.into() }.into()
}

fn change_a_byte(path: &Path, date: impl Fn(SystemTime) -> SystemTime) {
    let (modified, mut bytes) = (fs::metadata(path).unwrap().modified().unwrap(), fs::read(path).unwrap());
    bytes[100] ^= 1;
    fs::write(path, bytes).unwrap();
    File::options().write(true).open(path).unwrap().set_modified(date(modified)).unwrap();
}

#[test]
fn work_refuses_a_file_that_was_cut_or_changed_and_only_that_file_is_fetched_again() {
    let cut: fn(&Path) = |path| fs::write(path, "cut short").unwrap();
    for spoil in [cut, |path| change_a_byte(path, |date| date + Duration::from_secs(60))] {
        let (bench, server) = downloaded();
        spoil(&bench.model_file(BERT, WEIGHTS));
        assert_eq!(bench.app.label_texts(&["写出水的化学式。".into()], &Unwatched), Err(damage(BERT)));
        let rewriting =
            bench.app.rewrite_texts(&["我以经到了。".into()], &[], None, &Unwatched, |_, _| Ok(()));
        assert_eq!(rewriting, Err(damage(BERT)));
        let model = bench.model(BERT);
        assert!(model.damaged && !model.installed);
        assert_eq!(model.bytes - model.partial_bytes, content(BERT, WEIGHTS).len() as u64);

        assert_eq!(bench.finish(DownloadModels { models: vec![BERT.into()] }).error, None);
        assert_eq!(fs::read(bench.model_file(BERT, WEIGHTS)).unwrap(), content(BERT, WEIGHTS));
        assert_eq!((bench.model(BERT).installed, server.requests().len()), (true, 7));
    }
}

#[test]
fn a_check_finds_what_a_failing_disk_did_without_the_network() {
    let (bench, server) = downloaded();
    assert_eq!(bench.finish(CheckModels { repair: false }).failures, []);
    change_a_byte(&bench.model_file(BERT, WEIGHTS), |date| date);
    assert_eq!(bench.finish(CheckModels { repair: false }).failures, [damage(BERT)]);
    assert_eq!((bench.model(BERT).damaged, server.requests().len()), (true, 6));

    assert_eq!(bench.finish(CheckModels { repair: true }).failures, []);
    assert_eq!((bench.model(BERT).installed, server.requests().len()), (true, 7));
}

#[test]
fn a_pack_repairs_pinned_and_unpinned_models() {
    let bench = with_models(&[BERT, ERNIE]);
    let (pack, _) = export(&bench, "pack.zip", &[]);
    for model in [BERT, ERNIE] {
        change_a_byte(&bench.model_file(model, WEIGHTS), |date| date);
    }
    assert_eq!(bench.finish(CheckModels { repair: false }).failures, [damage(BERT), damage(ERNIE)]);
    assert_eq!(import(&bench, &pack).error, None);
    assert_eq!(bench.finish(CheckModels { repair: false }).failures, []);
}
