//! What the rewriter learns from: the tagger's lessons, whose stored states it shares, and the rankers' sentences.

use std::collections::HashMap;
use std::path::Path;

use rayon::prelude::*;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::is_han;
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};
use zhupi_methods::essay::copying::{Step, plan};
use zhupi_methods::essay::synthesis::Usage;
use zhupi_methods::spelling::passages::with_full_width_marks;
use zhupi_methods::stable_hash;
use zhupi_methods::tagging::proposals::MARKS;

use crate::encoder::{Encoder, Taps};
use crate::essay::corpus::{self, Origin, Sample};
use crate::essay::train::lessons::{self, Lesson};
use crate::essay::train::states::States;
use crate::parser::Analysis;
use crate::parser::tolerant::{self, TolerantParser};
use crate::rewriter::network::Source;
use crate::session::Session;
use crate::weights::{version, write_file};

const LONGEST: usize = 100;
const SYMBOLS: usize = 2500;
/// One in this many of the rankers' sentences is kept for validation, and for the judge.
const HELD_OUT: u64 = 6;
/// Of prose, the parser's synthesiser needs only one sentence in this many.
const PROSE_STEP: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Set {
    Substituted,
    Real,
    HeldOut,
}

type Sets = Vec<(Set, Vec<Lesson>)>;

pub struct Exercise {
    pub set: Set,
    /// How often one pass takes it.
    pub weight: f32,
    pub is_faulty: bool,
    pub ids: Vec<u32>,
    pub plan: Vec<Step>,
    /// Which store has its states, and where.
    stored: (usize, usize),
    tree: Vec<Analysis>,
}

pub struct Exercises {
    pub all: Vec<Exercise>,
    /// The commonest characters of the corrected sentences.
    pub symbols: String,
    pub relations: usize,
    stores: Vec<States>,
}

pub fn is_held_out(sample: &Sample) -> bool {
    sample.is_for_rankers()
        && sample.origin != Origin::Spelling
        && (stable_hash(&sample.sentence.corrected()) / 20).is_multiple_of(HELD_OUT)
}

/// The edit pipeline mends wrong characters well, and the order of words worst.
fn weight(lesson: &Lesson) -> f32 {
    let mut faults = lesson.sentence.edits.iter().map(|edit| edit.fine);
    match lesson.sentence.edits.len() {
        0 => 0.5,
        _ if faults.clone().all(|fine| fine == FineFault::WrongCharacter) => 0.35,
        _ if faults.any(|fine| fine == FineFault::WordOrder) => 1.4,
        _ => 1.0,
    }
}

fn symbols<'a>(lessons: impl Iterator<Item = &'a Lesson>, encoder: &Encoder) -> String {
    let mut counts: HashMap<char, usize> = HashMap::new();
    for Lesson { sentence, .. } in lessons {
        sentence.corrected().chars().for_each(|character| *counts.entry(character).or_default() += 1);
    }
    let is_writable =
        |symbol| (is_han(symbol) || MARKS.contains(symbol)) && encoder.tokenizer.id_of(symbol).is_some();
    let mut counts: Vec<_> = counts.into_iter().filter(|&(symbol, _)| is_writable(symbol)).collect();
    counts.sort_by_key(|&(symbol, count)| (std::cmp::Reverse(count), symbol));
    counts.into_iter().take(SYMBOLS).map(|(symbol, _)| symbol).collect()
}

/// The lessons of two stores: the tagger's, in its order, and the rest. Trains the parser if `out` has none.
fn gather(session: &Session, encoder: &Encoder, data: &Path, out: &Path) -> Result<[Sets; 2]> {
    let (ranked, tagged): (Vec<_>, Vec<_>) =
        corpus::samples(data)?.into_iter().partition(Sample::is_for_rankers);
    let prose: Vec<_> = corpus::prose(data)?.into_iter().filter(|line| !line.is_for_rankers()).collect();
    let confusions = corpus::look_alikes(data)?;
    if !out.join(tolerant::FILE).exists() {
        let prose: Vec<_> = prose.iter().step_by(PROSE_STEP).cloned().collect();
        tolerant::train(
            session,
            encoder,
            &lessons::synthesiser(tagged.iter(), &prose, &confusions),
            data,
            out,
        )?;
    }
    let (held_out, others): (Vec<&Sample>, Vec<_>) = (ranked.iter())
        .filter(|sample| sample.origin != Origin::Spelling)
        .partition(|sample| is_held_out(sample));
    let sets = [Set::Real, Set::Substituted].into_iter().cycle();
    Ok([
        sets.zip(lessons::lessons(&tagged, &prose, &confusions)).collect(),
        vec![(Set::HeldOut, lessons::real(&held_out)), (Set::Real, lessons::real(&others))],
    ])
}

