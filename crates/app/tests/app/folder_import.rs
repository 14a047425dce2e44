use std::fs;

use zhupi_app::api::{ImportModels, RemoveModel};
use zhupi_domain::Error;

use crate::bench::{BERT, Bench, ERNIE, MINILM, content, write_model};

#[test]
fn models_are_found_wherever_they_lie_on_the_stick() {
    let bench = Bench::new(|_| {});
    let stick = bench.folder.path().join("U 盘");
    write_model(&stick.join("新建文件夹"), BERT);
    write_model(&stick.join("hub/models--nghuyong--ernie-3.0-base-zh/snapshots/1a2b"), ERNIE);
    write_model(&stick.join("ernie-1.0-base-zh"), "another model");
    assert_eq!(bench.finish(ImportModels { path: stick }).error, None);
    assert!(bench.model(BERT).installed && !bench.model(MINILM).installed);
    assert_eq!(fs::read(bench.model_file(ERNIE, "vocab.txt")).unwrap(), content(ERNIE, "vocab.txt"));

    bench.run(RemoveModel { model: BERT.into() });
    assert!(!bench.model(BERT).installed);
}

#[test]
fn a_damaged_copy_is_named_while_the_others_go_in() {
    let bench = Bench::new(|_| {});
    let stick = bench.folder.path().join("stick");
    write_model(&stick.join(BERT), BERT);
    write_model(&stick.join(MINILM), MINILM);
    fs::write(stick.join(BERT).join("model.safetensors"), "cut short").unwrap();
    let job = bench.finish(ImportModels { path: stick });
    assert_eq!(
        job.failures,
        [Error::WrongModelFile { model: BERT.into(), file: "model.safetensors".into() }]
    );
    assert!(!bench.model(BERT).installed && bench.model(MINILM).installed);
}

#[test]
fn importing_the_models_folder_itself_loses_nothing() {
    let bench = Bench::new(|_| {});
    write_model(&bench.config.models.join(BERT), BERT);
    assert_eq!(bench.finish(ImportModels { path: bench.config.models.clone() }).error, None);
    assert!(bench.model(BERT).installed);
}

#[test]
fn a_folder_without_models_says_so() {
    let bench = Bench::new(|_| {});
    let error = bench.finish(ImportModels { path: bench.folder.path().into() }).error;
    assert!(matches!(error, Some(Error::NoModelInFolder { .. })));
}
