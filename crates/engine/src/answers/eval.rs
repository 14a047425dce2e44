//! Measures the scorer beside the paper's three scores and a count of words. No question that is
//! measured has been trained on.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::analysis::correlation;
use zhupi_domain::answers::{AnswerSuggestion, Coverage, QuestionToMark, adapt};
use zhupi_domain::labels::Language;
use zhupi_domain::progress::Stage;
use zhupi_methods::answers::fitting::{AGREEMENT, classify};
use zhupi_methods::answers::marking::{group, mark_by_rules, task};
use zhupi_methods::answers::paper::{TextScores, distinct_words, text_scores};
use zhupi_methods::answers::scorer::Scorer;
use zhupi_methods::answers::suggestion::suggest;
use zhupi_methods::answers::tagger::Tagger;
use zhupi_methods::learn::metrics::{accuracy, macro_f1, ratio};
use zhupi_methods::stable_hash;

use super::corpus::{Marked, Question};
use super::observed::{Observed, observe_sets};
use super::train::{SOURCES, lessons};
use super::written::KINDS;
use super::{eval_lesk, load_scorer};
use crate::session::Session;

const FOLDS: usize = 5;
/// The sets that are trained on and have no test split of their own questions.
const FOLDED: [&str; 3] = ["mohler", "zh-ads", "commonlit"];
const MARKED_FIRST: usize = 10;
const DRAWS: u64 = 5;
/// Lesk against a long passage is slow, so only this many answers to each of CommonLit's are given its scores.
const LESK_SAMPLE: usize = 25;
/// An answer is well below another if it gets this much less of full marks.
const WELL_BELOW: f32 = 0.25;

/// A question with a suggestion for each of its answers.
type Suggested<'a> = (&'a Question, Vec<AnswerSuggestion>);

/// Pearson's r, which is not a number where either side does not vary.
pub fn pearson(pairs: impl Iterator<Item = (f32, f32)>) -> f64 {
    let (left, right): (Vec<f64>, Vec<f64>) = pairs.map(|(a, b)| (f64::from(a), f64::from(b))).unzip();
    correlation(&left, &right).unwrap_or(f64::NAN)
}

fn is_real(marked: &Marked) -> bool {
    marked.split != "made"
}

/// Takes the same way as `zhupi score`.
fn suggestions(scorer: &Scorer, Observed { question, seen }: &Observed) -> Vec<AnswerSuggestion> {
    let to_mark = QuestionToMark {
        text: question.text.clone(),
        references: vec![question.reference.clone()],
        answers: question.answers.iter().map(|marked| marked.answer.clone()).collect(),
        ..QuestionToMark::default()
    };
    let Some(task) = task(&to_mark) else { return mark_by_rules(&to_mark) };
    let mut all: Vec<_> =
        seen.iter().map(|seen| suggest(scorer, &to_mark, question.language, task, &[seen])).collect();
    group(&to_mark.answers, &mut all);
    all
}

pub fn eval(session: &Session, data: &Path) -> Result<()> {
    let sets = [&SOURCES.map(|source| source.0)[..], &["story-recall", "apart", "apart retellings"]].concat();
    let observed = observe_sets(session, data, &sets)?;
    let fold = |at: usize| FOLDED.contains(&observed[at].question.set).then_some(at % FOLDS);
    let advance = session.counter(Stage::Fitting, FOLDS);
    let fit = |left_out: usize| {
        let kept = (0..observed.len()).filter(|&at| fold(at) != Some(left_out));
        let scorer = Scorer::fit(&lessons(kept.map(|at| &observed[at])));
        advance(1);
        scorer
    };
    let (by_fold, shipped) = (Vec::from_iter((0..FOLDS).map(fit)), load_scorer(session)?.0);
    let of_set = |set: &str| -> Vec<Suggested> {
        let is_tested =
            |own: &Question| own.set == set && (set != "scientsbank" || own.answers[0].split != "train");
        let tested = observed.iter().enumerate().filter(|(_, own)| is_tested(&own.question));
        tested
            .map(|(at, own)| {
                (&own.question, suggestions(fold(at).map_or(&shipped, |fold| &by_fold[fold]), own))
            })
            .collect()
    };
    let public =
        ["mohler", "zh-ads", "commonlit", "story-recall", "scientsbank"].map(|set| (set, of_set(set)));
    after_marks(session, &public[..2]);
    three_ways(session, &observed, &public[4].1);
    for (title, set) in [("answers", "apart"), ("retellings", "apart retellings")] {
        hard_negatives(session, title, &of_set(set));
    }
    confidence(session, &public[..2]);
    let tagger = eval_lesk::tagger(session, data)?;
    correlations(session, &tagger, &public);
    eval_lesk::lesk(session, data)
}

