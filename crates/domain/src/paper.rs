//! An exam paper as read from a file, before it is stored or labelled.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Paper {
    pub title: String,
    /// A paper without headings has one section, whose title is empty.
    pub sections: Vec<Section>,
    /// The full marks that the paper itself states.
    pub stated_marks: Option<f64>,
    pub pictures: Vec<Picture>,
    /// Doubts about the reading. Those that follow from the structure come from [`Paper::doubts`].
    pub warnings: Vec<PaperWarning>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Section {
    pub title: String,
    pub stated_marks: Option<f64>,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Question {
    /// As printed, without its punctuation: `3`, `二`, `a`.
    pub number: String,
    /// The stem, without number, marks, options, parts or key.
    pub text: String,
    /// Reading material that this question shares with its neighbours.
    pub passage: Option<String>,
    pub options: Vec<Choice>,
    pub marks: Option<f64>,
    pub key: Option<String>,
    pub parts: Vec<Question>,
    /// Indices into [`Paper::pictures`].
    pub pictures: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Choice {
    pub label: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Picture {
    pub media_type: String,
    pub base64: String,
}

/// A question's position: indices into the paper's sections and that section's questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Place {
    pub section: usize,
    pub question: usize,
}

/// Shown through the translation `warning-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PaperWarning {
    TotalDiffers { stated: f64, found: f64 },
    SectionTotalDiffers { section: usize, title: String, stated: f64, found: f64 },
    PartsDiffer { place: Place, number: String, stated: f64, found: f64 },
    MarksMissing { count: usize },
    NumberSkipped { place: Place, after: String, number: String },
    EmptyQuestion { place: Place, number: String },
    UnreadableFormulas { count: usize },
    ScannedText,
}

impl Paper {
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.sections.iter().flat_map(|section| &section.questions)
    }
}

impl Question {
    /// Stem, options and parts as they would be printed. The key is left out.
    pub fn printed(&self) -> String {
        let options = self.options.iter().map(|choice| format!("{}. {}", choice.label, choice.text));
        let parts = self.parts.iter().map(|part| format!("({}) {}", part.number, part.printed()));
        let lines: Vec<String> = std::iter::once(self.text.clone()).chain(options).chain(parts).collect();
        lines.join("\n").trim().to_owned()
    }
}
