//! The three forms that a lecturer files each term. Each is described once, for Word, Excel and PDF.

mod analysis;
mod attainment;
mod blueprint;
mod drafts;
mod excel;

use serde_json::{Value, json};
use zhupi_domain::Result;
use zhupi_domain::analysis::{ExamAnalysis, FormFormat, ReportDetails};
use zhupi_domain::arithmetic::in_hundredths;

pub use self::analysis::{analysis_form, formulas};
pub use self::attainment::attainment_form;
pub use self::blueprint::blueprint_form;
pub use self::drafts::{draft_analysis, draft_attainment};
use crate::grid::{Field, Grid};
use crate::layout::{Align, Block, Ink, Paragraph, Role, Span};
use crate::word::WordFile;
use crate::words::label;
use crate::{Words, internal, pdf};

const BOX_HEIGHT: f32 = 100.0;
const SIGNATURE_HEIGHT: f32 = 34.0;

struct Form<'a> {
    words: Words<'a>,
    name: String,
    columns: Vec<f32>,
    /// How many columns a label, its value, a second label and its value take.
    pairs: [usize; 4],
    blocks: Vec<Block>,
}

impl<'a> Form<'a> {
    fn new(key: &str, school: &str, columns: Vec<f32>, pairs: [usize; 4], words: Words<'a>) -> Self {
        let name = label(words, key);
        let centred = |role, text: &str| {
            Block::Paragraph(Paragraph { align: Align::Centre, ..Paragraph::new(role, [Span::plain(text)]) })
        };
        let school =
            Some(school.trim()).filter(|school| !school.is_empty()).map(|it| centred(Role::EssayTitle, it));
        let blocks = school
            .into_iter()
            .chain([centred(Role::Title, &name), Block::text(Role::Small, "", Ink::Black)])
            .collect();
        Self { words, name, columns, pairs, blocks }
    }

    fn word(&self, key: &str) -> String {
        label(self.words, &format!("form-{key}"))
    }

    fn label(&self, key: &str) -> Field {
        Field::label(self.word(key))
    }

    /// A row of labels, each over so many columns.
    fn header(&self, labels: &[(&str, usize)]) -> Vec<Field> {
        labels.iter().map(|&(key, span)| self.label(key).over(span)).collect()
    }

    fn heading(&mut self, key: &str) {
        self.blocks.push(Block::text(Role::Subheading, self.word(key), Ink::Black));
    }

    fn note(&mut self, text: String) {
        self.blocks.push(Block::text(Role::Small, text, Ink::Grey));
    }

    /// A form that rests on unfinished marking says so above its figures.
    fn caution_unmarked(&mut self, count: usize) {
        if count > 0 {
            self.blocks.push(Block::text(
                Role::Small,
                (self.words)("form-unmarked", json!({ "count": count })),
                Ink::Red,
            ));
        }
    }

    fn grid(&mut self, rows: Vec<Vec<Field>>) {
        self.blocks.push(Block::Grid(Grid { columns: self.columns.clone(), rows }));
    }

    /// Two labelled values to a row.
    fn paired(&self, facts: Vec<(&str, Field)>) -> Vec<Vec<Field>> {
        let fields: Vec<Field> =
            facts.into_iter().flat_map(|(key, value)| [self.label(key), value]).collect();
        let row = |row: &[Field]| {
            row.iter().zip(self.pairs).map(|(field, span)| field.clone().over(span)).collect()
        };
        fields.chunks(4).map(row).collect()
    }

    fn facts(&mut self, facts: Vec<(&str, Field)>) {
        self.grid(self.paired(facts));
    }

    fn exam_facts(&mut self, exam: &ExamAnalysis, details: &ReportDetails) {
        let facts = [
            ("course", &exam.course),
            ("class", &exam.class_name),
            ("exam", &exam.title),
            ("exam-date", &exam.date),
            ("term", &details.term),
            ("teacher", &details.teacher),
        ];
        self.facts(facts.map(|(key, text)| (key, Field::text(text))).into());
    }

    /// The written analysis, with its heading's key, shares a grid with the signatures, to stay on their page.
    fn signed(mut self, written: Option<(&str, String)>, format: FormFormat) -> Result<Vec<u8>> {
        let blank = || Field { height: SIGNATURE_HEIGHT, ..Field::text("") };
        let mut rows =
            self.paired(["teacher-signs", "date", "head-signs", "date"].map(|key| (key, blank())).into());
        if let Some((key, text)) = written {
            self.heading(key);
            let text = Field::text(text.trim_end().replace("\r\n", "\n")).left().over(self.columns.len());
            rows.insert(0, vec![Field { height: BOX_HEIGHT, ..text }]);
        }
        self.grid(rows);
        match format {
            FormFormat::Word => WordFile::new().blocks(&self.blocks).finish(),
            FormFormat::Excel => excel::write(&self.name, &self.columns, &self.blocks).map_err(internal),
            FormFormat::Pdf => {
                pdf::write(&self.name, [Ok(pdf::Section { name: self.name.clone(), blocks: self.blocks })])
            }
        }
    }
}

fn figure(value: impl Into<Option<f64>>, format: &'static str, text: fn(f64) -> String) -> Field {
    value.into().map_or(Field::text("–"), |value| Field {
        number: Some((value, format)),
        ..Field::text(text(value))
    })
}

fn count(count: usize) -> Field {
    marks(count as f64)
}

fn marks(value: impl Into<Option<f64>>) -> Field {
    figure(value.into().map(in_hundredths), "General", |value| value.to_string())
}

/// To three places, so that 0.598 does not seem to reach 0.6.
fn coefficient(value: impl Into<Option<f64>>) -> Field {
    figure(value, "0.000", |value| format!("{:.3}", (value * 1e3).round() / 1e3 + 0.0))
}

fn percent(share: impl Into<Option<f64>>) -> Field {
    figure(share, "0.0%", |share| {
        format!("{:.1}%", (share * 1e3).round() / 10.0 + 0.0).replace("100.0", "100")
    })
}

/// The translation `<prefix>-<the variant's name>`.
fn variant(words: Words, prefix: &str, variant: impl serde::Serialize) -> String {
    match json!(variant) {
        Value::String(name) => label(words, &format!("{prefix}-{name}")),
        _ => "–".into(),
    }
}

/// `1–4, 7, 8(1)`.
pub fn question_list(numbers: &[String]) -> String {
    let follows = |one: &String, next: &String| {
        one.parse::<u32>().is_ok_and(|one| next.parse() == Ok(u64::from(one) + 1))
    };
    let run = |run: &[String]| match run {
        [first, _, .., last] => format!("{first}–{last}"),
        _ => run.join(", "),
    };
    numbers.chunk_by(follows).map(run).collect::<Vec<_>>().join(", ")
}