impl Exercises {
    /// Takes at most `limit` lessons of each set.
    pub fn prepare(
        session: &Session,
        encoder: &Encoder,
        limit: usize,
        data: &Path,
        out: &Path,
    ) -> Result<Self> {
        let tokenize = |text: &str| {
            encoder.tokenizer.tokenize(&with_full_width_marks(&text.chars().collect::<Vec<_>>())).ids
        };
        let (mut all, mut stores, groups) = (Vec::new(), Vec::new(), gather(session, encoder, data, out)?);
        for sets in &groups {
            let lessons: Vec<(Set, &Lesson)> = sets
                .iter()
                .flat_map(|(set, lessons)| lessons.iter().take(limit).map(|one| (*set, one)))
                .collect();
            let ids: Vec<Vec<u32>> =
                lessons.par_iter().map(|(_, lesson)| tokenize(&lesson.sentence.text)).collect();
            let inputs: Vec<&[u32]> = ids.iter().map(Vec::as_slice).collect();
            let states = States::gather(session, encoder, &inputs, &out.join("states"))?;
            let exercise = |(at, ((set, lesson), ids)): (usize, ((Set, &Lesson), Vec<u32>))| {
                (lesson.usage == Usage::Modern && ids.len() <= LONGEST).then(|| Exercise {
                    set,
                    weight: weight(lesson),
                    is_faulty: !lesson.sentence.edits.is_empty(),
                    plan: plan(&ids, &tokenize(&lesson.sentence.corrected())),
                    ids,
                    stored: (stores.len(), at),
                    tree: Vec::new(),
                })
            };
            all.par_extend(lessons.into_par_iter().zip(ids).enumerate().filter_map(exercise));
            stores.push(states);
        }
        let parser = TolerantParser::load(session, encoder)?;
        let symbols = symbols(groups[0].iter().flat_map(|(_, lessons)| lessons), encoder);
        let mut exercises = Self { all, symbols, relations: parser.relations(), stores };
        exercises.parse(session, &parser, &out.join("states"))?;
        Ok(exercises)
    }

    /// The trees are kept beside the states, three bytes a token, under the names of the parser and the sentences.
    fn parse(&mut self, session: &Session, parser: &TolerantParser, folder: &Path) -> Result<()> {
        let ids: Vec<u32> = self.all.iter().flat_map(|exercise| &exercise.ids).copied().collect();
        let name = format!(
            "trees-{}-{}",
            version(&session.weights(tolerant::FILE)?),
            version(bytemuck::cast_slice(&ids))
        );
        let path = folder.join(&name);
        if !path.exists() {
            let sentences: Vec<&[u8]> =
                self.all.iter().map(|exercise| self.source(exercise).states).collect();
            let tokens =
                parser.parse(&sentences, &session.counter(Stage::Encoding, sentences.len())).concat();
            let bytes = tokens
                .iter()
                .flat_map(|token| [token.head, token.relation, token.tag].map(|part| part as u8));
            write_file(folder, &name, &bytes.collect::<Vec<_>>())?;
        }
        let bytes = std::fs::read(&path).map_err(|error| Error::file(&path, error))?;
        let mut tokens = bytes.as_chunks::<3>().0.iter().map(|token| {
            let [head, relation, tag] = token.map(usize::from);
            Analysis { head, relation, tag }
        });
        for exercise in &mut self.all {
            exercise.tree = tokens.by_ref().take(exercise.ids.len() - 2).collect();
        }
        Ok(())
    }

    pub fn source<'a>(&'a self, Exercise { ids, stored, tree, .. }: &'a Exercise) -> Source<'a> {
        Source { ids, states: self.stores[stored.0].of(stored.1), tree }
    }

    pub fn centre(&self, encoder: &Encoder) -> Vec<f32> {
        self.stores[0].centre(encoder.width(Taps::SPREAD))
    }
}
