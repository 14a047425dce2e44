//! Labels, in the caller's language.

use serde_json::Value;
use zhupi_domain::fault::FineFault;
use zhupi_domain::fluency::FluencyGrade;

/// Translates a key of `export.ftl` with its arguments: `&|key, arguments| translator.with(key, arguments)`.
pub type Words<'a> = &'a dyn Fn(&str, Value) -> String;

pub fn label(words: Words, key: &str) -> String {
    words(key, Value::Null)
}

/// The key of a fault type's name, such as `fault-wrong-character`.
pub fn fault_key(fault: FineFault) -> String {
    let variant = format!("{fault:?}");
    let letters =
        variant.chars().flat_map(|c| c.is_uppercase().then_some('-').into_iter().chain(c.to_lowercase()));
    "fault".chars().chain(letters).collect()
}

pub fn fault_name(words: Words, fault: FineFault) -> String {
    label(words, &fault_key(fault))
}

pub fn fluency_name(words: Words, grade: FluencyGrade) -> String {
    label(words, &format!("export-fluency-{grade:?}").to_lowercase())
}

/// The parts that hold something, as one line.
pub fn byline<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts.into_iter().filter(|part| !part.trim().is_empty()).collect::<Vec<_>>().join("\u{3000}")
}
