//! A teacher's choices. They are read afresh each time, so the window and the command line agree.

use std::fs::File;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ureq::http::Uri;
use zhupi_domain::labels::{Language, SeedBanks};
use zhupi_domain::{Error, Result};

use crate::api::{DeviceChoice, Event, SettingsView};
use crate::{App, Translator, json_file};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Language>,
    pub device: DeviceChoice,
    pub mirror: Option<String>,
    /// The version of the heads in use, which also decides the Chinese backbone.
    pub heads: Option<u32>,
    /// The speech model that was picked, by the hub's name.
    pub speech: Option<String>,
    /// The teacher's own BART, by its name in the models folder.
    pub rewriter: Option<String>,
    /// Only where they differ from the shipped banks.
    pub seeds: Option<SeedBanks>,
}

impl App {
    pub(crate) fn settings(&self) -> Result<Settings> {
        Ok(json_file::read(&self.settings_path())?.unwrap_or_default())
    }

    pub(crate) fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        let guard = self.config.lock("settings", File::lock)?;
        let mut settings = self.settings()?;
        change(&mut settings);
        json_file::write(&self.settings_path(), &settings)?;
        drop(guard);
        self.emit(Event::Setup);
        Ok(())
    }

    /// Speaks the chosen language, or the system's if none is chosen or the settings cannot be read.
    pub fn translator(&self) -> Translator {
        let chosen = self.settings().ok().and_then(|settings| settings.language);
        Translator::new(self.language(chosen))
    }

    pub(crate) fn get_settings(&self) -> Result<SettingsView> {
        let Settings { language, device, mirror, .. } = self.settings()?;
        Ok(SettingsView {
            chosen_language: language,
            language: self.language(language),
            device: self.config.device.unwrap_or(device),
            endpoint: mirror.clone().unwrap_or_else(|| self.config.endpoint.clone()),
            mirror,
            data_folder: self.config.home.clone(),
            models_folder: self.config.models.clone(),
            version: env!("CARGO_PKG_VERSION").into(),
        })
    }

    /// Makes the language and device that override the settings in this run the settings.
    pub fn save_overrides(&self) -> Result<()> {
        self.change_settings(|settings| {
            settings.language = self.config.language.or(settings.language);
            settings.device = self.config.device.unwrap_or(settings.device);
        })
    }

    pub(crate) fn set_language(&self, language: Option<Language>) -> Result<()> {
        self.change_settings(|settings| settings.language = language)
    }

    pub(crate) fn set_device(&self, device: DeviceChoice) -> Result<()> {
        self.change_settings(|settings| settings.device = device)
    }

    pub(crate) fn set_mirror(&self, url: Option<String>) -> Result<()> {
        let mirror =
            url.as_deref().map(str::trim).filter(|url| !url.is_empty()).map(mirror_address).transpose()?;
        self.change_settings(|settings| settings.mirror = mirror)
    }

    fn language(&self, chosen: Option<Language>) -> Language {
        let is_chinese = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        self.config
            .language
            .or(chosen)
            .unwrap_or_else(|| if is_chinese() { Language::Zh } else { Language::En })
    }

    pub(crate) fn settings_path(&self) -> PathBuf {
        self.config.home.join("settings.json")
    }
}

/// People type a bare host as often as a whole address.
fn mirror_address(typed: &str) -> Result<String> {
    let url = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    let is_web_address = |uri: Uri| {
        matches!(uri.scheme_str(), Some("http" | "https"))
            && uri.host().is_some_and(|host| !host.is_empty())
            && uri.query().is_none()
    };
    if url.parse().is_ok_and(is_web_address) {
        Ok(url.trim_end_matches('/').to_owned())
    } else {
        Err(Error::BadMirror { url: typed.to_owned() })
    }
}
