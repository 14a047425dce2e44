//! One language's three heads, with the word weights that they were fitted under, and their file.

use std::path::Path;

use serde::{Deserialize, Serialize};
use zhupi_domain::Result;
use zhupi_domain::engine::BankScore;
use zhupi_domain::labels::{LabelledQuestion, Language, SeedBanks};
use zhupi_methods::learn::linear::Linear;
use zhupi_methods::learn::metrics::weighted_f1;
use zhupi_methods::learn::vector::{Features, Scaler, argmax};
use zhupi_methods::question::head::{Example, Head};
use zhupi_methods::question::terms::Idf;

use super::Aspect;
use super::weighing::Weighing;
use crate::weights::{Weights, file_name};

pub struct Heads {
    pub backbone: String,
    pub weighing: Weighing,
    /// One for each aspect.
    pub heads: Vec<Head>,
    /// On questions of the bank that they were not fitted on.
    pub score: BankScore,
}

#[derive(Serialize, Deserialize)]
struct About {
    backbone: String,
    seeds: SeedBanks,
    score: BankScore,
}

impl Heads {
    pub fn file_name(language: Language) -> String {
        file_name(language, "heads")
    }

    pub fn parse(language: Language, bytes: &[u8]) -> Result<Self> {
        let mut weights = Weights::<About>::parse(&Self::file_name(language), bytes)?;
        let mut head = |aspect: Aspect| {
            let mut take = |part: &str| weights.take(&format!("{}.{part}", aspect.name()));
            let scaler = Scaler { mean: take("mean")?, scale: take("scale")? };
            Ok(Head { scaler, linear: Linear { classes: aspect.classes(), weights: take("weights")? } })
        };
        let heads = Aspect::ALL.into_iter().map(&mut head).collect::<Result<_>>()?;
        let idf = Idf(weights.take("idf")?);
        let About { backbone, seeds, score } = weights.about;
        Ok(Self { backbone, weighing: Weighing::new(seeds, idf), heads, score })
    }

    pub fn save(&self, language: Language, folder: &Path) -> Result<()> {
        let about =
            About { backbone: self.backbone.clone(), seeds: self.weighing.seeds.clone(), score: self.score };
        let mut weights = Weights::new(about);
        weights.put("idf", &self.weighing.idf.0);
        for (aspect, Head { scaler, linear }) in Aspect::ALL.iter().zip(&self.heads) {
            for (part, values) in
                [("mean", &scaler.mean), ("scale", &scaler.scale), ("weights", &linear.weights)]
            {
                weights.put(&format!("{}.{part}", aspect.name()), values);
            }
        }
        weights.save(folder, &Self::file_name(language))
    }
}

/// The questions that `chosen` accepts and that have this aspect's label.
pub fn examples<'a>(
    questions: &[LabelledQuestion],
    features: &'a [[Features; 3]],
    aspect: Aspect,
    chosen: impl Fn(&LabelledQuestion) -> bool,
) -> Vec<Example<'a>> {
    let rows = questions.iter().zip(features).filter(|(question, _)| chosen(question));
    rows.filter_map(|(question, features)| Some((&features[aspect as usize], aspect.label(question)?)))
        .collect()
}

/// Pairs of (predicted, true) classes.
pub fn outcomes(head: &Head, examples: &[Example]) -> Vec<(usize, usize)> {
    examples.iter().map(|&(features, class)| (argmax(&head.probabilities(features)), class)).collect()
}

pub fn bank_score(outcomes: impl Fn(Aspect) -> Vec<(usize, usize)>) -> BankScore {
    let score = |aspect| weighted_f1(&outcomes(aspect)) as f32;
    BankScore { cognitive: score(Aspect::Cognitive), knowledge: score(Aspect::Knowledge) }
}
