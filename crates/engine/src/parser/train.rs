//! Trains and scores the parsers. The treebanks' own training splits are not at hand, so the splits are ours.

use std::collections::BTreeSet;
use std::path::Path;

use zhupi_domain::labels::Language;
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};
use zhupi_methods::learn::metrics::ratio;

use super::network::Analysis;
use super::trained::{About, Trained};
use super::treebank::{self, Annotated, Tree};
use super::{Parser, Sentence, word_vectors};
use crate::session::Session;
use crate::weights::file_name;

/// Each language's training files and its test file.
pub const SPLITS: [(Language, [&str; 2], &str); 2] = [
    (
        Language::Zh,
        ["ud-chinese-gsdsimp/zh_gsdsimp-ud-dev.conllu", "ud-chinese-pud/zh_pud-ud-test.conllu"],
        "ud-chinese-gsdsimp/zh_gsdsimp-ud-test.conllu",
    ),
    (
        Language::En,
        ["ud-english-ewt/en_ewt-ud-dev.conllu", "ud-english-atis/en_atis-ud-train.conllu"],
        "ud-english-ewt/en_ewt-ud-test.conllu",
    ),
];
/// Keeps ATIS, which is all about flights, from outweighing the rest.
pub const SENTENCES_PER_FILE: usize = 1250;
const EPOCHS: usize = 16;

fn sentences(trees: &[Tree], language: Language) -> Vec<Sentence> {
    trees.iter().map(|tree| treebank::sentence(tree, language)).collect()
}

pub fn train(session: &Session, data: &Path, out: &Path) -> Result<()> {
    for (language, files, _) in SPLITS {
        let trees = treebank::read(data, &files, SENTENCES_PER_FILE)?;
        let names = |pick: fn(&Annotated) -> &String| {
            Vec::from_iter(trees.iter().flatten().map(pick).cloned().collect::<BTreeSet<_>>())
        };
        let backbone = session.backbone(language).id.clone();
        let about =
            About { backbone, tags: names(|word| &word.tag), relations: names(|word| &word.relation) };
        let index = |names: &[String], name: &String| names.partition_point(|other| other < name);
        let analysis = |word: &Annotated| Analysis {
            head: word.head,
            relation: index(&about.relations, &word.relation),
            tag: index(&about.tags, &word.tag),
        };
        let truth: Vec<Vec<Analysis>> =
            trees.iter().map(|tree| tree.iter().map(analysis).collect()).collect();
        let encoder = session.encoder(language)?;
        let vectors = word_vectors(
            &encoder,
            &sentences(&trees, language),
            &session.counter(Stage::Encoding, trees.len()),
        );
        let trained = Trained::fit(session, about, &encoder, EPOCHS, &truth, |at| vectors[at].clone());
        trained.save(out, &file_name(language, "parser"))?;
    }
    Ok(())
}

pub fn eval(session: &Session, data: &Path) -> Result<()> {
    let mut rows = Vec::new();
    for (language, _, file) in SPLITS {
        let model = session.backbone(language).id.clone();
        let parser = Parser::load(session, language)?.ok_or(Error::HeadsMissing { model })?;
        let trees = treebank::read(data, &[file], usize::MAX)?;
        let advance = session.counter(Stage::Encoding, trees.len());
        let found = parser.analyse(&session.encoder(language)?, &sentences(&trees, language), &advance);
        let mut right = [0; 4];
        for (tree, found) in trees.iter().zip(found) {
            for (at, (word, found)) in tree.iter().zip(found).enumerate() {
                let attached = word.head == found.head;
                let labelled = attached && word.relation == parser.0.about.relations[found.relation];
                let outcomes =
                    [attached, labelled, word.tag == parser.0.about.tags[found.tag], word.head == at + 2];
                right.iter_mut().zip(outcomes).for_each(|(count, outcome)| *count += usize::from(outcome));
            }
        }
        let words = trees.iter().map(Vec::len).sum();
        rows.push((file.to_owned(), right.map(|count| ratio(count, words)).into()));
    }
    let columns = ["UAS", "LAS", "tags", "baseline UAS: next word"];
    session.table("Parser, on the treebank's own words, punctuation included", &columns, rows);
    Ok(())
}
