//! The paper's five features against a bag of words, and the shipped model beside them.

use std::collections::HashMap;
use std::path::Path;

use smartcore::linalg::basic::matrix::DenseMatrix;
use smartcore::naive_bayes::multinomial::{MultinomialNB, MultinomialNBParameters};
use zhupi_domain::labels::Language;
use zhupi_domain::{Error, Result};
use zhupi_methods::learn::linear::Loss;
use zhupi_methods::learn::metrics::accuracy;
use zhupi_methods::learn::vector::Features;
use zhupi_methods::question::answer_type::syntactic_terms;
use zhupi_methods::question::head::Example;
use zhupi_methods::question::terms::{BUCKETS, Term, bag_of_words};
use zhupi_methods::question::words::Wording;

use super::Aspect;
use super::corpus;
use super::measures::{Outcomes, linear_outcomes, neighbour_outcomes, shipped_table};
use super::reader::Reader;
use crate::session::Session;

const ASPECT: Aspect = Aspect::AnswerType;

fn naive_bayes(train: &[Example], test: &[Example]) -> Result<Outcomes, smartcore::error::Failed> {
    let mut columns = HashMap::new();
    for &(bucket, _) in train.iter().flat_map(|example| &example.0.sparse) {
        let next = columns.len();
        columns.entry(bucket).or_insert(next);
    }
    let counts = |examples: &[Example]| {
        let mut counts = vec![0_u8; examples.len() * columns.len()];
        for (row, example) in counts.chunks_mut(columns.len()).zip(examples) {
            example
                .0
                .sparse
                .iter()
                .filter_map(|entry| columns.get(&entry.0))
                .for_each(|&column| row[column] = 1);
        }
        DenseMatrix::new(examples.len(), columns.len(), counts, false)
    };
    let classes: Vec<usize> = train.iter().map(|example| example.1).collect();
    let model =
        MultinomialNB::fit(&counts(train)?, &classes, MultinomialNBParameters::default().with_alpha(0.2))?;
    Ok(model.predict(&counts(test)?)?.into_iter().zip(test.iter().map(|example| example.1)).collect())
}

pub fn eval_answer_type(session: &Session, data: &Path) -> Result<()> {
    for (language, set) in [(Language::En, "TREC"), (Language::Zh, "HIT-IR")] {
        let reader = Reader::open(session, language)?;
        let [train, test] = corpus::answer_types(data, language)?;
        let tested = format!("Answer type, {} {set} test questions", test.len());
        shipped_table(&reader, &format!("{tested}, {}", reader.backbone()), &test, &[ASPECT])?;

        let questions = [&train[..], &test].concat();
        let readings = reader.read(&questions);
        let row = |name: &str, terms: fn(&Wording) -> Vec<Term>| {
            let present = |wording| Features::sparse(terms(wording).iter().map(|term| (term.bucket, 1.0)));
            let features: Vec<Features> = readings.iter().map(|reading| present(&reading.wording)).collect();
            let examples: Vec<Example> =
                features.iter().zip(questions.iter().filter_map(|q| ASPECT.label(q))).collect();
            let (train, test) = examples.split_at(train.len());
            let outcomes = [
                neighbour_outcomes(train, test, BUCKETS),
                naive_bayes(train, test).map_err(|error| Error::Engine { detail: error.to_string() })?,
                linear_outcomes(train, test, ASPECT.classes(), BUCKETS, Loss::Logistic, 0.1),
            ];
            Result::<_>::Ok((name.to_owned(), outcomes.iter().map(|pairs| accuracy(pairs)).collect()))
        };
        let rows = vec![
            row("baseline: bag of words", bag_of_words)?,
            row("the paper's five features", syntactic_terms)?,
        ];
        session.table(format!("{tested}: accuracy"), &["kNN", "naive Bayes", "logistic regression"], rows);
    }
    Ok(())
}
