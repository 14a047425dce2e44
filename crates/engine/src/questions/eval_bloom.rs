//! The paper's table of weightings and classifiers, and our models beside it.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::engine::Device;
use zhupi_domain::labels::{LabelledQuestion, Language, SeedBanks};
use zhupi_methods::learn::linear::{Linear, Loss, class_weighted};
use zhupi_methods::learn::metrics::{accuracy, calibration_error, weighted_f1};
use zhupi_methods::learn::neighbours;
use zhupi_methods::learn::vector::{Features, Scaler, argmax};
use zhupi_methods::question::head::Example;
use zhupi_methods::question::terms::BUCKETS;
use zhupi_methods::question::weights::Scheme;

use super::Aspect;
use super::corpus::{self, fold, is_held_out};
use super::heads::{examples, outcomes};
use super::label::load_heads;
use super::reader::{Reader, Reading, Weighing};
use super::train::{adapt, fit_head};
use crate::session::Session;

const SCHEMES: [(Scheme, &str); 4] = [
    (Scheme::Plain, "plain"),
    (Scheme::TfIdf, "TF-IDF"),
    (Scheme::TfposIdf, "TFPOS-IDF"),
    (Scheme::CstfposIdf, "CSTFPOS-IDF"),
];
const NEIGHBOURS: usize = 15;
const FOLDS: u64 = 5;

type Outcomes = Vec<(usize, usize)>;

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

/// The shipped model's weighted F1, accuracy and calibration error, a row for each aspect.
pub fn shipped_rows(
    reader: &Reader,
    questions: &[LabelledQuestion],
    aspects: &[Aspect],
) -> Result<Vec<(String, Vec<f64>)>> {
    let (heads, _) = load_heads(reader.session, reader.language)?;
    let features = reader.features(&reader.read(questions), reader.adapter()?.as_ref(), &heads.weighing);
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
    Ok(aspects.iter().map(row).collect())
}

pub const SHIPPED_COLUMNS: [&str; 3] = ["weighted F1", "accuracy", "calibration error"];

/// A question's frozen vectors under each scheme, and the features of our heads, for both Bloom dimensions.
struct Frozen {
    pooled: Vec<[Vec<Vec<f32>>; 2]>,
    features: Vec<[Features; 3]>,
}

impl Frozen {
    fn new(reader: &Reader, readings: &[Reading], weighing: &Weighing) -> Self {
        let advance = reader.session.counter(zhupi_domain::progress::Stage::Encoding, readings.len());
        let both = reader.encode(readings, None, &advance, |encoded| {
            let pool = |aspect, scheme| {
                encoded.pooled(&weighing.word_weights(&encoded.reading.wording, aspect, scheme))
            };
            let pooled = [Aspect::Cognitive, Aspect::Knowledge]
                .map(|aspect| SCHEMES.map(|scheme| pool(aspect, scheme.0)).into());
            (pooled, Aspect::ALL.map(|aspect| weighing.features(&encoded, aspect)))
        });
        let (pooled, features) = both.into_iter().unzip();
        Self { pooled, features }
    }

    /// Rows of outcomes by kNN, SVM and logistic regression: one for each scheme, then TF-IDF terms alone.
    fn compare(
        &self,
        questions: &[LabelledQuestion],
        aspect: Aspect,
        is_test: &dyn Fn(usize) -> bool,
    ) -> Vec<[Outcomes; 3]> {
        let classify = |views: Vec<Features>, width: usize, pull: f32| {
            let part = |tested: bool| -> Vec<Example> {
                let rows = (0..views.len()).filter(|&at| is_test(at) == tested);
                rows.filter_map(|at| Some((&views[at], aspect.label(&questions[at])?))).collect()
            };
            let (train, test) = (part(false), part(true));
            let linear = |loss, pull| linear_outcomes(&train, &test, aspect.classes(), width, loss, pull);
            [
                neighbour_outcomes(&train, &test, width),
                linear(Loss::Hinge, 5.0 * pull),
                linear(Loss::Logistic, pull),
            ]
        };
        let scheme_row = |scheme: usize| {
            let vector = |at: usize| &self.pooled[at][aspect as usize][scheme][..];
            let scaler =
                Scaler::fit(&(0..questions.len()).filter(|&at| !is_test(at)).map(vector).collect::<Vec<_>>());
            classify(
                (0..questions.len()).map(|at| Features::dense(scaler.apply(vector(at)))).collect(),
                scaler.mean.len(),
                0.3,
            )
        };
        let terms = self.features.iter().map(|features| features[aspect as usize].sparse_part()).collect();
        (0..SCHEMES.len()).map(scheme_row).chain([classify(terms, BUCKETS, 0.1)]).collect()
    }
}

