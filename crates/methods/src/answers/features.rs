//! The figures that describe an answer beside its reference.

use std::collections::HashSet;

use zhupi_domain::labels::Language;

use super::alignment::Alignment;
use super::conflicts::Conflict;
use super::observation::{Asked, GIVEN, WHOLE_PAIRS};
use super::points::Point;
use super::reading::Inference;
use super::shares::{largest, ramp, weighted};
use super::stance::{choppiness, disowns, grammar, verdict};
use super::text::Text;
use super::vocabulary::Role;
use super::words::said_keys;
use crate::learn::vector::{mean, softmax};

type Named = Vec<(&'static str, f32)>;

impl Asked<'_> {
    pub(super) fn overlap(&self, alignment: &Alignment) -> Named {
        let (reference, answer) = (self.reference, alignment.answer);
        let recall = |values: &[f32]| weighted(values.iter().copied(), self.weights.iter().copied());
        let novel = |values: &[f32]| {
            weighted(values.iter().copied(), self.weights.iter().map(|weight| weight - GIVEN + 0.01))
        };
        let (close, same) =
            (alignment.recalled(|pair| pair.closeness), alignment.recalled(|pair| f32::from(pair.is_same)));
        let (form, sense) = (alignment.recalled(|pair| pair.form), alignment.recalled(|pair| pair.sense));
        let echo = Alignment::new(self.question, answer).supported(|pair| ramp(pair.closeness, 0.6, 1.0));
        let fresh = || echo.iter().map(|echo| 1.01 - echo);
        let supported = alignment.supported(|pair| pair.closeness);
        let (stated, said, asked) = (reference.whole_gist(), answer.whole_gist(), self.question.whole_gist());
        let numbers = (0..same.len())
            .map(|i| f32::from(reference.word(i).role == Role::Number) * (self.weights[i] - GIVEN));
        let distinct = |counts: &dyn Fn(usize) -> f32| {
            let mut seen = HashSet::new();
            (0..answer.terms.len())
                .filter(|&j| seen.insert(&answer.word(j).key))
                .map(counts)
                .sum::<f32>()
                .ln_1p()
        };
        let found = (0..close.len())
            .filter_map(|i| alignment.closest(i, 0..answer.terms.len()).filter(|found| found.1 > 0.8));
        let found: Vec<usize> = found.map(|(j, _)| j).collect();
        let denied = |j: usize| f32::from(answer.word(j).denied);
        let is_affirmative = f32::from(reference.text.words.iter().all(|word| !word.denied));
        let stated_keys: HashSet<_> = (0..close.len()).map(|i| &reference.word(i).key).collect();
        vec![
            ("recall", recall(&close)),
            ("novel recall", novel(&close)),
            ("exact recall", recall(&same)),
            ("novel exact recall", novel(&same)),
            ("form recall", recall(&form)),
            ("novel form recall", novel(&form)),
            ("sense recall", recall(&sense)),
            ("novel sense recall", novel(&sense)),
            (
                "best novel match",
                largest(close.iter().zip(&self.weights).map(|(close, weight)| close * weight)),
            ),
            (
                "missed",
                close
                    .iter()
                    .zip(&self.weights)
                    .map(|(close, weight)| (1.0 - close) * weight)
                    .sum::<f32>()
                    .ln_1p(),
            ),
            (
                "recalled",
                close.iter().zip(&self.weights).map(|(close, weight)| close * weight).sum::<f32>().ln_1p(),
            ),
            ("precision", mean(supported.iter().copied())),
            ("novel precision", weighted(supported.iter().copied(), fresh())),
            ("sense precision", mean(alignment.supported(|pair| pair.sense))),
            ("gist", stated.cosine(&said)),
            ("gist of question", asked.cosine(&said)),
            ("gist given", asked.cosine(&stated)),
            ("echo", mean(echo.iter().copied())),
            ("novelty", mean(self.weights.iter().copied())),
            ("numbers missed", weighted(same.iter().map(|same| 1.0 - same), numbers)),
            (
                "denied support",
                largest((0..supported.len()).map(|j| supported[j] * denied(j))) * is_affirmative,
            ),
            (
                "denied share",
                weighted((0..supported.len()).map(denied), supported.iter().copied()) * is_affirmative,
            ),
            ("in order", mean(found.windows(2).map(|pair| f32::from(pair[0] < pair[1])))),
            ("distinct", distinct(&|_| 1.0)),
            ("distinct fresh", distinct(&|j| 1.0 - echo[j])),
            ("distinct supported", distinct(&|j| supported[j])),
            ("richness", (distinct(&|j| supported[j]).exp_m1() / stated_keys.len().max(1) as f32).min(1.0)),
        ]
    }

    pub(super) fn manner(&self, language: Language, answer: &Text) -> Named {
        let reference = &self.reference.text;
        let length = |text: &Text| (text.words.iter().filter(|word| word.is_said()).count() as f32).ln_1p();
        let runs = |text: &Text, length: usize| -> HashSet<Vec<String>> {
            said_keys(&text.words).windows(length).map(<[String]>::to_vec).collect()
        };
        let shared = |own: &Text, other: &Text, length| {
            let other = runs(other, length);
            mean(runs(own, length).iter().map(|run| f32::from(other.contains(run))))
        };
        let letters = |text: &Text| -> HashSet<char> {
            text.words.iter().filter(|word| word.has_substance()).flat_map(|word| word.text.chars()).collect()
        };
        let (said, asked) = (letters(answer), letters(&self.question.text));
        let characters =
            mean(letters(reference).difference(&asked).map(|letter| f32::from(said.contains(letter))));
        vec![
            ("length", length(answer)),
            ("reference length", length(reference)),
            ("shortfall", (length(reference) - length(answer)).max(0.0)),
            ("sentences", (answer.sentences.len() as f32).ln_1p()),
            ("pair recall", shared(reference, answer, 2)),
            ("pairs copied", shared(answer, reference, 2)),
            ("runs copied", shared(answer, reference, 4)),
            ("pairs echoed", shared(answer, &self.question.text, 2)),
            ("character recall", if language == Language::Zh { characters } else { 0.0 }),
            (
                "long words",
                answer
                    .words
                    .iter()
                    .filter(|word| word.role == Role::Content && word.text.len() > 2)
                    .count()
                    .min(6) as f32,
            ),
            ("grammar", grammar(answer)),
            ("grammar lost", grammar(reference) - grammar(answer)),
            ("choppiness", choppiness(answer)),
            ("choppiness gained", choppiness(answer) - choppiness(reference)),
        ]
    }

    pub(super) fn disagreement(&self, conflicts: &[Conflict], answer: &Text) -> Named {
        let reference = &self.reference.text;
        let worst = |kind: fn(&Conflict) -> f32| largest(conflicts.iter().map(kind));
        let spread =
            |kind: fn(&Conflict) -> f32| weighted(conflicts.iter().map(kind), self.weights.iter().copied());
        let negations =
            |text: &Text| text.words.iter().filter(|word| word.role == Role::Negation).count().min(3) as f32;
        let verdicts = verdict(reference).zip(verdict(answer));
        vec![
            ("denied", worst(|conflict| conflict.denied)),
            ("affirmed", worst(|conflict| conflict.affirmed)),
            ("in scope", spread(|conflict| conflict.in_scope)),
            ("opposite", worst(|conflict| conflict.opposite)),
            ("replaced", worst(|conflict| conflict.replaced)),
            (
                "miscounted",
                largest(conflicts.iter().zip(&self.weights).map(|(own, weight)| own.miscounted * weight)),
            ),
            ("swapped", worst(|conflict| conflict.swapped)),
            ("turned", worst(|conflict| conflict.turned)),
            ("conflict", worst(Conflict::strength)),
            ("conflict spread", spread(Conflict::strength)),
            ("negations gained", (negations(answer) - negations(reference)).max(0.0)),
            ("negations lost", (negations(reference) - negations(answer)).max(0.0)),
            ("same verdict", f32::from(verdicts.is_some_and(|(own, other)| own == other))),
            ("other verdict", f32::from(verdicts.is_some_and(|(own, other)| own != other))),
            (
                "disowns",
                f32::from(disowns(answer) && !disowns(reference) && verdict(reference) != Some(false)),
            ),
        ]
    }
}

