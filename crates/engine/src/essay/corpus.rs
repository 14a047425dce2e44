//! What the essay models learn from: our own sentences, and public sets read from the data folder.

use std::path::Path;

use serde::Deserialize;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::{Error, Result};
use zhupi_methods::essay::alignment::edits_between;
use zhupi_methods::essay::annotated::Annotated;
use zhupi_methods::essay::synthesis::Usage;
use zhupi_methods::stable_hash;

use crate::data::{read_lines, read_text};
use crate::shipped;

/// Each folder of prose, and how much of it one round of substitution reads.
const PROSE: [(&str, f32); 14] = [
    ("cmrc2018", 1.0),
    ("common-voice", 0.6),
    ("drcd", 0.6),
    ("gov-reports", 0.8),
    ("laws", 0.2),
    ("older-cuore", 0.8),
    ("older-luxun", 0.4),
    ("older-xiaohong", 0.6),
    ("older-xudishan", 0.5),
    ("older-yudafu", 0.4),
    ("storybooks", 1.0),
    ("tatoeba", 1.0),
    ("tatoeba-converted", 0.6),
    ("wikipedia", 0.9),
];

#[derive(Deserialize)]
pub struct Pair {
    pub source: String,
    pub targets: Vec<String>,
}

impl From<&Annotated> for Pair {
    fn from(sentence: &Annotated) -> Self {
        Self { source: sentence.text.clone(), targets: vec![sentence.corrected()] }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Ours, with every type of fault.
    Written,
    /// Ours, as weak writers write: several faults in a sentence.
    Weak,
    /// The same, from files that are kept from the tagger.
    WeakApart,
    /// Real text in which wrong characters alone were corrected.
    Spelling,
    /// Corrected for grammar, without types.
    Untyped,
}

pub struct Sample {
    pub sentence: Annotated,
    pub origin: Origin,
}

impl Sample {
    /// The rankers learn from sentences that the tagger has never seen.
    pub fn is_for_rankers(&self) -> bool {
        let twentieths = match self.origin {
            Origin::Spelling => 9,
            Origin::Weak => 0,
            Origin::WeakApart => 20,
            Origin::Written | Origin::Untyped => 4,
        };
        stable_hash(&self.sentence.corrected()) % 20 < twentieths
    }
}

pub fn parse_sentences(name: &str, bytes: &[u8]) -> Result<Vec<Annotated>> {
    let parse = |(at, line): (usize, &str)| {
        let fault = || FileFault::BadLine { line: at + 1, detail: line.to_owned() };
        Annotated::parse(line).ok_or_else(|| Error::file(Path::new(name), fault()))
    };
    String::from_utf8_lossy(bytes).lines().enumerate().filter(|line| !line.1.is_empty()).map(parse).collect()
}

pub fn written() -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for (name, bytes) in shipped::SENTENCES {
        let origin = match name.split('-').next() {
            Some("weak") => Origin::Weak,
            Some("apart") => Origin::WeakApart,
            _ => Origin::Written,
        };
        samples.extend(parse_sentences(name, bytes)?.into_iter().map(|sentence| Sample { sentence, origin }));
    }
    Ok(samples)
}

pub fn samples(data: &Path) -> Result<Vec<Sample>> {
    let mut samples = written()?;
    for (file, origin) in [
        ("cscd_ns_dev/dev.jsonl", Origin::Spelling),
        ("nlpcc2023_csc/dev.jsonl", Origin::Spelling),
        ("grammargpt/train.jsonl", Origin::Untyped),
    ] {
        for Pair { source, targets } in read_lines(&data.join("train/essays").join(file))? {
            let Some(target) = targets.first() else { continue };
            let edits = if origin == Origin::Spelling && source.chars().count() == target.chars().count() {
                let wrong = source.chars().zip(target.chars()).enumerate().filter(|(_, (a, b))| a != b);
                wrong
                    .map(|(at, (_, b))| Edit::new(at..at + 1, b.into(), FineFault::WrongCharacter, 1.0))
                    .collect()
            } else {
                let edits = edits_between(&source, target).into_iter();
                edits.map(|(span, fix)| Edit::new(span, fix, FineFault::OtherMismatch, 1.0)).collect()
            };
            samples.push(Sample { sentence: Annotated { text: source, edits }, origin });
        }
    }
    Ok(samples)
}

#[derive(Clone)]
pub struct Prose {
    pub text: String,
    pub usage: Usage,
    /// How often one round reads it.
    pub weight: f32,
}

impl Prose {
    /// These teach the rankers how rare faults are.
    pub fn is_for_rankers(&self) -> bool {
        self.usage == Usage::Modern && stable_hash(&self.text).is_multiple_of(40)
    }
}

pub fn prose(data: &Path) -> Result<Vec<Prose>> {
    let mut prose = Vec::new();
    for (folder, weight) in PROSE {
        let usage = if folder.starts_with("older") { Usage::Older } else { Usage::Modern };
        let text = read_text(&data.join("train/prose").join(folder).join("sentences.txt"))?;
        let lines = text.lines().filter(|line| !line.is_empty());
        prose.extend(lines.map(|line| Prose { text: line.to_owned(), usage, weight }));
    }
    Ok(prose)
}

/// Pairs of characters that look alike.
pub fn look_alikes(data: &Path) -> Result<Vec<(char, char)>> {
    #[derive(Deserialize)]
    struct Row {
        key: String,
        alts: Vec<String>,
    }
    let rows: Vec<Row> = read_lines(&data.join("train/lexicon/lex_confusion/pycorrector_shape.jsonl"))?;
    let pair = |key: &str, other: &str| key.parse().ok().zip(other.parse().ok());
    Ok(rows.iter().flat_map(|row| row.alts.iter().filter_map(|other| pair(&row.key, other))).collect())
}

#[derive(Deserialize)]
pub struct GradedEssay {
    pub text: String,
    pub language: Level,
    pub fold: usize,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Level {
    Bad,
    Medium,
    Great,
}

pub fn graded_essays(data: &Path) -> Result<Vec<GradedEssay>> {
    read_lines(&data.join("train/essays/acea/all.jsonl"))
}

#[cfg(test)]
mod tests {
    use zhupi_domain::labels::Class;

    use super::*;

    #[test]
    fn our_sentences_parse_and_cover_every_type() {
        let sentences = written().unwrap();
        assert!(sentences.len() >= 4000);
        for &fine in FineFault::ALL {
            assert!(
                sentences
                    .iter()
                    .filter(|one| one.sentence.edits.iter().any(|edit| edit.fine == fine))
                    .count()
                    >= 100
            );
        }
    }
}