fn real<'a>(
    (question, suggestions): &'a Suggested,
) -> impl Iterator<Item = (&'a Marked, &'a AnswerSuggestion)> {
    question.answers.iter().zip(suggestions).filter(|(marked, _)| is_real(marked))
}

fn correlations(session: &Session, tagger: &Tagger, sets: &[(&str, Vec<Suggested>)]) {
    let advance = session.counter(Stage::Marking, sets.iter().map(|set| set.1.len()).sum());
    let row = |(set, questions): &(&str, Vec<Suggested>)| {
        let answers: Vec<_> = questions.iter().flat_map(real).collect();
        let most = if *set == "commonlit" { LESK_SAMPLE } else { usize::MAX };
        let scored = questions.iter().flat_map(|own| {
            advance(1);
            let (texts, marks): (Vec<&str>, Vec<f32>) =
                real(own).take(most).map(|own| (own.0.answer.as_str(), own.0.score)).unzip();
            text_scores(tagger, &own.0.reference, &texts).into_iter().zip(marks)
        });
        let scored: Vec<(TextScores, f32)> = scored.collect();
        let paper =
            |pick: fn(&TextScores) -> f32| pearson(scored.iter().map(|(own, mark)| (pick(own), *mark)));
        let values = vec![
            answers.len() as f64,
            pearson(answers.iter().map(|(marked, own)| (own.share, marked.score))),
            pearson(answers.iter().map(|(marked, _)| (distinct_words(&marked.answer) as f32, marked.score))),
            scored.len() as f64,
            paper(|own| own.sum),
            paper(|own| own.mean),
            paper(|own| own.mean_by_distinct),
        ];
        ((*set).to_owned(), values)
    };
    let columns = ["answers", "Zhupi", "distinct words", "paper: answers", "sum", "mean", "mean × distinct"];
    session.table(
        "Pearson r with people's marks, on unseen questions",
        &columns,
        sets.iter().map(row).collect(),
    );
}

/// The marked answers are drawn at random, and are not among those measured.
fn after_marks(session: &Session, sets: &[(&str, Vec<Suggested>)]) {
    let row = |(set, questions): &(&str, Vec<Suggested>)| {
        let mut rest: Vec<[f32; 4]> = Vec::new();
        for (own, draw) in questions.iter().flat_map(|own| (0..DRAWS).map(move |draw| (own, draw))) {
            let mut answers: Vec<_> = real(own).collect();
            fastrand::Rng::with_seed(stable_hash(&own.0.id) ^ draw).shuffle(&mut answers);
            let given = answers
                .iter()
                .enumerate()
                .map(|(at, (marked, own))| (*own, (at < MARKED_FIRST).then_some(marked.score)));
            let given: Vec<_> = given.collect();
            let her_mean = given.iter().filter_map(|own| own.1).sum::<f32>() / MARKED_FIRST as f32;
            let unmarked = answers.iter().zip(adapt(&given)).skip(MARKED_FIRST);
            rest.extend(
                unmarked.map(|((marked, own), adapted)| [marked.score, adapted.share, own.share, her_mean]),
            );
        }
        let figures = (1..4).map(|column| pearson(rest.iter().map(|own| (own[0], own[column]))));
        ((*set).to_owned(), figures.collect())
    };
    let title = format!("Pearson r after {MARKED_FIRST} marked answers a question, on the rest");
    session.table(title, &["adapted", "not adapted", "mean of the marked"], sets.iter().map(row).collect());
}

