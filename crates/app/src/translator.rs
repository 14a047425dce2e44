//! Words for the command line, from the same Fluent files that the window reads.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::Serialize;
use serde_json::{Value, json};
use zhupi_domain::Error;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::Language;

macro_rules! sources {
    ($locale:literal) => {
        [
            include_str!(concat!("../../../assets/i18n/", $locale, "/app.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/files.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/models.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/export.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/speech.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/answers.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/sheets.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/exams.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/analysis.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/mastery.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/department.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/rewriting.ftl")),
            include_str!(concat!("../../../assets/i18n/", $locale, "/safety.ftl")),
        ]
    };
}

const CHINESE: &[&str] = &sources!("zh-CN");
const ENGLISH: &[&str] = &sources!("en");

pub struct Translator {
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    pub fn new(language: Language) -> Self {
        let (locale, sources) = match language {
            Language::Zh => ("zh-CN", CHINESE),
            Language::En => ("en", ENGLISH),
        };
        let mut bundle = FluentBundle::new_concurrent(vec![locale.parse().expect("the locale is valid")]);
        // Terminals print the isolation marks as boxes.
        bundle.set_use_isolating(false);
        for &source in sources {
            let resource = FluentResource::try_new(source.to_owned()).expect("the translations are valid");
            bundle.add_resource(resource).expect("no key is translated twice");
        }
        Self { bundle }
    }

    pub fn text(&self, key: &str) -> String {
        self.with(key, Value::Null)
    }

    /// The strings and numbers among the fields of `arguments` are the message's arguments.
    pub fn with(&self, key: &str, arguments: Value) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let mut fluent = FluentArgs::new();
        for (name, value) in arguments.as_object().into_iter().flatten() {
            if let Some(text) = value.as_str() {
                fluent.set(name.as_str(), text);
            } else if let Some(number) = value.as_f64() {
                fluent.set(name.as_str(), number);
            }
        }
        self.bundle.format_pattern(pattern, Some(&fluent), &mut Vec::new()).into_owned()
    }

    /// An enum's variant, through `<prefix>-<its name or code>` with its fields as arguments.
    pub fn variant(&self, prefix: &str, variant: impl Serialize) -> String {
        let value = json!(variant);
        let name = value.as_str().or(value["code"].as_str()).unwrap_or_default();
        self.with(&format!("{prefix}-{name}"), value.clone())
    }

    pub fn fault(&self, fault: FineFault) -> String {
        self.text(&zhupi_export::fault_key(fault))
    }

    pub fn error(&self, error: &Error) -> String {
        match error {
            Error::File { path, cause } if path.is_empty() => self.variant("file", cause),
            Error::File { path, cause } => {
                self.with("error-file", json!({ "path": path, "cause": self.variant("file", cause) }))
            }
            _ => self.variant("error", error),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use ts_rs::TS;
    use zhupi_domain::exam::sheet_import::ImportAsk;
    use zhupi_domain::exam::{ExamError, MarkOrigin};
    use zhupi_domain::heatmap::Basis;
    use zhupi_domain::labels::{AnswerType, Cognitive, Knowledge};
    use zhupi_domain::model_error::ModelError;
    use zhupi_domain::progress::Stage;
    use zhupi_domain::roster::OwnerDoubt;
    use zhupi_domain::rubric::DeductionKind;
    use zhupi_domain::workspace::Action;

    use super::*;
    use crate::api::{DeviceVerdict, JobKind, Notice};

    /// Each key with the arguments that its message uses.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
            }
            let arguments = line.split('$').skip(1).filter_map(|rest| rest.split([' ', ',', ')']).next());
            messages.entry(key).or_default().extend(arguments);
        }
        messages
    }

    /// The serde names of an enum's variants, read off its TypeScript type.
    fn variants<T: TS>() -> Vec<String> {
        let declaration = T::inline(&ts_rs::Config::new());
        let opening = if declaration.contains("\"code\"") { "\"code\": \"" } else { " \"" };
        format!(" {declaration}")
            .split(opening)
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().into())
            .collect()
    }

    #[test]
    fn both_languages_have_the_same_messages() {
        assert_eq!(messages(CHINESE[0]), messages(ENGLISH[0]));
        for (chinese, english) in CHINESE.iter().zip(ENGLISH) {
            let [chinese, english] = [chinese, english].map(|source| messages(source).into_keys());
            assert_eq!(chinese.collect::<Vec<_>>(), english.collect::<Vec<_>>());
        }
    }

    #[test]
    fn every_variant_that_is_shown_has_words() {
        let shown = [
            ("error", variants::<Error>()),
            ("error", variants::<ExamError>()),
            ("error", variants::<ModelError>()),
            ("import-ask", variants::<ImportAsk>()),
            ("mark-origin", variants::<MarkOrigin>()),
            ("stage", variants::<Stage>()),
            ("job", variants::<JobKind>()),
            ("notice", variants::<Notice>()),
            ("device", variants::<DeviceVerdict>()),
            ("basis", variants::<Basis>()),
            ("action", variants::<Action>()),
            ("whose", variants::<OwnerDoubt>()),
            ("deduction", variants::<DeductionKind>()),
            ("cognitive", variants::<Cognitive>()),
            ("knowledge", variants::<Knowledge>()),
            ("answer-type", variants::<AnswerType>()),
        ];
        for translator in [Translator::new(Language::Zh), Translator::new(Language::En)] {
            for (prefix, names) in &shown {
                assert!(names.len() > 2, "{prefix}");
                for key in names.iter().map(|name| format!("{prefix}-{name}")) {
                    assert_ne!(translator.text(&key), key);
                }
            }
        }
    }
}
