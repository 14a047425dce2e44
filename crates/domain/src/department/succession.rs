//! Which question of an edited paper is which of the earlier one.

use std::collections::{HashMap, HashSet};

use super::wording::{Wording, overlap};
use crate::paper::{Paper, Question};
use crate::prompt::prompt;

const LEAST_OVERLAP: f32 = 0.5;
/// A reworded question is looked for among this many changed ones on either side.
const REACH: usize = 50;

struct Placed<'a> {
    /// The section's title and the question's number.
    place: (&'a str, &'a str),
    prompt: String,
    question: &'a Question,
}

fn placed(paper: &Paper) -> Vec<Placed<'_>> {
    let questions = paper.sections.iter().flat_map(|section| {
        section.questions.iter().map(|question| Placed {
            place: (&section.title, &question.number),
            prompt: prompt(&section.title, question),
            question,
        })
    });
    questions.collect()
}

/// For each question of `new`, its index among those of `old`. It is known by its words wherever it has
/// moved, even if some were changed, and a question that was written anew is known by its place.
pub fn predecessors(old: &Paper, new: &Paper) -> Vec<Option<usize>> {
    let (old, new) = (placed(old), placed(new));
    let unchanged: HashMap<_, _> = old.iter().zip(0..).map(|(q, at)| ((q.place, &q.prompt), at)).collect();
    let moved: HashMap<_, _> = old.iter().zip(0..).map(|(q, at)| (&q.prompt, at)).collect();
    let same = |q: &Placed| unchanged.get(&(q.place, &q.prompt)).or(moved.get(&q.prompt)).copied();
    let mut found: Vec<Option<usize>> = new.iter().map(same).collect();

    let mut taken: HashSet<usize> = found.iter().flatten().copied().collect();
    let pairs = |at: usize, placed: &[Placed]| (at, Wording::of(placed[at].question).pairs());
    let gone: Vec<_> = (0..old.len()).filter(|at| !taken.contains(at)).map(|at| pairs(at, &old)).collect();
    let fresh = (0..new.len()).filter(|&at| found[at].is_none()).map(|at| pairs(at, &new));
    let mut alike = Vec::new();
    for (rank, (at, own)) in fresh.enumerate() {
        let near = gone.iter().skip(rank.saturating_sub(REACH)).take(2 * REACH);
        let scored = near.map(|(earlier, other)| (overlap(&own, other), at, *earlier));
        alike.extend(scored.filter(|&(overlap, ..)| overlap >= LEAST_OVERLAP));
    }
    let stayed = |at: usize, earlier: usize| new[at].place == old[earlier].place;
    alike.sort_by(|a, b| b.0.total_cmp(&a.0).then(stayed(b.1, b.2).cmp(&stayed(a.1, a.2))));

    let by_place: HashMap<_, _> = gone.iter().map(|&(at, _)| (old[at].place, at)).collect();
    let in_place = new.iter().enumerate().filter_map(|(at, q)| Some((at, *by_place.get(&q.place)?)));
    for (at, earlier) in alike.into_iter().map(|(_, at, earlier)| (at, earlier)).chain(in_place) {
        if found[at].is_none() && taken.insert(earlier) {
            found[at] = Some(earlier);
        }
    }
    found
}
