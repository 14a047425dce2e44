//! Classical test statistics.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::options::{self, OptionCount};
use super::statistics::{alpha, correlation, mean, reaches, top_weights, variance};
use super::{AnalysisSettings, DifficultyGrade, DiscriminationGrade};
use crate::exam::rounded;
use crate::score_sheet::{SheetQuestion, SheetStudent};

/// A question's mean counts everybody who has a mark for it. Whatever needs totals counts only the students
/// who have all their marks. A question that nobody has a mark for is left out of the totals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SheetStatistics {
    pub alpha: Option<f64>,
    pub questions: Vec<ItemStatistics>,
    pub expected: usize,
    pub present: usize,
    /// Of those present, the students who have a total.
    pub counted: usize,
    /// `null` while nobody has a total.
    pub totals: Option<TotalStatistics>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TotalStatistics {
    pub max: f64,
    pub mean: f64,
    pub median: f64,
    pub sd: Option<f64>,
    /// The standard error of measurement.
    pub sem: Option<f64>,
    pub highest: f64,
    pub lowest: f64,
    pub passed: usize,
    pub pass_rate: f64,
    pub difficulty: f64,
    pub difficulty_grade: DifficultyGrade,
    pub discrimination: Option<f64>,
    /// From the top.
    pub bands: Vec<ScoreBand>,
    /// Tenths of the full marks, from the bottom.
    pub tenths: Vec<ScoreBand>,
}

/// Totals from `from` up to, but not including, `below`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ScoreBand {
    pub from: Option<f64>,
    pub below: Option<f64>,
    pub count: usize,
    pub share: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct ItemStatistics {
    pub number: String,
    /// Mean mark ÷ full marks.
    pub difficulty: Option<f64>,
    /// (The upper group's mean − the lower group's) ÷ full marks.
    pub discrimination: Option<f64>,
    /// Pearson's r with the total of the other questions.
    pub item_rest_r: Option<f64>,
    pub item_total_r: Option<f64>,
    pub alpha_if_removed: Option<f64>,
    pub max: f64,
    /// No full marks were stated, so the highest mark stands for them.
    pub max_assumed: bool,
    pub marked: usize,
    pub mean: Option<f64>,
    pub sd: Option<f64>,
    pub difficulty_grade: Option<DifficultyGrade>,
    pub discrimination_grade: Option<DiscriminationGrade>,
    /// Empty unless the answers are choices.
    pub options: Vec<OptionCount>,
    /// The option that is probably right, if that is not the key.
    pub likelier_key: Option<String>,
}

/// The students who have a total.
pub(super) struct Counted<'a> {
    pub students: Vec<&'a SheetStudent>,
    pub totals: Vec<f64>,
    pub upper: Vec<f64>,
    pub lower: Vec<f64>,
}

impl Counted<'_> {
    fn marks(&self, question: usize) -> Vec<f64> {
        self.students.iter().filter_map(|student| student.marks[question]).collect()
    }

    /// The upper group's mean less the lower group's.
    fn gap(&self, values: &[f64]) -> Option<f64> {
        let weights = self.upper.iter().zip(&self.lower).map(|(upper, lower)| upper - lower);
        (values.len() > 1).then(|| weights.zip(values).map(|(weight, value)| weight * value).sum())
    }
}

impl SheetStatistics {
    pub fn of(questions: &[SheetQuestion], students: &[SheetStudent], settings: &AnalysisSettings) -> Self {
        let present: Vec<&SheetStudent> = students.iter().filter(|student| !student.absent).collect();
        let mut items: Vec<_> =
            questions.iter().enumerate().map(|(at, it)| alone(it, at, &present, settings)).collect();
        let scored: Vec<usize> = (0..items.len()).filter(|&at| items[at].difficulty.is_some()).collect();
        let total = |student: &SheetStudent| scored.iter().map(|&at| student.marks[at]).sum::<Option<f64>>();
        let with_total =
            present.iter().filter(|_| !scored.is_empty()).filter_map(|it| Some((*it, total(it)?)));
        let (complete, totals): (Vec<_>, Vec<f64>) = with_total.unzip();
        let negated: Vec<f64> = totals.iter().map(|total| -total).collect();
        let [upper, lower] = [&totals, &negated].map(|totals| top_weights(totals, settings.group_share));
        let counted = Counted { students: complete, totals, upper, lower };

        let variances: f64 = scored.iter().filter_map(|&at| variance(&counted.marks(at))).sum();
        for &at in &scored {
            let (item, marks) = (&mut items[at], counted.marks(at));
            let rest: Vec<f64> =
                counted.totals.iter().zip(&marks).map(|(total, mark)| total - mark).collect();
            item.discrimination = counted.gap(&marks).map(|gap| gap / unit(item.max) + 0.0);
            item.discrimination_grade = item.discrimination.map(|it| settings.grade_discrimination(it));
            item.item_rest_r = correlation(&marks, &rest);
            item.item_total_r = correlation(&marks, &counted.totals);
            item.alpha_if_removed =
                variance(&marks).and_then(|own| alpha(scored.len() - 1, variances - own, &rest));
            (item.options, item.likelier_key) = options::count(&questions[at], at, &present, &counted, &rest);
        }
        let alpha = alpha(scored.len(), variances, &counted.totals);
        let max = scored.iter().map(|&at| items[at].max).sum();
        Self {
            alpha,
            questions: items,
            expected: students.len(),
            present: present.len(),
            counted: counted.totals.len(),
            totals: TotalStatistics::of(&counted, rounded(max), alpha, settings),
        }
    }

