//! Reads a checkpoint's JSON files.

use serde::de::DeserializeOwned;
use zhupi_domain::Result;
use zhupi_domain::engine::Backbone;

use crate::data::read_text;
use crate::weights::damaged;

pub fn read_config<T: DeserializeOwned>(backbone: &Backbone, name: &str) -> Result<T> {
    let text = read_text(&backbone.folder.join(name))?;
    serde_json::from_str(&text).map_err(|error| damaged(&backbone.id, format!("{name}: {error}")))
}
