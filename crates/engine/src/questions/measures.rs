//! What both evaluations print: the shipped model's figures, and the papers' plain classifiers.

use zhupi_domain::Result;
use zhupi_domain::labels::LabelledQuestion;
use zhupi_methods::learn::linear::{Linear, Loss, class_weighted};
use zhupi_methods::learn::metrics::{accuracy, calibration_error, weighted_f1};
use zhupi_methods::learn::neighbours;
use zhupi_methods::learn::vector::{Features, argmax};
use zhupi_methods::question::head::Example;

use super::Aspect;
use super::heads::{examples, outcomes};
use super::label::load_heads;
use super::reader::Reader;

const NEIGHBOURS: usize = 15;

/// Pairs of (predicted, true) classes.
pub type Outcomes = Vec<(usize, usize)>;

/// Class-weighted as in the paper.
pub fn linear_outcomes(
    train: &[Example],
    test: &[Example],
    classes: usize,
    width: usize,
    loss: Loss,
    pull: f32,
) -> Outcomes {
    let model = Linear::zeros(classes, width).fit(&class_weighted(train, classes, 1.0), loss, pull);
    test.iter().map(|&(features, class)| (argmax(&model.scores(features)), class)).collect()
}

pub fn neighbour_outcomes(train: &[Example], test: &[Example], width: usize) -> Outcomes {
    let queries: Vec<&Features> = test.iter().map(|example| example.0).collect();
    neighbours::classify(train, &queries, width, NEIGHBOURS)
        .into_iter()
        .zip(test.iter().map(|example| example.1))
        .collect()
}

/// With a row for each aspect. `tested` opens the title.
pub fn shipped_table(
    reader: &Reader,
    tested: &str,
    questions: &[LabelledQuestion],
    aspects: &[Aspect],
) -> Result<()> {
    let (heads, _) = load_heads(reader.session, reader.language)?;
    let features = reader.features(&reader.read(questions), &heads.weighing);
    let row = |&aspect: &Aspect| {
        let (head, examples) =
            (&heads.heads[aspect as usize], examples(questions, &features, aspect, |_| true));
        let pairs = outcomes(head, &examples);
        let sureness = examples
            .iter()
            .zip(&pairs)
            .map(|(example, pair)| (head.probabilities(example.0)[pair.0], pair.0 == pair.1));
        let calibration = calibration_error(&sureness.collect::<Vec<_>>());
        (aspect.name().to_owned(), vec![weighted_f1(&pairs), accuracy(&pairs), calibration])
    };
    let columns = ["weighted F1", "accuracy", "calibration error"];
    reader.session.table(format!("{tested}: the shipped model"), &columns, aspects.iter().map(row).collect());
    Ok(())
}
