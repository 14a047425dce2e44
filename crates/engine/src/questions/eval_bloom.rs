//! The paper's table of weightings and classifiers, and our models beside it.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::labels::{LabelledQuestion, Language, SeedBanks};
use zhupi_domain::progress::Stage;
use zhupi_methods::learn::linear::Loss;
use zhupi_methods::learn::metrics::weighted_f1;
use zhupi_methods::learn::vector::{Features, Scaler};
use zhupi_methods::question::head::{Example, Head};
use zhupi_methods::question::terms::BUCKETS;
use zhupi_methods::question::weights::Scheme;

use super::Aspect;
use super::corpus::{self, fold};
use super::heads::outcomes;
use super::measures::{Outcomes, linear_outcomes, neighbour_outcomes, shipped_table};
use super::reader::{Reader, Reading};
use super::weighing::Weighing;
use crate::encoder::Taps;
use crate::session::Session;

const SCHEMES: [(Scheme, &str); 4] = [
    (Scheme::Plain, "plain"),
    (Scheme::TfIdf, "TF-IDF"),
    (Scheme::TfposIdf, "TFPOS-IDF"),
    (Scheme::CstfposIdf, "CSTFPOS-IDF"),
];
const FOLDS: u64 = 5;

/// A question's top-layer vectors under each scheme, and the features of our heads, for both Bloom dimensions.
struct Vectors {
    pooled: Vec<[Vec<Vec<f32>>; 2]>,
    features: Vec<[Features; 3]>,
}

impl Vectors {
    fn new(reader: &Reader, readings: &[Reading], weighing: &Weighing) -> Self {
        let advance = reader.session.counter(Stage::Encoding, readings.len());
        let both = reader.encode(readings, &advance, |encoded| {
            let pool = |aspect, scheme| {
                let mut pooled =
                    encoded.pooled(&weighing.word_weights(&encoded.reading.wording, aspect, scheme));
                pooled.split_off(pooled.len() - reader.encoder.width(Taps::TOP))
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
        let terms = self.features[..questions.len()]
            .iter()
            .map(|features| features[aspect as usize].sparse_part())
            .collect();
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
    chinese(session, data)?;
    english(session, data)
}

fn chinese(session: &Session, data: &Path) -> Result<()> {
    const DIMENSIONS: [Aspect; 2] = [Aspect::Cognitive, Aspect::Knowledge];
    let reader = Reader::open(session, Language::Zh)?;
    let test = corpus::public_chinese(data, "test")?;
    let tested = format!("Chinese, {} real questions, {}", test.len(), reader.backbone());
    shipped_table(&reader, &tested, &test, &Aspect::ALL)?;

    let mut questions = corpus::training(data, Language::Zh)?;
    questions.retain(|question| question.cognitive.is_some());
    let trained = questions.len();
    questions.extend(test);
    let readings = reader.read(&questions);
    let vectors =
        Vectors::new(&reader, &readings, &Weighing::fit(SeedBanks::shipped(), &readings[..trained]));
    for aspect in DIMENSIONS {
        let split = vectors.compare(&questions, aspect, &|at| at >= trained);
        print_comparison(session, format!("{tested}: {}, weighted F1", aspect.name()), &[split]);
    }
    Ok(())
}

fn english(session: &Session, data: &Path) -> Result<()> {
    let (reader, aspect) = (Reader::open(session, Language::En)?, Aspect::Cognitive);
    let gani = corpus::gani(data)?;
    let (count, bank) = (gani.len(), corpus::distinct(corpus::bank(Language::En)?, &gani));
    let questions = [gani, bank].concat();
    let readings = reader.read(&questions);
    let (mut splits, mut blended) = (Vec::new(), [Vec::new(), Vec::new()]);
    for tested in 0..FOLDS {
        let is_test = |at: usize| at < count && fold(&questions[at], FOLDS) == tested;
        let trained = (0..count).filter(|&at| !is_test(at)).map(|at| &readings[at]);
        let vectors = Vectors::new(&reader, &readings, &Weighing::fit(SeedBanks::shipped(), trained));
        splits.push(vectors.compare(&questions[..count], aspect, &is_test));
        for (pairs, end) in blended.iter_mut().zip([count, questions.len()]) {
            let part = |tested: bool| -> Vec<Example> {
                let example =
                    |at: usize| Some((&vectors.features[at][aspect as usize], aspect.label(&questions[at])?));
                (0..end).filter(|&at| is_test(at) == tested).filter_map(example).collect()
            };
            pairs.extend(outcomes(&Head::fit(&part(false), aspect.classes()), &part(true)));
        }
    }
    let tested = format!("English, {count} Gani questions, {FOLDS}-fold, {}", reader.backbone());
    print_comparison(session, format!("{tested}: cognitive, weighted F1"), &splits);
    let rows = ["fitted on Gani alone", "fitted on Gani and our bank, as shipped"].into_iter().zip(blended);
    let rows = rows.map(|(name, pairs)| (name.to_owned(), vec![weighted_f1(&pairs)]));
    session.table(format!("{tested}: our blend"), &["weighted F1"], rows.collect());
    Ok(())
}
