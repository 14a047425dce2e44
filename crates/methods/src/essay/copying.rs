//! A rewrite as steps that copy the source's tokens, each at most once, or write new ones.
//!
//! Sentences are framed by an opening and a closing token. Copying the closing one ends the rewrite.

use std::ops::Range;

/// A lone token found further away than this is taken for a coincidence, not for a move.
const LONE_REACH: usize = 12;
/// The upper ends of the classes into which distances fall, but for the last class.
const BEHIND: [usize; 6] = [0, 1, 2, 4, 8, 16];
const AHEAD: [usize; 14] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 16, 23];
const AMOUNTS: [usize; 8] = [0, 1, 2, 3, 4, 6, 10, 18];

fn class(amount: usize, ends: &[usize]) -> usize {
    ends.partition_point(|&end| end < amount)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Copy(usize),
    Write(u32),
}

/// One step for each token of `target` after its opening. The longest shared runs are copied first.
pub fn plan(source: &[u32], target: &[u32]) -> Vec<Step> {
    let mut steps: Vec<Step> = target.iter().map(|&token| Step::Write(token)).collect();
    let mut is_free = vec![true; source.len()];
    steps[target.len() - 1] = Step::Copy(source.len() - 1);
    (is_free[0], is_free[source.len() - 1]) = (false, false);
    loop {
        let shares = |from: usize, to: usize| is_free[from] && steps[to] == Step::Write(source[from]);
        let starts = (1..source.len()).flat_map(|from| (1..target.len()).map(move |to| (from, to)));
        let runs = starts
            .filter(|&(from, to)| shares(from, to) && !shares(from - 1, to - 1))
            .map(|(from, to)| ((0..).take_while(|at| shares(from + at, to + at)).count(), from, to))
            .filter(|&(length, from, to)| length > usize::from(from.abs_diff(to) > LONE_REACH));
        let longest = runs.min_by_key(|&(length, from, to)| (std::cmp::Reverse(length), from.abs_diff(to)));
        let Some((length, from, to)) = longest else { return steps.split_off(1) };
        for at in 0..length {
            (steps[to + at], is_free[from + at]) = (Step::Copy(from + at), false);
        }
    }
}

/// How a place of the source stands to a [`Cursor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Pointing here means writing.
    Opening,
    /// Copied, so many places from the last one copied.
    Copied(usize),
    /// The start of the nearest run that was skipped, to which a moved phrase returns.
    SkippedLast,
    SkippedEarlier,
    WithinSkipped,
    /// So many tokens would be skipped.
    Ahead(usize),
}

impl Standing {
    pub const CLASSES: usize = 4 + BEHIND.len() + 1 + AHEAD.len() + 1;

    pub fn class(self) -> usize {
        match self {
            Self::Opening => 0,
            Self::SkippedLast => 1,
            Self::SkippedEarlier => 2,
            Self::WithinSkipped => 3,
            Self::Copied(distance) => 4 + class(distance, &BEHIND),
            Self::Ahead(skipped) => 4 + BEHIND.len() + 1 + class(skipped, &AHEAD),
        }
    }

    /// The score for pointing here before anything is learned, by which a sentence is copied as it is.
    pub fn prior(self) -> Option<f32> {
        match self {
            Self::Ahead(0) => Some(0.0),
            Self::Opening | Self::SkippedLast => Some(-3.5),
            Self::Ahead(skipped) => Some(-4.0 - 1.5 * (skipped as f32).ln()),
            Self::SkippedEarlier | Self::WithinSkipped => Some(-8.0),
            Self::Copied(_) => None,
        }
    }
}

/// What a rewrite has done so far.
#[derive(Clone, Debug)]
pub struct Cursor {
    is_copied: Vec<bool>,
    /// The place copied last.
    pub last: usize,
    /// The token written last, however long ago.
    pub written: Option<u32>,
    /// How many tokens were written since the last copy.
    pub writing: usize,
    changes: usize,
    since_change: usize,
}

impl Cursor {
    const AMOUNT_CLASSES: usize = AMOUNTS.len() + 1;
    pub const FACTS: usize = 5 * Self::AMOUNT_CLASSES;

