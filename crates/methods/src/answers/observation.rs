//! Everything that the scorers know about one answer to one reference.

use std::ops::Range;

use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::labels::Language;

use super::alignment::Alignment;
use super::conflicts::conflicts;
use super::features::{coverage, entailment};
use super::points::{Point, find_points};
use super::reading::{Inference, Reader, Reading};
use super::shares::ramp;
use super::text::Text;
use super::vocabulary::Role;

/// A word of the reference that the question gives away counts for this much.
pub const GIVEN: f32 = 0.3;
/// The entailment model reads no more points than this, one by one.
const MOST_INFERRED_POINTS: usize = 4;

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub question: &'a str,
    pub reference: &'a str,
    pub answers: &'a [String],
    /// Whether the entailment model reads it. That is most of the cost, and suits sentences, not passages.
    pub infers: bool,
}

pub struct Observation {
    /// Named, and in the same order for every answer.
    pub features: Vec<(&'static str, f32)>,
    /// The entailment model's states. Empty where it read nothing.
    pub state: Vec<i8>,
    pub points: Vec<Point>,
    pub vector: Vec<i8>,
    pub is_empty: bool,
    /// It says what the reference says, in the same words.
    pub is_verbatim: bool,
}

impl Observation {
    pub fn feature(&self, name: &str) -> f32 {
        self.features.iter().find(|feature| feature.0 == name).expect("a feature's name").1
    }

    /// A recogniser puts commas where it likes, so they are no sign of a list.
    pub fn overlook_commas(&mut self) {
        let choppiness = self.feature("choppiness");
        let features = self.features.iter_mut().filter(|feature| feature.0.starts_with("choppiness"));
        features.for_each(|feature| feature.1 -= choppiness);
    }
}

/// What the answers to one question share.
pub struct Asked<'a> {
    pub question: &'a Reading,
    pub reference: &'a Reading,
    pub points: Vec<Range<usize>>,
    /// For each of the reference's terms, from [`GIVEN`] to 1.
    pub weights: Vec<f32>,
}

/// For each item, an observation for each answer.
pub fn observe(reader: &dyn Reader, language: Language, items: &[Item]) -> Result<Vec<Vec<Observation>>> {
    let texts = items.par_iter().flat_map_iter(|item| {
        let (question, reference) = (Text::new(item.question), Text::new(item.reference));
        let answers: Vec<Text> = item
            .answers
            .iter()
            .map(|answer| Text::new(answer).without_copied(&question, &reference))
            .collect();
        [question, reference].into_iter().chain(answers)
    });
    let readings = Reading::all(reader, language, texts.collect())?;
    let (mut rest, mut asked, mut cases) = (&readings[..], Vec::new(), Vec::new());
    for (at, item) in items.iter().enumerate() {
        let (question, reference) = (&rest[0], &rest[1]);
        let given = Alignment::new(reference, question).recalled(|pair| ramp(pair.closeness, 0.6, 1.0));
        let weights = given.iter().map(|given| 1.0 - (1.0 - GIVEN) * given).collect();
        asked.push(Asked { question, reference, points: reference.text.points(language), weights });
        cases.extend(rest[2..2 + item.answers.len()].iter().map(|answer| (at, answer)));
        rest = &rest[2 + item.answers.len()..];
    }
    let is_inferred = |at: usize, answer: &Reading| {
        language == Language::En && items[at].infers && !answer.text.words.is_empty()
    };
    let pairs =
        cases.iter().map(
            |&(at, answer)| if is_inferred(at, answer) { asked[at].pairs(&answer.text) } else { Vec::new() },
        );
    let pairs: Vec<Vec<_>> = pairs.collect();
    let mut inferences = reader.infer(&pairs.concat())?.into_iter();
    let inferences: Vec<Vec<Inference>> =
        pairs.iter().map(|own| inferences.by_ref().take(own.len()).collect()).collect();
    let observed = cases
        .par_iter()
        .zip(&inferences)
        .map(|(&(at, answer), inferences)| asked[at].observe(language, answer, inferences));
    let mut observed = observed.collect::<Vec<_>>().into_iter();
    Ok(items.iter().map(|item| observed.by_ref().take(item.answers.len()).collect()).collect())
}

/// How many pairs come before those of the single points.
pub const WHOLE_PAIRS: usize = 2;

impl Asked<'_> {
    fn pairs(&self, answer: &Text) -> Vec<(String, String)> {
        let reference = &self.reference.text;
        let (said, stated) = (answer.prose(&answer.sentences), reference.prose(&reference.sentences));
        let mut pairs = vec![(said.clone(), stated.clone()), (stated, said.clone())];
        if (2..=MOST_INFERRED_POINTS).contains(&self.points.len()) {
            let claim = |point: &Range<usize>| {
                let opens = reference.words[point.clone()]
                    .iter()
                    .take_while(|word| matches!(word.role, Role::Conjunction | Role::Coordinator));
                let claim = point.start + opens.count()..point.end;
                (said.clone(), reference.prose(&[claim]))
            };
            pairs.extend(self.points.iter().map(claim));
        }
        pairs
    }

    fn observe(&self, language: Language, answer: &Reading, inferences: &[Inference]) -> Observation {
        let alignment = Alignment::new(self.reference, answer);
        let conflicts = conflicts(&alignment);
        let by_point = inferences
            .get(WHOLE_PAIRS..)
            .filter(|own| !own.is_empty())
            .unwrap_or(&inferences[..inferences.len().min(1)]);
        let points = find_points(self, &alignment, &conflicts, by_point.get(..self.points.len()));
        let mut features = self.overlap(&alignment);
        features.extend(self.manner(language, &answer.text));
        features.extend(self.disagreement(&conflicts, &answer.text));
        features.extend(coverage(&points));
        features.extend(entailment(inferences, by_point));
        let keys = |text: &Text| {
            Vec::from_iter(text.words.iter().filter(|word| !word.is_idle()).map(|word| word.key.clone()))
        };
        Observation {
            state: inferences
                .iter()
                .take(WHOLE_PAIRS)
                .flat_map(|inference| inference.state.clone())
                .collect(),
            vector: super::likeness::vector(&alignment),
            is_empty: answer.text.words.is_empty(),
            is_verbatim: !answer.terms.is_empty() && keys(&answer.text) == keys(&self.reference.text),
            features,
            points,
        }
    }
}