fn three_ways(session: &Session, observed: &[Observed], tested: &[Suggested]) {
    const LABELS: [&str; 3] = ["correct", "contradictory", "incorrect"];
    let split = |name: &str| -> Vec<_> {
        let all = observed
            .iter()
            .filter(|own| own.question.set == "scientsbank")
            .flat_map(|own| own.question.answers.iter().zip(&own.seen));
        let own = all.filter(|(marked, seen)| marked.split == name && (name != "train" || !seen.is_empty));
        own.filter_map(|(marked, seen)| Some((seen, LABELS.iter().position(|label| *label == marked.label)?)))
            .collect()
    };
    let (unseen, truth): (Vec<_>, Vec<usize>) = split("unseen_questions").into_iter().unzip();
    let as_shown = tested.iter().flat_map(real).map(|(_, own)| match own.share {
        0.65.. => 0,
        _ if own.points.iter().any(|point| point.coverage == Coverage::Contradicted) => 1,
        _ => 2,
    });
    let row = |name: &str, guesses: Vec<usize>| {
        let pairs: Vec<_> = guesses.into_iter().zip(truth.iter().copied()).collect();
        (name.to_owned(), vec![accuracy(&pairs), macro_f1(&pairs)])
    };
    let rows = vec![
        row("a three-way head on the scorer's inputs", classify(&split("train"), LABELS.len(), &unseen)),
        row("read off the suggestions", as_shown.collect()),
        row("always incorrect", vec![2; truth.len()]),
    ];
    session.table("SciEntsBank, unseen questions, three ways", &["accuracy", "macro F1"], rows);
}

fn hard_negatives(session: &Session, title: &str, questions: &[Suggested]) {
    let row = |language: Language, kind: &str| {
        let own =
            questions.iter().filter(|own| own.0.language == language).flat_map(|(question, suggestions)| {
                let of_kind = question.answers.iter().zip(suggestions).filter(|own| own.0.label == kind);
                // Each question's first answer is the right one in other words.
                of_kind.map(|own| (own.1.share, suggestions[0].share))
            });
        let own: Vec<(f32, f32)> = own.collect();
        let below = own.iter().filter(|(share, right)| share + WELL_BELOW <= *right).count();
        let mean = own.iter().map(|own| f64::from(own.0)).sum::<f64>() / own.len() as f64;
        (!own.is_empty())
            .then(|| (format!("{language:?}: {kind}"), vec![own.len() as f64, mean, ratio(below, own.len())]))
    };
    let rows = [Language::Zh, Language::En].map(|language| KINDS.map(|kind| row(language, kind.1)));
    let title = format!("Model-written {title} that were kept apart");
    let columns = ["answers", "mean share", &format!("{WELL_BELOW} or more below the right one")];
    session.table(title, &columns, rows.into_iter().flatten().flatten().collect());
}

/// Whether the least certain are the ones to look at first, and whether a group deserves one mark.
fn confidence(session: &Session, sets: &[(&str, Vec<Suggested>)]) {
    let row = |(set, questions): &(&str, Vec<Suggested>)| {
        let mut all: Vec<_> = questions.iter().flat_map(real).collect();
        all.sort_by(|a, b| a.1.confidence.total_cmp(&b.1.confidence));
        let agreeing = |part: &[(&Marked, &AnswerSuggestion)]| {
            ratio(
                part.iter().filter(|(marked, own)| (marked.score - own.share).abs() <= AGREEMENT).count(),
                part.len(),
            )
        };
        let joined = questions.iter().flat_map(|own| {
            let followers = real(own).enumerate().filter(|(at, (_, suggestion))| suggestion.group != *at);
            followers
                .map(|(_, (marked, suggestion))| (marked.score - own.0.answers[suggestion.group].score).abs())
        });
        let (joined, third): (Vec<f32>, _) = (joined.collect(), all.len() / 3);
        let alike = ratio(joined.iter().filter(|&&gap| gap <= AGREEMENT + 1e-4).count(), joined.len());
        (
            (*set).to_owned(),
            vec![agreeing(&all[..third]), agreeing(&all[2 * third..]), ratio(joined.len(), all.len()), alike],
        )
    };
    let columns = [
        "least certain third",
        "most certain third",
        "answers that join a group",
        "those marked like its first",
    ];
    session.table("Within a fifth of full marks of people's", &columns, sets.iter().map(row).collect());
}