    /// How many marks are still to be given.
    pub fn unmarked(&self) -> usize {
        self.questions.iter().map(|item| self.present - item.marked).sum()
    }
}

/// Where everybody has 0 and no full marks are known, any full marks give a rate of 0.
fn unit(max: f64) -> f64 {
    if max > 0.0 { max } else { 1.0 }
}

fn alone(
    question: &SheetQuestion,
    at: usize,
    present: &[&SheetStudent],
    settings: &AnalysisSettings,
) -> ItemStatistics {
    let marks: Vec<f64> = present.iter().filter_map(|student| student.marks[at]).collect();
    let max = question.max.unwrap_or_else(|| marks.iter().copied().fold(0.0, f64::max));
    let difficulty = mean(&marks).filter(|_| question.max != Some(0.0)).map(|mean| mean / unit(max));
    ItemStatistics {
        number: question.number.clone(),
        difficulty,
        max,
        max_assumed: question.max.is_none(),
        marked: marks.len(),
        mean: mean(&marks),
        sd: variance(&marks).map(f64::sqrt),
        difficulty_grade: difficulty.map(|difficulty| settings.grade_difficulty(difficulty)),
        ..ItemStatistics::default()
    }
}

impl TotalStatistics {
    fn of(counted: &Counted, max: f64, alpha: Option<f64>, settings: &AnalysisSettings) -> Option<Self> {
        let mut totals = counted.totals.clone();
        totals.sort_by(f64::total_cmp);
        let (mean, sd, count) = (mean(&totals)?, variance(&totals).map(f64::sqrt), totals.len());
        let band = |from: Option<f64>, below: Option<f64>| {
            let [from, below] = [from, below].map(|share| share.map(|share| rounded(share * max)));
            let within = |total: &&f64| {
                from.is_none_or(|it| reaches(**total, it)) && below.is_none_or(|it| !reaches(**total, it))
            };
            let within = totals.iter().filter(within).count();
            ScoreBand { from, below, count: within, share: within as f64 / count as f64 }
        };
        let bands = |starts: &[f64]| -> Vec<ScoreBand> {
            let edges: Vec<_> =
                [None].into_iter().chain(starts.iter().copied().map(Some)).chain([None]).collect();
            edges.windows(2).map(|pair| band(pair[1], pair[0])).collect()
        };
        let tenths: Vec<f64> = (1..10).rev().map(|tenth| f64::from(tenth) / 10.0).collect();
        let passed = band(Some(settings.pass), None);
        Some(Self {
            max,
            mean,
            median: rounded(totals[(count - 1) / 2].midpoint(totals[count / 2])),
            sd,
            sem: sd.zip(alpha).map(|(sd, alpha)| sd * (1.0 - alpha).max(0.0).sqrt()),
            highest: rounded(totals[count - 1]),
            lowest: rounded(totals[0]),
            passed: passed.count,
            pass_rate: passed.share,
            difficulty: mean / unit(max),
            difficulty_grade: settings.grade_difficulty(mean / unit(max)),
            discrimination: counted.gap(&counted.totals).map(|gap| gap / unit(max)),
            bands: bands(&settings.bands),
            tenths: bands(&tenths).into_iter().rev().collect(),
        })
    }
}

impl ScoreBand {
    /// `≥ 90`, `80–90` or `< 60`.
    pub fn label(&self) -> String {
        match (self.from, self.below) {
            (Some(from), Some(below)) => format!("{from}–{below}"),
            (Some(from), None) => format!("≥ {from}"),
            (None, below) => format!("< {}", below.unwrap_or_default()),
        }
    }
}
