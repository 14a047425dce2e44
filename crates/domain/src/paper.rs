//! An exam paper as read from a file, before it is stored or labelled.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::exam::rounded;
use crate::topics::Tags;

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
    /// As a question bank gives them. Once the paper is saved they are kept beside it, and this is empty.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    #[ts(as = "Option<Tags>", optional)]
    pub tags: Tags,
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
    TotalDiffers {
        stated: f64,
        found: f64,
    },
    SectionTotalDiffers {
        section: usize,
        title: String,
        stated: f64,
        found: f64,
    },
    PartsDiffer {
        place: Place,
        number: String,
        stated: f64,
        found: f64,
    },
    MarksMissing {
        count: usize,
    },
    NumberSkipped {
        place: Place,
        after: String,
        number: String,
    },
    EmptyQuestion {
        place: Place,
        number: String,
    },
    UnreadableFormulas {
        count: usize,
    },
    ScannedText,
    /// Pages of a PDF that hold no readable text, while others do.
    UnreadablePages {
        count: usize,
    },
    /// Characters of a PDF whose font does not say what they are. Each is shown as `□`.
    UnreadableCharacters {
        count: usize,
    },
    /// Pictures in a format that the window cannot show, or that the file only links to.
    PicturesLeftOut {
        count: usize,
    },
}

impl Paper {
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.sections.iter().flat_map(|section| &section.questions)
    }

    /// The full marks: what the paper states, or else what its sections add up to.
    /// A bonus question without marks does not spoil the sum, but more than one in five do.
    pub fn total_marks(&self) -> Option<f64> {
        let unstated = self.sections.iter().filter(|section| section.stated_marks.is_none());
        let unknown = unstated.flat_map(|section| &section.questions).filter(|q| q.full_marks().is_none());
        let mostly_known = unknown.count() * 5 <= self.questions().count();
        self.stated_marks.or(self.section_marks().filter(|_| mostly_known))
    }

    /// An essay may number its paragraphs too, but it gives them no marks, options or keys.
    pub fn looks_set(&self) -> bool {
        self.questions().any(|q| q.full_marks().is_some() || !q.options.is_empty() || q.key.is_some())
    }

    /// Everything the teacher should check: the reading's warnings, then what the structure shows now.
    pub fn doubts(&self) -> Vec<PaperWarning> {
        let mut doubts = self.warnings.clone();
        let count = self.questions().filter(|question| question.full_marks().is_none()).count();
        let all_known = self.sections.iter().all(|s| s.stated_marks.is_some() || s.is_fully_marked());
        if let Some((stated, found)) =
            differing(self.stated_marks, self.section_marks().filter(|_| all_known))
        {
            doubts.push(PaperWarning::TotalDiffers { stated, found });
        }
        if count > 0 {
            doubts.push(PaperWarning::MarksMissing { count });
        }
        let mut previous = None;
        for (index, section) in self.sections.iter().enumerate() {
            let found = section.question_marks().filter(|_| section.is_fully_marked());
            if let Some((stated, found)) = differing(section.stated_marks, found) {
                let title = section.title.clone();
                doubts.push(PaperWarning::SectionTotalDiffers { section: index, title, stated, found });
            }
            for (position, question) in section.questions.iter().enumerate() {
                doubts.extend(question.doubts(Place { section: index, question: position }, previous));
                previous = Some(question);
            }
        }
        doubts
    }

    fn section_marks(&self) -> Option<f64> {
        sum(self.sections.iter().map(|section| section.stated_marks.or_else(|| section.question_marks())))
    }
}

impl Section {
    /// What the questions that have marks add up to.
    pub fn question_marks(&self) -> Option<f64> {
        sum(self.questions.iter().map(Question::full_marks))
    }

    fn is_fully_marked(&self) -> bool {
        self.questions.iter().all(|question| question.full_marks().is_some())
    }
}

fn sum(marks: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    marks.flatten().reduce(|a, b| a + b).map(rounded)
}

fn differing(stated: Option<f64>, found: Option<f64>) -> Option<(f64, f64)> {
    stated.zip(found).filter(|(stated, found)| (stated - found).abs() > 0.01)
}

impl Question {
    /// Its own marks, or else those of its parts when every part has some.
    pub fn full_marks(&self) -> Option<f64> {
        self.marks.or_else(|| self.part_marks())
    }

    fn part_marks(&self) -> Option<f64> {
        let marks: Option<Vec<f64>> = self.parts.iter().map(Self::full_marks).collect();
        sum(marks?.into_iter().map(Some))
    }

    fn doubts(&self, place: Place, previous: Option<&Self>) -> Vec<PaperWarning> {
        let number = || self.number.clone();
        let mut doubts = Vec::new();
        if let Some(previous) = previous
            && let (Ok(before), Ok(own)) = (previous.number.parse::<u32>(), self.number.parse::<u32>())
            && own.saturating_sub(before) > 1
        {
            doubts.push(PaperWarning::NumberSkipped {
                place,
                after: previous.number.clone(),
                number: number(),
            });
        }
        if self.printed().is_empty() && self.passage.is_none() && self.pictures.is_empty() {
            doubts.push(PaperWarning::EmptyQuestion { place, number: number() });
        }
        if let Some((stated, found)) = differing(self.marks, self.part_marks()) {
            doubts.push(PaperWarning::PartsDiffer { place, number: number(), stated, found });
        }
        doubts
    }

    /// Stem, options and parts as they would be printed. The key is left out.
    pub fn printed(&self) -> String {
        let options = self.options.iter().map(|choice| format!("{}. {}", choice.label, choice.text));
        let parts = self.parts.iter().map(|part| format!("({}) {}", part.number, part.printed()));
        let lines: Vec<String> = std::iter::once(self.text.clone()).chain(options).chain(parts).collect();
        lines.join("\n").trim().to_owned()
    }
}
