//! `settings` and `doctor`.

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::Result;
use zhupi_domain::engine::Speed;

use super::models::describe_models;
use crate::session::Session;
use crate::table::table;

pub fn settings(session: &Session, save: bool, system_language: bool) -> Result<()> {
    let Session { app, console } = session;
    if save {
        app.save_overrides()?;
    } else if system_language {
        app.run(SetLanguage { language: None })?;
    }
    console.show(&app.run(GetSettings {})?, |settings| table(setting_rows(settings, &console.words)));
    Ok(())
}

pub fn doctor(session: &Session, retry: bool) -> Result<()> {
    let Session { app, console } = session;
    let words = &console.words;
    if retry || app.run(GetDevices {})?.verdict == DeviceVerdict::Unchecked {
        app.run(CheckDevices {})?;
        // The rest of the report helps most when something is wrong.
        session.finish_jobs().map(drop).unwrap_or_else(|error| console.fail(&error));
    }
    let (settings, devices, models) =
        (app.run(GetSettings {})?, app.run(GetDevices {})?, app.run(GetModels {})?);
    console.show(&json!({ "settings": settings, "devices": devices, "models": models }), |_| {
        let speed = |speed: Speed| {
            let seconds = format!("{:.1}", speed.startup_seconds);
            words.with("cli-speed", json!({ "tokens": speed.tokens_per_second.round(), "seconds": seconds }))
        };
        let found = [
            (
                "cli-adapter",
                devices.adapter.as_ref().map(|adapter| format!("{} ({})", adapter.name, adapter.driver)),
            ),
            ("cli-cpu", devices.cpu.map(speed)),
            ("cli-gpu", devices.gpu.map(speed)),
        ];
        let found = found.into_iter().filter_map(|(key, value)| Some(vec![words.text(key), value?]));
        format!(
            "{}\n\n{}\n\n{}\n{}",
            table(setting_rows(&settings, words).into_iter().chain(found)),
            describe_models(&models, words),
            words.variant("device", &devices.verdict),
            words.text("cli-retry"),
        )
    });
    Ok(())
}

fn setting_rows(settings: &SettingsView, words: &Translator) -> Vec<Vec<String>> {
    let rows = [
        ("cli-version", json!(settings.version)),
        ("cli-language", json!(settings.language)),
        ("cli-device", json!(settings.device)),
        ("cli-endpoint", json!(settings.endpoint)),
        ("cli-data-folder", json!(settings.data_folder)),
        ("cli-models-folder", json!(settings.models_folder)),
    ];
    rows.map(|(key, value)| vec![words.text(key), value.as_str().unwrap_or_default().to_owned()]).into()
}
