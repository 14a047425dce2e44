//! Fluency over ACEA's official folds, and how the shipped score answers to faults and repeats.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::habits::Habits;
use zhupi_domain::progress::Stage;
use zhupi_methods::essay::synthesis::Usage;
use zhupi_methods::learn::metrics::{accuracy, macro_f1, quadratic_kappa, ratio};

use crate::essay::Marker;
use crate::essay::corpus::{self, GradedEssay};
use crate::essay::fluency::{Recipe, SHIPPED};
use crate::essay::train::fluency::{Marked, fit, marked};
use crate::essay::train::lessons;
use crate::session::Session;

const FOLDS: usize = 5;
const RECIPES: [(&str, Recipe); 4] = [
    ("mean of the passages", Recipe { recurrent: false, dice: false, dropout_samples: 1 }),
    ("TextRCNN", Recipe { dice: false, dropout_samples: 1, ..SHIPPED }),
    ("TextRCNN + Dice", Recipe { dropout_samples: 1, ..SHIPPED }),
    ("shipped: TextRCNN + Dice + multi-sample dropout", SHIPPED),
];
/// One essay in this many is altered.
const ALTERED_STEP: usize = 30;

type Outcomes = Vec<(usize, usize)>;

/// Gives the longest essays the best grade, in the shares that the training essays have.
fn by_length(train: &[&Marked], test: &[&Marked]) -> Outcomes {
    let length = |marked: &Marked| marked.essay.text.chars().count();
    let mut grades: Vec<usize> = train.iter().map(|marked| marked.essay.language as usize).collect();
    grades.sort_unstable();
    let grade =
        |marked: &Marked| grades[train[1..].iter().filter(|other| length(other) < length(marked)).count()];
    test.iter().map(|marked| (grade(marked), marked.essay.language as usize)).collect()
}

pub fn eval(session: &Session, marker: &Marker, data: &Path) -> Result<()> {
    let essays = corpus::graded_essays(data)?;
    let texts: Vec<String> = essays.iter().map(|essay| essay.text.clone()).collect();
    let findings = marker.examine(&texts, &[], &session.counter(Stage::Encoding, texts.len()));
    let marked = marked(&marker.reader, &marker.rankers, &essays, &findings);
    let row = |name: &str, try_fold: &(dyn Fn(&[&Marked], &[&Marked]) -> Outcomes + Sync)| {
        let try_fold = |fold| {
            let (test, train): (Vec<_>, Vec<_>) = marked.iter().partition(|one| one.essay.fold == fold);
            try_fold(&train, &test)
        };
        let pairs: Outcomes = (0..FOLDS).flat_map(try_fold).collect();
        (name.to_owned(), vec![quadratic_kappa(&pairs), macro_f1(&pairs), accuracy(&pairs)])
    };
    let mut rows = vec![row("baseline: length alone", &by_length)];
    rows.extend(RECIPES.map(|(name, recipe)| {
        row(name, &|train, test| {
            let grader = fit(session, train, recipe);
            let grade =
                |one: &Marked| grader.assess(one.findings, &one.edits, &Habits::default()).grade as usize;
            test.iter().map(|one| (grade(one), one.essay.language as usize)).collect()
        })
    }));
    let title = format!("Fluency: ACEA language, {} essays, official folds, {}", essays.len(), marker.model);
    session.table(title, &["QWK", "macro F1", "accuracy"], rows);
    alterations(session, marker, data, &essays)
}

fn alterations(session: &Session, marker: &Marker, data: &Path, essays: &[GradedEssay]) -> Result<()> {
    let originals: Vec<String> =
        essays.iter().step_by(ALTERED_STEP).map(|essay| essay.text.clone()).collect();
    let scores = |alter: &dyn Fn(&str) -> String| -> Vec<f32> {
        let texts: Vec<String> = originals.iter().map(|text| alter(text)).collect();
        let findings = marker.examine(&texts, &[], &session.counter(Stage::Encoding, texts.len()));
        let marks =
            texts.iter().zip(&findings).map(|(text, found)| marker.marks(text, found, &Habits::default()));
        marks.map(|marks| marks.fluency.score).collect()
    };
    let before = scores(&str::to_owned);
    let row = |name: &str, alter: &dyn Fn(&str) -> String| {
        let changes: Vec<f32> =
            scores(alter).iter().zip(&before).map(|(after, before)| after - before).collect();
        let share =
            |sign: f32| ratio(changes.iter().filter(|&change| change * sign > 0.0).count(), changes.len());
        (
            name.to_owned(),
            vec![share(-1.0), share(1.0), f64::from(changes.iter().sum::<f32>()) / changes.len() as f64],
        )
    };
    let synthesiser = lessons::synthesiser([].iter(), &corpus::prose(data)?, &[]);
    let spoil = |text: &str| {
        let mut random = fastrand::Rng::with_seed(text.len() as u64);
        let spoil = |(at, sentence): (usize, &str)| match at % 3 {
            1 => synthesiser.spoil(sentence, Usage::Modern, &mut random).text,
            _ => sentence.to_owned(),
        };
        text.split_inclusive(['。', '\n']).enumerate().map(spoil).collect()
    };
    let repeat = |text: &str| format!("{text}\n{}", text.lines().max_by_key(|line| line.len()).unwrap_or(""));
    let rows =
        vec![row("faults in every third sentence", &spoil), row("the longest paragraph repeated", &repeat)];
    let title = format!("Fluency: the shipped score on {} altered essays", originals.len());
    session.table(title, &["share lowered", "share raised", "mean change"], rows);
    Ok(())
}
