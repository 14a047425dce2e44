use std::fs;
use std::path::PathBuf;

use zhupi_app::api::{GetModels, RemoveModel, Role, UseRewriter};
use zhupi_domain::Error;
use zhupi_domain::rewriting::RewritingError;

use crate::bench::{BERT, Bench, sha256, write_model};
use crate::downloads::hub;
use crate::packs::{export, import, with_models};
use crate::server::{Request, Response};

const BART: &str = r#"{ "model_type": "bart" }"#;

fn choose(bench: &Bench, source: impl ToString) -> Option<Error> {
    bench.finish(UseRewriter { source: Some(source.to_string()) }).error
}

fn chosen(bench: &Bench) -> Option<String> {
    let models = bench.run(GetModels {});
    models.into_iter().find(|model| model.role == Role::Rewriter && model.installed).map(|model| model.id)
}

fn checkpoint(bench: &Bench, name: &str) -> PathBuf {
    let folder = bench.folder.path().join(name);
    write_model(&folder, name);
    fs::write(folder.join("config.json"), BART).unwrap();
    folder
}

/// The owner `zh` has Chinese BARTs, and `en` has English ones.
fn barts(request: &Request) -> Response {
    let is_bart = request.file() == "config.json" && !request.path.starts_with("/other/");
    let body = if is_bart { BART.into() } else { request.content() };
    let status = if request.path.starts_with("/en/") && request.file() == "vocab.txt" { 404 } else { 200 };
    Response { headers: vec![("ETag", sha256(&body))], ..Response::new(status, body) }
}

#[test]
fn a_folder_is_copied_and_travels_in_a_pack() {
    let bench = with_models(&[BERT]);
    let folder = checkpoint(&bench, "纠错 模型");
    assert_eq!(choose(&bench, format!("\"{}\" ", folder.display())), None);
    fs::remove_dir_all(folder).unwrap();
    let (pack, _) = export(&bench, "pack.zip", &[]);

    let (offline, with_her_own) = (with_models(&[]), with_models(&[]));
    choose(&with_her_own, checkpoint(&with_her_own, "hers").display());
    for (bench, rewriter) in [(offline, "local/纠错 模型"), (with_her_own, "local/hers")] {
        assert_eq!(import(&bench, &pack).error, None);
        assert_eq!(chosen(&bench).as_deref(), Some(rewriter));
    }
}

#[test]
fn new_weights_under_the_same_name_replace_the_old_and_removing_spares_her_folder() {
    let bench = with_models(&[]);
    let folder = checkpoint(&bench, "best");
    choose(&bench, folder.display());
    fs::rename(folder.join("model.safetensors"), folder.join("pytorch_model.bin")).unwrap();
    assert_eq!(choose(&bench, folder.display()), None);
    assert!(chosen(&bench).is_some() && !bench.model_file("local/best", "model.safetensors").exists());

    bench.run(RemoveModel { model: "best".into() });
    assert_eq!(chosen(&bench), None);
    assert!(folder.join("pytorch_model.bin").exists() && !bench.model_file("local/best", "").exists());
}

#[test]
fn any_name_on_the_hub_will_do_but_other_models_are_refused_before_their_weights() {
    let (bench, server) = hub(barts);
    assert_eq!(choose(&bench, format!("{}/zh/gec/tree/main", server.url)), None);
    let asked = server.ranges().len();
    for model in ["en/bart", "other/bert", BERT] {
        assert_eq!(
            choose(&bench, model),
            Some(RewritingError::NotChineseBart { model: model.into() }.into())
        );
    }
    for source in ["../nowhere", "zh/..", "/no/such/folder", "bart", ""] {
        assert!(matches!(choose(&bench, source), Some(Error::File { .. } | Error::UnknownModel { .. })));
    }
    assert_eq!((chosen(&bench).as_deref(), server.ranges().len()), (Some("zh/gec"), asked));
}
