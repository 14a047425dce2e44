//! What Zhupi has learned from one teacher's verdicts and grades.
//!
//! Her verdicts shift the log-odds of each type of fault and of each particular change, and her grades
//! move the cuts. Every fit starts from the model's own figures, so fitting again compounds nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::essay::Edit;
use crate::fault::FineFault;
use crate::fluency::FluencyGrade;

/// The fluency scores from which an essay is average, and excellent.
pub const GRADE_CUTS: [f32; 2] = [35.0, 65.0];

/// Ridge penalties. Two or three rejections silence one change; a whole type takes many more.
const TYPE_PENALTY: f32 = 4.0;
const CHANGE_PENALTY: f32 = 0.4;
const ROUNDS: usize = 200;
/// No suggestion counts as surer than this, or no number of rejections could silence it.
const SUREST: f32 = 0.98;
/// In points of the score: how far her grades scatter about a cut, and her cuts about the shipped ones.
const GRADE_SCATTER: f32 = 6.0;
const CUT_SCATTER: f32 = 6.0;

/// The default has learned nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    pub types: BTreeMap<FineFault, Leaning>,
    /// By what was written, then by its replacement.
    pub changes: BTreeMap<String, BTreeMap<String, Leaning>>,
    /// In place of [`GRADE_CUTS`].
    pub cuts: Option<[f32; 2]>,
    /// How many of her grades the cuts come from.
    pub grades: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Leaning {
    /// Added to the log-odds of a suggestion.
    pub shift: f32,
    pub accepted: usize,
    pub rejected: usize,
}

/// What she made of one suggestion.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub fine: FineFault,
    /// What was written and its replacement. `None` where she kept the fault and reworded its fix.
    pub change: Option<(String, String)>,
    /// The model's own, before any habit.
    pub confidence: f32,
    pub accepted: bool,
}

impl Habits {
    /// `grades` pairs the model's fluency scores with her grades.
    pub fn fit(lessons: &[Lesson], grades: &[(f32, FluencyGrade)]) -> Self {
        let mut odds: Vec<f32> = lessons.iter().map(|lesson| log_odds(lesson.confidence)).collect();
        let mut types = Groups::of(lessons, |lesson| Some(lesson.fine));
        let mut changes = Groups::of(lessons, |lesson| lesson.change.clone());
        for _ in 0..ROUNDS {
            changes.improve(lessons, &mut odds, CHANGE_PENALTY);
            types.improve(lessons, &mut odds, TYPE_PENALTY);
        }
        let mut habits = Self { types: types.leanings().collect(), grades: grades.len(), ..Self::default() };
        for ((written, replacement), leaning) in changes.leanings() {
            habits.changes.entry(written).or_default().insert(replacement, leaning);
        }
        if !grades.is_empty() {
            let average = cut(grades, FluencyGrade::Average, GRADE_CUTS[0]);
            habits.cuts = Some([average, cut(grades, FluencyGrade::Excellent, GRADE_CUTS[1]).max(average)]);
        }
        habits
    }

    /// The chance that she accepts `edit` of `text`.
    pub fn confidence(&self, text: &[char], edit: &Edit) -> f32 {
        shifted(edit.confidence, self.shift(text, edit))
    }

    /// The model's own confidence in an edit that carries what [`Self::confidence`] made of it.
    pub fn unadjusted(&self, text: &[char], edit: &Edit) -> f32 {
        match self.shift(text, edit) {
            0.0 => edit.confidence,
            shift => chance((edit.confidence / (1.0 - edit.confidence)).ln() - shift),
        }
    }

    pub fn grade(&self, score: f32) -> FluencyGrade {
        [FluencyGrade::Failing, FluencyGrade::Average, FluencyGrade::Excellent]
            [self.cuts.unwrap_or(GRADE_CUTS).iter().filter(|&&cut| score >= cut).count()]
    }

    fn shift(&self, text: &[char], edit: &Edit) -> f32 {
        let change = self.changes.get(&edit.written(text)).and_then(|known| known.get(&edit.replacement));
        self.types.get(&edit.fine).into_iter().chain(change).map(|leaning| leaning.shift).sum()
    }
}

/// The lessons that share each key, by their indices.
struct Groups<K>(BTreeMap<K, (Leaning, Vec<usize>)>);

