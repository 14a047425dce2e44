//! From what was observed of one answer to its share, its confidence and its evidence.

use zhupi_domain::answers::{AnswerSuggestion, Coverage, MarkedBy, PointEvidence, QuestionToMark};
use zhupi_domain::labels::Language;

use super::observation::Observation;
use super::scorer::{Judged, Scorer, Task};
use super::shares::{largest, ramp, weighted};

/// What a question's answers are compared with: its rubric points, or else its references.
pub(super) fn standards(question: &QuestionToMark) -> Vec<&str> {
    let points = question.points.iter().map(|point| point.text.as_str());
    points.chain(question.given_references().map(String::as_str)).collect()
}

/// How many of them earn marks. Beside a rubric, a reference only shows which answers repeat it.
pub(super) fn judged_standards(question: &QuestionToMark) -> usize {
    if question.points.is_empty() { question.given_references().count() } else { question.points.len() }
}

/// One answer's suggestion, without its model and group, from an observation for each of the question's standards.
pub fn suggest(
    scorer: &Scorer,
    question: &QuestionToMark,
    language: Language,
    task: Task,
    seen: &[&Observation],
) -> AnswerSuggestion {
    let judged = seen.iter().take(judged_standards(question));
    let judged: Vec<Judged> = judged.map(|observation| scorer.judge(language, task, observation)).collect();
    let rubric = question.points.len();
    let (Judged { share, confidence }, points) = if rubric == 0 {
        let best = (0..seen.len()).max_by(|&a, &b| judged[a].share.total_cmp(&judged[b].share)).unwrap_or(0);
        (judged[best], reference_points(standards(question)[best], seen[best], judged[best].share))
    } else {
        // The model answer earns every point and no deduction, however they are worded.
        let is_model = seen[rubric..].iter().any(|observation| observation.is_verbatim);
        // A point that is shown as covered or missed earns all or nothing, as when the teacher ticks it.
        let earned = judged.iter().zip(&question.points).map(|(own, point)| {
            match Coverage::of(ramp(own.share, 0.2, 0.75)) {
                _ if is_model => f32::from(point.marks >= 0.0),
                Coverage::Covered => 1.0,
                Coverage::Partly => 0.5,
                Coverage::Missed | Coverage::Contradicted => 0.0,
            }
        });
        by_rubric(question, &earned.collect::<Vec<_>>(), &judged, seen)
    };
    let mean = |at: usize| seen.iter().map(|own| i32::from(own.vector[at])).sum::<i32>() / seen.len() as i32;
    AnswerSuggestion {
        share,
        confidence,
        marked_by: if task == Task::Answer { MarkedBy::Content } else { MarkedBy::Retelling },
        model: String::new(),
        points,
        group: 0,
        // A blank teaches nothing about other answers, and no mark on them makes it worth more.
        vector: (0..seen[0].vector.len()).filter(|_| !seen[0].is_empty).map(|at| mean(at) as i8).collect(),
    }
}

fn reference_points(reference: &str, seen: &Observation, share: f32) -> Vec<PointEvidence> {
    let characters: Vec<char> = reference.chars().collect();
    let best = largest(seen.points.iter().map(|point| point.covered));
    let points = seen.points.iter().map(|point| {
        let text = String::from_iter(&characters[point.span.clone()]);
        let coverage = match point.coverage(share) {
            // Whatever the answer earned, it earned on some point.
            Coverage::Missed if point.covered >= best => Coverage::of(share.min(0.5)),
            coverage => coverage,
        };
        let spans = if coverage == Coverage::Missed { Vec::new() } else { point.evidence.clone() };
        PointEvidence {
            text: text.trim_end_matches([',', '，', ';', '；', '.', '。']).to_owned(),
            coverage,
            spans,
        }
    });
    points.collect()
}

fn by_rubric(
    question: &QuestionToMark,
    earned: &[f32],
    judged: &[Judged],
    seen: &[&Observation],
) -> (Judged, Vec<PointEvidence>) {
    let points = question.points.iter().zip(earned).zip(seen).map(|((point, &earned), seen)| {
        let is_contradicted = seen.points.iter().any(|part| part.coverage(earned) == Coverage::Contradicted);
        let coverage = if is_contradicted { Coverage::Contradicted } else { Coverage::of(earned) };
        let mut spans: Vec<_> = seen
            .points
            .iter()
            .filter(|_| coverage != Coverage::Missed)
            .flat_map(|part| part.evidence.clone())
            .collect();
        spans.sort_by_key(|span| span.start);
        spans.dedup();
        PointEvidence { text: point.text.clone(), coverage, spans }
    });
    let confidence = weighted(
        judged.iter().map(|own| own.confidence),
        question.points.iter().map(|point| point.marks.abs() as f32),
    );
    // A blank makes none of the mistakes that a rubric deducts for, but earns nothing.
    let share = if seen.iter().all(|own| own.is_empty) { 0.0 } else { rubric_share(question, earned) };
    (Judged { share, confidence }, points.collect())
}

/// As when the teacher ticks items: marks count up from zero if any point adds, and otherwise down from full marks.
fn rubric_share(question: &QuestionToMark, earned: &[f32]) -> f32 {
    let marks = || question.points.iter().map(|point| point.marks as f32);
    let full_marks = question.full_marks.map(|full| full as f32);
    let offered: f32 = marks().map(|marks| marks.max(0.0)).sum();
    let (start, full) = if marks().any(|marks| marks < 0.0) && offered == 0.0 {
        (1.0, full_marks.unwrap_or(-marks().sum::<f32>()))
    } else {
        // With more points than marks, any of them will do.
        (0.0, full_marks.map_or(offered, |full| offered.min(full)))
    };
    let total: f32 = marks().zip(earned).map(|(marks, earned)| marks * earned).sum();
    (start + total / full.max(1e-6)).clamp(0.0, 1.0)
}
