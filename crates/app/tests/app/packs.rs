use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use zhupi_app::api::{CancelJob, DownloadModels, Event, ExportModels, ImportModels, JobState, JobStatus};
use zhupi_domain::Error;
use zhupi_domain::model_error::ModelError;
use zhupi_domain::progress::Stage;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::bench::{BERT, Bench, ERNIE, FILES, MINILM, content, write_model};
use crate::downloads::hub;
use crate::server::{Request, Response};

pub fn with_models(models: &[&str]) -> Bench {
    let bench = Bench::new(|_| {});
    for model in models {
        write_model(&bench.config.models.join(model), model);
    }
    bench
}

pub fn export(bench: &Bench, to: &str, models: &[&str]) -> (PathBuf, Option<Error>) {
    let models = models.iter().map(|&model| model.into()).collect();
    let pack = bench.run(ExportModels { to: bench.folder.path().join(to), models });
    (pack.path, bench.app.finish_jobs().remove(0).error)
}

pub fn import(bench: &Bench, path: &Path) -> JobStatus {
    bench.finish(ImportModels { path: path.into() })
}

/// Every file in the models folder but the records, and what it holds.
fn held(bench: &Bench) -> Vec<(String, Vec<u8>)> {
    let entries = walkdir::WalkDir::new(&bench.config.models).min_depth(3).sort_by_file_name();
    let file =
        |entry: walkdir::DirEntry| (entry.file_name().display().to_string(), fs::read(entry.path()).unwrap());
    entries.into_iter().flatten().map(file).filter(|(name, _)| !name.ends_with(".checked")).collect()
}

#[test]
fn a_pack_carries_every_model_to_a_machine_without_a_network() {
    let connected = with_models(&[BERT, MINILM, ERNIE]);
    let (pack, error) = export(&connected, "U 盘/模型 包.zip", &[]);
    assert_eq!((pack.ends_with("U 盘/模型 包.zip"), error), (true, None));
    let offline = with_models(&[]);
    assert_eq!(import(&offline, &pack).error, None);
    assert_eq!((held(&offline).len(), held(&offline)), (9, held(&connected)));
}

#[test]
fn an_import_counts_the_bytes_of_all_the_models_that_it_has_to_copy() {
    let (pack, offline) = (with_models(&[BERT, MINILM, ERNIE]), with_models(&[MINILM]));
    assert_eq!(import(&offline, &export(&pack, "pack.zip", &[]).0).error, None);
    let bytes = offline.model(BERT).bytes + offline.model(ERNIE).bytes;
    let totals: Vec<_> = offline.reported(Stage::Copying).iter().map(|progress| progress.total).collect();
    assert!(!totals.is_empty() && totals.iter().all(|&total| total == bytes), "{totals:?}");
}

#[test]
fn a_pack_replaces_no_file_and_is_found_on_the_stick() {
    let connected = with_models(&[BERT, MINILM]);
    let (first, _) = export(&connected, "U 盘", &["bert", BERT]);
    let (second, _) = export(&connected, "U 盘", &["minilm"]);
    assert!(first.ends_with("zhupi-models.zip") && second.ends_with("zhupi-models (2).zip"));
    let offline = with_models(&[]);
    assert_eq!(import(&offline, first.parent().unwrap()).error, None);
    assert_eq!(held(&offline), held(&connected));
}

#[test]
fn a_named_model_is_downloaded_for_the_pack() {
    let (bench, _server) = hub(Request::answer);
    let nothing = bench.app.run(ExportModels { to: bench.folder.path().into(), models: vec![] });
    assert_eq!(nothing.err(), Some(ModelError::NoModelsToPack.into()));
    let offline = with_models(&[]);
    import(&offline, &export(&bench, "pack.zip", &["whisper"]).0);
    assert!(offline.model("openai/whisper-small").installed);
}

#[test]
fn a_cancelled_export_leaves_no_pack() {
    let (bench, _server) = hub(|request| Response { cut: Some(100), stall: true, ..request.answer() });
    let pack = bench.run(ExportModels { to: bench.folder.path().into(), models: vec![BERT.into()] });
    bench.wait_for(|event| matches!(event, Event::Job { job } if job.progress.is_some()));
    assert_eq!(bench.finish(CancelJob { job: pack.job }).state, JobState::Cancelled);
    assert!(!pack.path.exists());
}

#[test]
fn a_damaged_model_leaves_no_pack() {
    let bench = with_models(&[BERT, MINILM]);
    fs::write(bench.model_file(MINILM, "vocab.txt"), content(MINILM, "vocab.txt").to_ascii_uppercase())
        .unwrap();
    let (pack, error) = export(&bench, "pack.zip", &[]);
    assert_eq!(
        error,
        Some(ModelError::ModelFileDamaged { model: MINILM.into(), file: "vocab.txt".into() }.into())
    );
    assert!(!pack.exists() && bench.model(MINILM).damaged);
}

#[test]
fn a_pack_that_is_cut_off_anywhere_is_refused_and_changes_nothing() {
    let whole = fs::read(export(&with_models(&[BERT, MINILM]), "pack.zip", &[]).0).unwrap();
    let offline = with_models(&[MINILM]);
    let (before, pack) = (held(&offline), offline.folder.path().canonicalize().unwrap().join("pack.zip"));
    for length in (0..whole.len()).step_by(997).chain([2, whole.len() - 1]) {
        fs::write(&pack, &whole[..length]).unwrap();
        let refusal = ModelError::PackDamaged { path: pack.display().to_string() };
        assert_eq!(import(&offline, &pack).error, Some(refusal.into()), "{length}");
    }
    assert_eq!(held(&offline), before);
}

#[test]
fn no_changed_byte_of_a_pack_gets_into_a_model() {
    let connected = with_models(&[ERNIE]);
    let whole = fs::read(export(&connected, "pack.zip", &[]).0).unwrap();
    let directory = whole.len() - 900;
    for place in (0..directory).step_by(1499).chain((directory..whole.len()).step_by(7)) {
        let (offline, mut changed) = (with_models(&[]), whole.clone());
        changed[place] ^= 0x55;
        let pack = offline.folder.path().join("pack.zip");
        fs::write(&pack, changed).unwrap();
        match import(&offline, &pack).error {
            None => assert_eq!(held(&offline), held(&connected), "{place}"),
            Some(Error::Internal { detail }) => panic!("{place}: {detail}"),
            Some(_) => assert_eq!(held(&offline), [], "{place}"),
        }
    }
}

#[test]
fn a_models_folder_zipped_by_hand_is_a_pack_and_other_files_are_not() {
    let bench = with_models(&[]);
    let pack = bench.folder.path().join("models.zip");
    fs::write(&pack, "1. 写出水的化学式。").unwrap();
    assert!(matches!(import(&bench, &pack).error, Some(Error::Model(ModelError::NotModelPack { .. }))));

    let mut zip = ZipWriter::new(File::create(&pack).unwrap());
    for file in FILES {
        zip.start_file(format!("..\\新建文件夹\\{file}"), SimpleFileOptions::default()).unwrap();
        zip.write_all(&content(BERT, file)).unwrap();
    }
    zip.finish().unwrap();
    assert_eq!(import(&bench, &pack).error, None);
    assert_eq!(
        (held(&bench).len(), bench.finish(DownloadModels { models: vec![BERT.into()] }).error),
        (3, None)
    );
}
