//! What the tagger learns from: real-looking sentences, and clean prose with substituted faults.

use rayon::prelude::*;
use zhupi_domain::essay::Edit;
use zhupi_methods::essay::annotated::Annotated;
use zhupi_methods::essay::synthesis::{Lore, Synthesiser, Usage};
use zhupi_methods::stable_hash;

use crate::essay::corpus::{Origin, Prose, Sample};

/// The share of a round through the prose that the first stage takes.
const ROUNDS: f32 = 0.3;
/// The corrected form of each real-looking sentence is prose too, and is read this often a round.
const OWN_WEIGHT: f32 = 6.0;
/// The same two for the faults of weak writers, which go mostly into prose like theirs.
const WEAK_ROUNDS: f32 = 0.07;
const WEAK_WEIGHT: f32 = 20.0;
pub const SETS: usize = 4;
const LEFT_CLEAN: f32 = 0.12;
/// A shorter sentence is often read together with the next, as in an essay.
const SHORT: usize = 24;

pub struct Lesson {
    pub sentence: Annotated,
    pub usage: Usage,
    pub has_types: bool,
}

pub fn synthesiser<'a>(
    samples: impl Iterator<Item = &'a Sample>,
    prose: &[Prose],
    confusions: &[(char, char)],
) -> Synthesiser {
    let mut lore = Lore { confusions: confusions.to_vec(), ..Lore::default() };
    for Sample { sentence, origin } in samples.filter(|sample| sample.origin != Origin::Untyped) {
        lore.sentences.push(sentence.clone());
        lore.weak.extend((*origin == Origin::Weak).then(|| sentence.clone()));
    }
    let modern = prose.iter().filter(|line| line.usage == Usage::Modern);
    Synthesiser::new(&modern.map(|line| line.text.as_str()).collect::<Vec<_>>(), &lore)
}

/// The real-looking lessons and the substituted ones: first with scattered faults, then with weak writers'.
pub fn lessons(samples: &[Sample], prose: &[Prose], confusions: &[(char, char)]) -> [Vec<Lesson>; SETS] {
    let (weak, others): (Vec<_>, Vec<_>) = samples.iter().partition(|sample| sample.origin == Origin::Weak);
    let own = |samples: &[&Sample], weight| -> Vec<Prose> {
        let line =
            |sample: &&Sample| Prose { text: sample.sentence.corrected(), usage: Usage::Modern, weight };
        samples.iter().map(line).collect()
    };
    let mut prose = [prose, &own(&others, OWN_WEIGHT)].concat();
    let scattered = substituted(&synthesiser(others.iter().copied(), &prose, confusions), &prose, ROUNDS);
    prose.extend(own(&weak, WEAK_WEIGHT));
    let synthesiser = synthesiser(samples.iter(), &prose, confusions);
    prose.retain(|line| line.usage == Usage::Modern);
    [real(&others), scattered, real(&weak), substituted(&synthesiser, &prose, WEAK_ROUNDS)]
}

pub fn real(samples: &[&Sample]) -> Vec<Lesson> {
    let mut real = Vec::new();
    for Sample { sentence, origin } in samples {
        let lesson =
            |sentence| Lesson { sentence, usage: Usage::Modern, has_types: *origin != Origin::Untyped };
        real.push(lesson(sentence.clone()));
        // The same words without the fault, so that the tagger learns the fault and not the sentence.
        if *origin != Origin::Spelling && !sentence.edits.is_empty() {
            real.push(lesson(Annotated::correct(&sentence.corrected())));
        }
    }
    real
}

pub fn substituted(synthesiser: &Synthesiser, prose: &[Prose], rounds: f32) -> Vec<Lesson> {
    let lessons = |(at, line): (usize, &Prose)| {
        let mut random = fastrand::Rng::with_seed(stable_hash(&line.text));
        let copies = (line.weight * rounds + random.f32()) as usize;
        (0..copies)
            .map(move |_| {
                let spoil = |line: &Prose, random: &mut fastrand::Rng| {
                    let is_clean = random.f32() < LEFT_CLEAN;
                    if is_clean {
                        Annotated::correct(&line.text)
                    } else {
                        synthesiser.spoil(&line.text, line.usage, random)
                    }
                };
                let mut sentence = spoil(line, &mut random);
                let next = prose.get(at + 1).filter(|next| next.usage == line.usage);
                if let Some(next) = next.filter(|_| line.text.chars().count() < SHORT && random.f32() < 0.3) {
                    let next =
                        if random.bool() { spoil(next, &mut random) } else { Annotated::correct(&next.text) };
                    append(&mut sentence, next);
                }
                Lesson { sentence, usage: line.usage, has_types: true }
            })
            .collect::<Vec<_>>()
    };
    prose.par_iter().enumerate().flat_map_iter(lessons).collect()
}

fn append(sentence: &mut Annotated, next: Annotated) {
    let shift = sentence.text.chars().count();
    sentence.text += &next.text;
    let shifted = |edit: Edit| Edit { start: edit.start + shift, end: edit.end + shift, ..edit };
    sentence.edits.extend(next.edits.into_iter().map(shifted));
}