/// Pools the outcomes of all `splits` into one table.
fn print_comparison(session: &Session, title: String, splits: &[Vec<[Outcomes; 3]>]) {
    let names = SCHEMES
        .iter()
        .map(|scheme| format!("frozen encoder, {}", scheme.1))
        .chain(["baseline: TF-IDF terms".into()]);
    let score = |row: usize, column: usize| {
        weighted_f1(&splits.iter().flat_map(|split| split[row][column].clone()).collect::<Vec<_>>())
    };
    let rows = names.enumerate().map(|(row, name)| (name, (0..3).map(|column| score(row, column)).collect()));
    session.table(title, &["kNN", "SVM", "logistic regression"], rows.collect());
}

pub fn eval_bloom(session: &Session, data: &Path) -> Result<()> {
    if std::env::var("ONLY").map_or(true, |only| only == "zh") {
        chinese(session, data)?;
    }
    if std::env::var("ONLY").map_or(true, |only| only == "en") {
        english(session, data)?;
    }
    Ok(())
}

fn chinese(session: &Session, data: &Path) -> Result<()> {
    const DIMENSIONS: [Aspect; 2] = [Aspect::Cognitive, Aspect::Knowledge];
    let reader = Reader::open(session, Language::Zh)?;
    let test = corpus::public_chinese(data, "test")?;
    let tested = format!("Chinese, {} real questions, {}", test.len(), reader.backbone());
    session.table(
        format!("{tested}: the shipped model"),
        &SHIPPED_COLUMNS,
        shipped_rows(&reader, &test, &Aspect::ALL)?,
    );

    let mut questions = corpus::training(data, Language::Zh)?;
    questions.retain(|question| question.cognitive.is_some());
    let trained = questions.len();
    questions.extend(test);
    let readings = reader.read(&questions);
    let frozen = Frozen::new(&reader, &readings, &Weighing::fit(SeedBanks::shipped(), &readings[..trained]));
    for aspect in DIMENSIONS {
        let split = frozen.compare(&questions, aspect, &|at| at >= trained);
        print_comparison(session, format!("{tested}: {}, weighted F1", aspect.name()), &[split]);
    }
    let blend = |name: &str, fitted: usize| {
        let score = |aspect| {
            let (head, _) = fit_head(&questions[..fitted], &frozen.features, aspect, |_| true);
            weighted_f1(&outcomes(
                &head,
                &examples(&questions[trained..], &frozen.features[trained..], aspect, |_| true),
            ))
        };
        (name.to_owned(), DIMENSIONS.map(score).into())
    };
    let bank = corpus::distinct(corpus::bank(Language::Zh)?, &[]).len();
    let rows = vec![
        blend("fitted on the bank alone", bank),
        blend("fitted on the bank and public questions", trained),
    ];
    session.table(
        format!("{tested}: our blend without an adapter, weighted F1"),
        &DIMENSIONS.map(Aspect::name),
        rows,
    );
    Ok(())
}

fn english(session: &Session, data: &Path) -> Result<()> {
    let (reader, aspect) = (Reader::open(session, Language::En)?, Aspect::Cognitive);
    let gani = corpus::gani(data)?;
    let unseen: Vec<_> = gani.iter().filter(|question| is_held_out(question)).cloned().collect();
    let title = format!(
        "English, {} held-out Gani questions, {}: the shipped model",
        unseen.len(),
        reader.backbone()
    );
    session.table(title, &SHIPPED_COLUMNS, shipped_rows(&reader, &unseen, &[aspect])?);

    let readings = reader.read(&gani);
    let (mut splits, mut blended, mut adapted) = (Vec::new(), Vec::new(), Vec::new());
    for tested in 0..FOLDS {
        let is_train = |question: &LabelledQuestion| fold(question, FOLDS) != tested;
        let try_head = |features: &[[Features; 3]]| {
            let (head, _) = fit_head(&gani, features, aspect, is_train);
            outcomes(&head, &examples(&gani, features, aspect, |question| !is_train(question)))
        };
        let trained = gani.iter().zip(&readings).filter(|(question, _)| is_train(question)).map(|row| row.1);
        let frozen = Frozen::new(&reader, &readings, &Weighing::fit(SeedBanks::shipped(), trained));
        splits.push(frozen.compare(&gani, aspect, &|at| !is_train(&gani[at])));
        blended.extend(try_head(&frozen.features));
        // Five adapters would take a CPU over half an hour.
        if session.processor.kind == Device::Gpu {
            let (weighing, adapter) = adapt(&reader, &gani, &readings, is_train)?;
            adapted.extend(try_head(&reader.features(&readings, Some(&adapter), &weighing)));
        }
    }
    let tested = format!("English, {} Gani questions, {FOLDS}-fold, {}", gani.len(), reader.backbone());
    print_comparison(session, format!("{tested}: cognitive, weighted F1"), &splits);
    let rows = [("without an adapter", blended), ("with an adapter for each fold", adapted)];
    let rows = rows
        .iter()
        .filter(|row| !row.1.is_empty())
        .map(|(name, pairs)| (name.to_string(), vec![weighted_f1(pairs)]));
    session.table(
        format!("{tested}: our blend (adapters with --device gpu)"),
        &["weighted F1"],
        rows.collect(),
    );
    Ok(())
}
