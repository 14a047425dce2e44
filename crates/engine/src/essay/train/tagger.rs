//! Trains the tagger on the stored states of its lessons.

use std::path::Path;

use burn::tensor::{Tensor, TensorData};
use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::labels::{Class, Language};
use zhupi_domain::progress::Stage;
use zhupi_methods::essay::synthesis::{CHANGED_USAGE, Usage};
use zhupi_methods::spelling::passages::with_full_width_marks;
use zhupi_methods::tagging::tags::{Action, Tag, tags};

use super::lessons::{Lesson, SETS};
use super::states::{States, value};
use crate::encoder::{Encoder, Taps};
use crate::essay::tagger::{FILE, Network, Tagger, window};
use crate::session::Session;
use crate::training::{Course, Schedule, cross_entropy, dropout};

/// For each stage: its learning rate, and how often it draws from each set of lessons. Scattered faults come first,
/// substituted and then real-looking, and weak writers' likewise. Later stages rehearse, so as not to forget.
const STAGES: [(f64, &[f32]); 4] = [
    (6e-4, &[0.0, 3.0]),
    (2e-4, &[3.0, 0.5]),
    (4e-4, &[0.5, 0.7, 0.5, 2.0]),
    (1.5e-4, &[1.5, 0.2, 2.0, 0.3]),
];
const BATCH: usize = 512;
const DROPOUT: f32 = 0.15;
const CHECKPOINT_STEPS: usize = 2000;
/// The share of right tokens that one draw takes. It takes every faulty one.
const RIGHT_TOKENS: f32 = 0.3;

#[derive(Clone, Copy)]
struct Token {
    sentence: usize,
    at: usize,
    /// Its action, gap and type.
    targets: [Option<usize>; 3],
}

fn tokens(sentence: usize, lesson: &Lesson, encoder: &Encoder) -> (Vec<u32>, Vec<Token>) {
    let text: Vec<char> = lesson.sentence.text.chars().collect();
    let (encoded, tags) = (encoder.tokenizer.tokenize(&with_full_width_marks(&text)), tags(&lesson.sentence));
    let places = encoded.spans[1..encoded.ids.len() - 1].iter().map(|span| span.start).chain([text.len()]);
    let token = |(at, place): (usize, usize)| {
        let Tag { action, gap, fine } = tags[place];
        // Nothing is learned at the characters that older authors used differently.
        let is_dated = lesson.usage == Usage::Older
            && action == Action::Keep
            && text.get(place).is_some_and(|character| CHANGED_USAGE.contains(character));
        let fine = fine.filter(|_| lesson.has_types).map(Class::index);
        Token { sentence, at, targets: [Some(action as usize).filter(|_| !is_dated), Some(gap), fine] }
    };
    let tokens = (1..).zip(places).map(token).collect();
    (encoded.ids, tokens)
}

fn draw(tokens: &[Vec<Token>], times: f32, random: &mut fastrand::Rng, into: &mut Vec<Token>) {
    for &token in tokens.iter().flatten() {
        let is_right = token.targets[..2].iter().all(|target| target.unwrap_or(0) == 0);
        let copies = times * if is_right { RIGHT_TOKENS } else { 1.0 } + random.f32();
        into.extend(std::iter::repeat_n(token, copies as usize));
    }
}

pub fn train(session: &Session, lessons: &[Vec<Lesson>; SETS], out: &Path) -> Result<()> {
    let (encoder, device) = (session.encoder(Language::Zh)?, session.processor.device.clone().autodiff());
    let all: Vec<&Lesson> = lessons.iter().flatten().collect();
    let (ids, tokens): (Vec<_>, Vec<_>) =
        all.par_iter().enumerate().map(|(sentence, lesson)| tokens(sentence, lesson, &encoder)).unzip();
    let inputs: Vec<&[u32]> = ids.iter().map(Vec::as_slice).collect();
    let states = States::gather(session, &encoder, &inputs, &out.join("states"))?;
    let mut tagger = if out.join(FILE).exists() {
        Tagger::load(session, &encoder, &device)?
    } else {
        Tagger::untrained(&encoder, states.centre(encoder.width(Taps::SPREAD)), &device)
    };
    let (descriptions, centre) = (tagger.descriptions.clone(), tagger.centre.clone());
    let (mut earlier_steps, mut random) = (0, fastrand::Rng::with_seed(0));
    for (learning_rate, draws) in STAGES {
        let mut drawn = Vec::new();
        let mut rest = &tokens[..];
        for (set, &times) in lessons.iter().zip(draws) {
            draw(
                rest.split_off(..set.len()).expect("every lesson has tokens"),
                times,
                &mut random,
                &mut drawn,
            );
        }
        let course =
            Course::new(&vec![1; drawn.len()], &Schedule { epochs: 1, learning_rate, budget: BATCH });
        let loss = |network: &Network, group: &[usize], random: &mut fastrand::Rng| {
            let shape = [group.len(), 3 * centre.len()];
            let mut windows = Vec::with_capacity(shape[0] * shape[1]);
            for Token { sentence, at, .. } in group.iter().map(|&at| drawn[at]) {
                window(states.of(sentence), at, &centre, value, &mut windows);
            }
            let windows = Tensor::<2>::from_data(TensorData::new(windows, shape), &session.processor.device);
            let scores =
                network.scores(dropout(windows.matmul(network.first.val()), DROPOUT, random), &descriptions);
            let loss = |(part, scores): (usize, _)| {
                cross_entropy(scores, group.iter().map(|&at| drawn[at].targets[part]))
            };
            scores.into_iter().enumerate().map(loss).reduce(Tensor::add).expect("there are heads")
                / BATCH as f32
        };
        let advance = session.counter(Stage::Fitting, course.steps());
        advance((tagger.steps - earlier_steps).min(course.steps()));
        while tagger.steps < earlier_steps + course.steps() {
            let first = tagger.steps - earlier_steps;
            let steps = first..course.steps().min(first + CHECKPOINT_STEPS);
            tagger.steps += steps.len();
            tagger.network = course.run(tagger.network, steps, &advance, loss);
            tagger.save(&session.models.chinese.id, out)?;
        }
        earlier_steps += course.steps();
    }
    Ok(())
}