impl<K: Ord> Groups<K> {
    fn of(lessons: &[Lesson], key: impl Fn(&Lesson) -> Option<K>) -> Self {
        let mut groups = BTreeMap::<K, (Leaning, Vec<usize>)>::new();
        for (index, lesson) in lessons.iter().enumerate() {
            if let Some(key) = key(lesson) {
                let (leaning, members) = groups.entry(key).or_default();
                *(if lesson.accepted { &mut leaning.accepted } else { &mut leaning.rejected }) += 1;
                members.push(index);
            }
        }
        Self(groups)
    }

    /// One step for each shift. A quarter bounds the logistic loss's curvature, so no step overshoots.
    fn improve(&mut self, lessons: &[Lesson], odds: &mut [f32], penalty: f32) {
        for (leaning, members) in self.0.values_mut() {
            let surprise = |&index: &usize| f32::from(lessons[index].accepted) - chance(odds[index]);
            let slope = members.iter().map(surprise).sum::<f32>() - penalty * leaning.shift;
            let step = slope / (members.len() as f32 / 4.0 + penalty);
            leaning.shift += step;
            members.iter().for_each(|&index| odds[index] += step);
        }
    }

    fn leanings(self) -> impl Iterator<Item = (K, Leaning)> {
        self.0.into_iter().map(|(key, (leaning, _))| (key, leaning))
    }
}

/// The whole score that best parts the grades from `lowest` up from those below.
fn cut(grades: &[(f32, FluencyGrade)], lowest: FluencyGrade, shipped: f32) -> f32 {
    let loss = |cut: f32| {
        let misfit = |&(score, grade): &(f32, FluencyGrade)| {
            let margin = if grade >= lowest { score - cut } else { cut - score };
            -chance(margin / GRADE_SCATTER).ln()
        };
        grades.iter().map(misfit).sum::<f32>() + ((cut - shipped) / CUT_SCATTER).powi(2) / 2.0
    };
    (0..=100u8).map(f32::from).min_by(|&a, &b| loss(a).total_cmp(&loss(b))).unwrap_or(shipped)
}

fn shifted(confidence: f32, shift: f32) -> f32 {
    if shift == 0.0 { confidence } else { chance(log_odds(confidence) + shift) }
}

fn log_odds(confidence: f32) -> f32 {
    let confidence = confidence.clamp(1.0 - SUREST, SUREST);
    (confidence / (1.0 - confidence)).ln()
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lessons(written: &str, replacement: &str, accepted: bool, count: usize) -> Vec<Lesson> {
        let change = Some((written.into(), replacement.into()));
        vec![Lesson { fine: FineFault::WrongCharacter, change, confidence: 0.85, accepted }; count]
    }

    fn edit(start: usize, replacement: &str, confidence: f32) -> Edit {
        Edit::new(start..start + 1, replacement.into(), FineFault::WrongCharacter, confidence)
    }

    #[test]
    fn a_few_rejections_silence_one_change_and_leave_the_others() {
        let habits =
            Habits::fit(&[lessons("的", "地", false, 3), lessons("以", "已", true, 3)].concat(), &[]);
        let text = ['的', '以', '在'];
        assert!(habits.confidence(&text, &edit(0, "地", 0.85)) < 0.4);
        assert!(habits.confidence(&text, &edit(1, "已", 0.85)) > 0.85);
        assert!(habits.confidence(&text, &edit(2, "再", 0.85)) > 0.8);
    }

    #[test]
    fn the_model_s_own_confidence_can_be_recovered() {
        let habits = Habits::fit(&lessons("的", "地", false, 2), &[]);
        let adjusted = habits.confidence(&['的'], &edit(0, "地", 0.9));
        assert!((habits.unadjusted(&['的'], &edit(0, "地", adjusted)) - 0.9).abs() < 1e-4);
    }

    #[test]
    fn cuts_move_towards_a_strict_teacher_s_grades() {
        let strict = |count| Habits::fit(&[], &vec![(70.0, FluencyGrade::Average); count]);
        assert_eq!(strict(0), Habits::default());
        assert_eq!(strict(1).grade(75.0), FluencyGrade::Excellent);
        assert_eq!(strict(12).grade(75.0), FluencyGrade::Average);
        assert_eq!(strict(12).grade(GRADE_CUTS[0] + 1.0), FluencyGrade::Average);
    }
}
