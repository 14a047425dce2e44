//! Where the characters of a text went when the teacher edited it.

use std::collections::HashMap;
use std::ops::Range;

use crate::arithmetic::shared_ends;
use crate::essay::Edit;

/// A single character in common is chance, not the same place.
const SHORTEST_RUN: usize = 2;

/// Characters that stand in both texts.
#[derive(Clone, Copy, Debug)]
struct Run {
    old: usize,
    new: usize,
    length: usize,
}

pub struct Alignment {
    /// In the order of both texts.
    runs: Vec<Run>,
    new_length: usize,
}

impl Alignment {
    /// Takes the longest run in common, then does the same on either side of it.
    pub fn between(old: &str, new: &str) -> Self {
        let [old, new] = [old, new].map(|text| text.chars().collect::<Vec<_>>());
        let (start, end) = shared_ends(&old, &new);
        let (old_end, new_end) = (old.len() - end, new.len() - end);
        let mut runs =
            vec![Run { old: 0, new: 0, length: start }, Run { old: old_end, new: new_end, length: end }];
        let mut gaps = vec![(start..old_end, start..new_end)];
        while let Some((before, after)) = gaps.pop() {
            if let Some(run) = longest_run(&old, before.clone(), &new, after.clone()) {
                gaps.push((before.start..run.old, after.start..run.new));
                gaps.push((run.old + run.length..before.end, run.new + run.length..after.end));
                runs.push(run);
            }
        }
        runs.retain(|run| run.length > 0);
        runs.sort_by_key(|run| run.old);
        Self { runs, new_length: new.len() }
    }

    /// `None` if what the edit covers has changed, or if something was typed or cut where it inserts.
    pub fn carry(&self, edit: &Edit) -> Option<Edit> {
        let holds = |run: &&Run| {
            let (end, new_end) = (run.old + run.length, run.new + run.length);
            let is_inside =
                (edit.start > run.old || run.new == 0) && (edit.end < end || new_end == self.new_length);
            run.old <= edit.start && edit.end <= end && (edit.start < edit.end || is_inside)
        };
        let run = self.runs.iter().find(holds)?;
        Some(Edit {
            start: edit.start - run.old + run.new,
            end: edit.end - run.old + run.new,
            ..edit.clone()
        })
    }

    /// The same passage, with whatever took the place of its changed parts. It may be empty.
    pub fn stretch(&self, span: Range<usize>) -> Range<usize> {
        let before = self.runs.iter().rfind(|run| run.old <= span.start);
        let start = before.map_or(0, |run| run.new + run.length.min(span.start - run.old));
        let after = self.runs.iter().find(|run| span.end <= run.old + run.length);
        let end = after.map_or(self.new_length, |run| run.new + span.end.saturating_sub(run.old));
        start..end.max(start)
    }
}

fn longest_run(old: &[char], before: Range<usize>, new: &[char], after: Range<usize>) -> Option<Run> {
    let (old, new) = (&old[..before.end], &new[..after.end]);
    let mut places = HashMap::<&[char], Vec<usize>>::new();
    for (place, opening) in (after.start..).zip(new[after.start..].windows(SHORTEST_RUN)) {
        places.entry(opening).or_default().push(place);
    }
    let mut best: Option<Run> = None;
    for (from, opening) in (before.start..).zip(old[before.start..].windows(SHORTEST_RUN)) {
        for &to in places.get(opening).into_iter().flatten() {
            let to_beat = best.map_or(0, |run| run.length);
            if (old.len() - from).min(new.len() - to) <= to_beat {
                break;
            }
            if old[from + to_beat] == new[to + to_beat] {
                let length = old[from..].iter().zip(&new[to..]).take_while(|(a, b)| a == b).count();
                best = if length > to_beat { Some(Run { old: from, new: to, length }) } else { best };
            }
        }
    }
    best
}