pub fn coverage(points: &[Point]) -> Named {
    let over = |value: fn(&Point) -> f32| {
        weighted(points.iter().map(value), points.iter().map(|point| point.weight))
    };
    vec![
        ("point recall", over(|point| point.recall)),
        ("point gist", over(|point| point.gist)),
        ("covered", over(|point| point.covered)),
        ("covered without conflict", over(|point| point.covered * (1.0 - point.conflict))),
        ("least covered", 1.0 - largest(points.iter().map(|point| 1.0 - point.covered))),
        ("most covered", largest(points.iter().map(|point| point.covered))),
        ("points", (points.len() as f32).ln_1p()),
    ]
}

pub fn entailment(inferences: &[Inference], by_point: &[Inference]) -> Named {
    const NAMES: [[&str; 4]; WHOLE_PAIRS] = [
        ["entails", "contradicts", "entails odds", "contradicts odds"],
        ["follows", "is contradicted", "follows odds", "is contradicted odds"],
    ];
    let whole = NAMES.iter().enumerate().flat_map(|(at, names)| {
        let logits = inferences.get(at).map_or([0.0; 3], |inference| inference.logits);
        let chances = softmax(&logits);
        names.iter().copied().zip([chances[0], chances[2], logits[0] - logits[1], logits[2] - logits[1]])
    });
    let chances = |class: usize| by_point.iter().map(move |inference| softmax(&inference.logits)[class]);
    let points = [
        ("points entailed", mean(chances(0))),
        ("point entailed", largest(chances(0))),
        ("point contradicted", largest(chances(2))),
    ];
    whole.chain(points).collect()
}
