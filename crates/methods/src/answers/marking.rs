//! From questions to suggestions.

use std::collections::HashMap;

use zhupi_domain::Result;
use zhupi_domain::answers::{AnswerSuggestion, Coverage, MarkedBy, PointEvidence, QuestionToMark};
use zhupi_domain::labels::Language;

use super::alignment::{largest, ramp, weighted};
use super::likeness::groups;
use super::observation::{Item, Observation, observe};
use super::reading::Reader;
use super::scorer::{Judged, Scorer, Task};
use super::spoken::Respelt;
use super::wordnet::other_names;

/// Answers read at a time. It bounds memory, whatever the size of the class.
const BATCH: usize = 96;

pub struct Marker<'a> {
    pub reader: &'a dyn Reader,
    pub scorer: &'a Scorer,
    /// What suggestions name as their model.
    pub model: &'a dyn Fn(Language, Task) -> String,
}

/// `None` where the question needs no model.
pub fn task(question: &QuestionToMark) -> Option<Task> {
    match question.marked_by()? {
        MarkedBy::Content => Some(Task::Answer),
        MarkedBy::Retelling if question.asks_to_retell() => Some(Task::Retelling),
        MarkedBy::Retelling => Some(Task::Summary),
        MarkedBy::Key | MarkedBy::Meaning => None,
    }
}

pub fn mark_by_rules(question: &QuestionToMark) -> Vec<AnswerSuggestion> {
    let synonyms = |term: &str| if question.admits_synonyms() { other_names(term) } else { Vec::new() };
    question.mark_with_synonyms(&synonyms).unwrap_or_default()
}

/// What a question's answers are compared with: its rubric points, or else its references.
fn standards(question: &QuestionToMark) -> Vec<&str> {
    let points = question.points.iter().map(|point| point.text.as_str());
    points.chain(question.given_references().map(String::as_str)).collect()
}

/// How many of them earn marks. Beside a rubric, a reference only shows which answers repeat it.
fn judged_standards(question: &QuestionToMark) -> usize {
    if question.points.is_empty() { question.given_references().count() } else { question.points.len() }
}

impl Marker<'_> {
    /// Gives `each` question's suggestions, in order. `advance` hears how many answers have been read.
    pub fn mark(
        &self,
        questions: &[QuestionToMark],
        advance: &dyn Fn(usize),
        mut each: impl FnMut(usize, Vec<AnswerSuggestion>),
    ) -> Result<()> {
        // Small questions are read together, so that the encoders' batches are full.
        let mut first = 0;
        while first < questions.len() {
            let mut room = BATCH;
            let fits = |question: &&QuestionToMark| {
                room.checked_sub(question.answers.len()).inspect(|left| room = *left).is_some()
            };
            let together =
                &questions[first..first + questions[first..].iter().take_while(fits).count().max(1)];
            let (read, respelt): (Vec<_>, Vec<_>) = together.iter().map(Respelt::of).unzip();
            for (at, suggestions) in self.mark_together(&read, advance)?.into_iter().enumerate() {
                each(first + at, respelt[at].as_heard(suggestions));
            }
            first += together.len();
        }
        Ok(())
    }

    fn mark_together(
        &self,
        questions: &[QuestionToMark],
        advance: &dyn Fn(usize),
    ) -> Result<Vec<Vec<AnswerSuggestion>>> {
        let tasks: Vec<Option<Task>> = questions.iter().map(task).collect();
        let by_rules = |(question, task): (_, &Option<Task>)| {
            if task.is_none() { mark_by_rules(question) } else { Vec::new() }
        };
        let mut all: Vec<Vec<AnswerSuggestion>> = questions.iter().zip(&tasks).map(by_rules).collect();
        advance(all.iter().map(Vec::len).sum());
        for language in [Language::Zh, Language::En] {
            let own = (0..questions.len()).filter_map(|at| Some((at, tasks[at]?)));
            let own: Vec<(usize, Task)> =
                own.filter(|&(at, _)| questions[at].language() == language).collect();
            let most = own.iter().map(|&(at, _)| questions[at].answers.len()).max().unwrap_or(0);
            for start in (0..most).step_by(BATCH) {
                let answers =
                    |at: usize| questions[at].answers.chunks(BATCH).nth(start / BATCH).unwrap_or_default();
                let items = own.iter().flat_map(|&(at, task)| {
                    let (question, answers) = (&questions[at], answers(at));
                    let item = move |(place, reference)| Item {
                        question: &question.text,
                        reference,
                        answers,
                        infers: task == Task::Answer && place < judged_standards(question),
                    };
                    standards(question).into_iter().enumerate().map(item)
                });
                let mut observed = observe(self.reader, language, &items.collect::<Vec<_>>())?.into_iter();
                for &(at, task) in &own {
                    let mut by_standard: Vec<Vec<Observation>> =
                        observed.by_ref().take(standards(&questions[at]).len()).collect();
                    if questions[at].spoken {
                        by_standard.iter_mut().flatten().for_each(Observation::overlook_commas);
                    }
                    for answer in 0..answers(at).len() {
                        let seen: Vec<&Observation> = by_standard.iter().map(|own| &own[answer]).collect();
                        let mut suggestion = suggest(self.scorer, &questions[at], language, task, &seen);
                        suggestion.model = (self.model)(language, task);
                        all[at].push(suggestion);
                    }
                    advance(answers(at).len());
                }
            }
            own.iter().for_each(|&(at, _)| group(&questions[at].answers, &mut all[at]));
        }
        Ok(all)
    }
}

/// Answers that read alike but were scored far apart are not safe to mark at once.
pub fn group(answers: &[String], suggestions: &mut [AnswerSuggestion]) {
    let mut firsts = HashMap::<usize, Vec<(usize, f32)>>::new();
    for (at, (suggestion, alike)) in suggestions.iter_mut().zip(groups(answers)).enumerate() {
        let leaders = firsts.entry(alike).or_default();
        let leader = leaders.iter().find(|leader| (leader.1 - suggestion.share).abs() < 0.25);
        suggestion.group = leader.map_or(at, |leader| leader.0);
        if suggestion.group == at {
            leaders.push((at, suggestion.share));
        }
    }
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
        // The model answer earns every point, however they are worded.
        let is_model = seen[rubric..].iter().any(|observation| observation.is_verbatim);
        // A point that is shown as covered or missed earns all or nothing, as when the teacher ticks it.
        let earned = judged.iter().map(|own| match Coverage::of(ramp(own.share, 0.2, 0.75)) {
            _ if is_model => 1.0,
            Coverage::Covered => 1.0,
            Coverage::Partly => 0.5,
            Coverage::Missed | Coverage::Contradicted => 0.0,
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
    let marks = || question.points.iter().map(|point| point.marks as f32);
    // With more points than marks, any of them will do.
    let offered: f32 = marks().map(|marks| marks.max(0.0)).sum();
    let full = question.full_marks.map_or(offered, |full| offered.min(full as f32));
    let share = marks().zip(earned).map(|(marks, earned)| marks * earned).sum::<f32>() / full.max(1e-6);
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
    let confidence = weighted(judged.iter().map(|own| own.confidence), marks().map(f32::abs));
    (Judged { share: share.clamp(0.0, 1.0), confidence }, points.collect())
}
