//! Checks the paper's parts: the tagger, and Lesk against its reference implementation and against people.

use std::path::Path;

use zhupi_domain::{Error, Result};
use zhupi_methods::answers::lesk::{Description, word_relatedness};
use zhupi_methods::answers::paper::descriptions;
use zhupi_methods::answers::tagger::Tagger;
use zhupi_methods::answers::wordnet::{Part, senses_of_lemma};
use zhupi_methods::learn::metrics::ratio;

use super::eval::pearson;
use crate::data::read_text;
use crate::parser::treebank;
use crate::session::Session;

const JUDGEMENTS: [&str; 6] = [
    "word-similarity-en/mc30",
    "word-similarity-en/rg65",
    "word-similarity-en/wordsim353",
    "word-similarity-en/simlex999",
    "word-similarity-zh/wordsim240",
    "word-similarity-zh/wordsim297",
];

fn tagged_sentences(data: &Path, file: &str) -> Result<Vec<Vec<(String, String)>>> {
    let trees = treebank::read(data, &[&format!("ud-english-ewt/en_ewt-ud-{file}.conllu")], usize::MAX)?;
    Ok(trees
        .into_iter()
        .map(|tree| tree.into_iter().map(|word| (word.form.to_lowercase(), word.tag)).collect())
        .collect())
}

/// Fitted on the treebank's development file, and measured on its test file.
pub fn tagger(session: &Session, data: &Path) -> Result<Tagger> {
    let tagger = Tagger::fit(&tagged_sentences(data, "dev")?);
    let (mut right, mut all) = (0, 0);
    for sentence in tagged_sentences(data, "test")? {
        let tags = tagger.tag(&sentence.iter().map(|word| word.0.as_str()).collect::<Vec<_>>());
        right += sentence.iter().zip(tags).filter(|(word, tag)| word.1 == *tag).count();
        all += sentence.len();
    }
    let row = ("UD English EWT, test".to_owned(), vec![all as f64, ratio(right, all)]);
    session.table("The paper's decision-tree tagger", &["words", "accuracy"], vec![row]);
    Ok(tagger)
}

/// Ties share the mean of their ranks.
fn ranks(values: &[f32]) -> Vec<f32> {
    let count = |test: &dyn Fn(f32) -> bool| values.iter().filter(|&&other| test(other)).count() as f32;
    values.iter().map(|&value| count(&|other| other < value) + count(&|other| other == value) / 2.0).collect()
}

/// Compares the third column with what `relate` makes of the first two, where it knows both.
fn agreement(
    data: &Path,
    name: &str,
    relate: impl Fn(&str, &str) -> Option<usize>,
) -> Result<(String, Vec<f64>)> {
    let path = data.join(format!("measure/lexicon/{name}.csv"));
    let text = read_text(&path)?;
    let (mut ours, mut theirs, mut pairs) = (Vec::new(), Vec::new(), 0);
    for row in csv::Reader::from_reader(text.as_bytes()).records() {
        let row = row.map_err(|error| Error::file(&path, std::io::Error::other(error)))?;
        pairs += 1;
        if let Some((found, given)) =
            row.get(2).and_then(|given| Some((relate(&row[0], &row[1])?, given.parse::<f32>().ok()?)))
        {
            ours.push(found as f32);
            theirs.push(given);
        }
    }
    let equal = ratio(ours.iter().zip(&theirs).filter(|(a, b)| a == b).count(), ours.len());
    Ok((
        name.to_owned(),
        vec![
            f64::from(pairs),
            ours.len() as f64,
            pearson(ranks(&ours).into_iter().zip(ranks(&theirs))),
            equal,
        ],
    ))
}

pub fn lesk(session: &Session, data: &Path) -> Result<()> {
    let sense = |name: &str| {
        let [lemma, part, number] = name.split('#').collect::<Vec<_>>()[..] else { return None };
        let part = Part::ALL["nvar".find(part)?];
        senses_of_lemma(&lemma.to_lowercase(), part)
            .nth(number.parse::<usize>().ok()?.checked_sub(1)?)
            .map(Description::of)
    };
    let row = agreement(data, "wordnet-similarity/pairs", |left, right| {
        Some(sense(left)?.relatedness(&sense(right)?))
    })?;
    session.table("Lesk against WordNet::Similarity", &["pairs", "known", "Spearman", "equal"], vec![row]);
    let words = |left: &str, right: &str| {
        let [left, right] = [left, right].map(|word| descriptions(&word.to_lowercase(), &Part::ALL));
        (!left.is_empty() && !right.is_empty()).then(|| word_relatedness(&left, &right))
    };
    let rows = JUDGEMENTS
        .iter()
        .map(|name| agreement(data, name, words).map(|(name, values)| (name, values[..3].to_vec())));
    session.table(
        "Lesk against people's judgements",
        &["pairs", "known", "Spearman"],
        rows.collect::<Result<_>>()?,
    );
    Ok(())
}
