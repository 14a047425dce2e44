//! `models`.

use indicatif::DecimalBytes;
use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::Result;

use super::header;
use super::heads::describe_scores;
use crate::arguments::models::ModelsCommand;
use crate::session::Session;
use crate::table::table;

pub fn run(session: &Session, command: Option<ModelsCommand>) -> Result<()> {
    let Session { app, console } = session;
    match command.unwrap_or(ModelsCommand::List) {
        ModelsCommand::List => {}
        ModelsCommand::Download { models } => drop(app.run(DownloadModels { models })?),
        ModelsCommand::Import { path } => drop(app.run(ImportModels { path })?),
        ModelsCommand::Check => drop(app.run(CheckModels { repair: false })?),
        ModelsCommand::Repair => drop(app.run(CheckModels { repair: true })?),
        ModelsCommand::Remove { model } => app.run(RemoveModel { model })?,
        ModelsCommand::Use { model } => drop(app.run(UseBackbone { model })?),
        ModelsCommand::Rewriter { source, clear } => {
            if clear || source.is_some() {
                app.run(UseRewriter { source })?;
            }
        }
        ModelsCommand::Export { to, models } => {
            let PackStarted { path, models, .. } = app.run(ExportModels { to, models })?;
            session.finish_jobs()?;
            let facts = json!({ "path": path.display().to_string(), "models": models });
            console.show(&facts, |facts| {
                format!("{}\n{}", models.join("\n"), console.words.with("cli-pack-written", facts.clone()))
            });
            return Ok(());
        }
        ModelsCommand::Mirror { url, clear } => {
            if clear || url.is_some() {
                app.run(SetMirror { url })?;
            }
            let SettingsView { mirror, endpoint, .. } = app.run(GetSettings {})?;
            console.show(&json!({ "mirror": mirror, "endpoint": endpoint }), |_| endpoint.clone());
            return Ok(());
        }
    }
    session.finish_jobs()?;
    let models = app.run(GetModels {})?;
    console.show(&json!({ "models": models }), |_| describe_models(&models, &console.words));
    Ok(())
}

pub fn describe_models(models: &[ModelView], words: &Translator) -> String {
    let row = |model: &ModelView| {
        let state = match (model.installed, model.in_use, model.partial_bytes) {
            _ if model.damaged => "cli-damaged",
            (true, true, _) => "cli-in-use",
            (true, false, _) => "cli-installed",
            (false, _, 0) => "cli-absent",
            (false, ..) => "cli-partial",
        };
        let about = if model.pinned || model.installed { "" } else { "≈ " };
        vec![
            model.id.clone(),
            format!("{about}{}", DecimalBytes(model.bytes)),
            model.licence.clone().unwrap_or_else(|| "?".into()),
            words.text(state),
            model.scores.map(describe_scores).unwrap_or_default(),
        ]
    };
    let columns = ["name", "size", "licence", "state", "scores"];
    let shown = if models.iter().any(|model| model.scores.is_some()) { &columns[..] } else { &columns[..4] };
    table([header(words, shown)].into_iter().chain(models.iter().map(row)))
}