    pub fn new(length: usize) -> Self {
        let is_copied = (0..length).map(|place| place == 0).collect();
        Self { is_copied, last: 0, written: None, writing: 0, changes: 0, since_change: 0 }
    }

    /// The cursor before each step.
    pub fn along(length: usize, steps: &[Step]) -> Vec<Self> {
        let mut cursor = Self::new(length);
        let before = |&step: &Step| {
            let before = cursor.clone();
            cursor.take(step);
            before
        };
        steps.iter().map(before).collect()
    }

    /// The place that plain copying takes next.
    pub fn next(&self) -> usize {
        (self.last + 1..).find(|&place| !self.is_copied[place]).expect("the closing token is left")
    }

    pub fn take(&mut self, step: Step) {
        if step == Step::Copy(self.next()) {
            self.since_change += 1;
        } else {
            self.changes += usize::from(self.writing == 0);
            self.since_change = 0;
        }
        match step {
            Step::Copy(place) => (self.is_copied[place], self.last, self.writing) = (true, place, 0),
            Step::Write(token) => (self.written, self.writing) = (Some(token), self.writing + 1),
        }
    }

    /// The nearest run of places that were passed over.
    pub fn skipped(&self) -> Option<Range<usize>> {
        let end = self.is_copied[..self.last].iter().rposition(|is_copied| !is_copied)? + 1;
        Some(self.is_copied[..end].iter().rposition(|&is_copied| is_copied)? + 1..end)
    }

    pub fn standings(&self) -> impl Iterator<Item = Standing> {
        let (nearest, mut ahead) = (self.skipped().map(|run| run.start), 0..);
        self.is_copied.iter().enumerate().map(move |(place, &is_copied)| match place {
            0 => Standing::Opening,
            _ if is_copied => Standing::Copied(place.abs_diff(self.last)),
            _ if place > self.last => Standing::Ahead(ahead.next().expect("the range has no end")),
            _ if Some(place) == nearest => Standing::SkippedLast,
            _ if self.is_copied[place - 1] => Standing::SkippedEarlier,
            _ => Standing::WithinSkipped,
        })
    }

    /// Which of the [`Self::FACTS`] hold.
    pub fn facts(&self) -> impl Iterator<Item = usize> {
        let skipped = self.skipped().map_or(0, |run| run.len());
        let jumped_back = self.is_copied[self.last + 1..].iter().filter(|&&is_copied| is_copied).count();
        let amounts = [self.writing, self.changes, self.since_change, skipped, jumped_back];
        (0..).zip(amounts).map(|(at, amount)| at * Self::AMOUNT_CLASSES + class(amount, &AMOUNTS))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Step::{Copy, Write};
    use super::*;

    pub fn framed(text: &str) -> Vec<u32> {
        format!("[{text}]").chars().map(u32::from).collect()
    }

    #[test]
    fn a_move_is_copied_and_a_new_word_written() {
        let steps = |source, target| plan(&framed(source), &framed(target));
        assert_eq!(steps("不但他好", "他不但好"), [3, 1, 2, 4, 5].map(Copy));
        assert_eq!(steps("我以经到", "我已经"), [Copy(1), Write('已'.into()), Copy(3), Copy(5)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

        #[test]
        fn a_plan_gives_the_target_by_steps_that_are_open(source in "[我在再的了]{0,30}", target in "[我在再的，]{0,30}") {
            let (source, target) = (framed(&source), framed(&target));
            let steps = plan(&source, &target);
            prop_assert_eq!(steps.len(), target.len() - 1);
            for ((&step, cursor), &token) in steps.iter().zip(Cursor::along(source.len(), &steps)).zip(&target[1..]) {
                let standings: Vec<Standing> = cursor.standings().collect();
                prop_assert_eq!(standings[cursor.next()], Standing::Ahead(0));
                prop_assert!(standings.iter().all(|standing| standing.class() < Standing::CLASSES));
                prop_assert!(cursor.facts().all(|fact| fact < Cursor::FACTS));
                match step {
                    Copy(place) => prop_assert!(source[place] == token && standings[place].prior().is_some()),
                    Write(written) => prop_assert_eq!(written, token),
                }
            }
        }
    }
}
