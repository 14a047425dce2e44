//! Reads CoNLL-U treebanks.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::labels::Language;

use super::Sentence;

pub struct Annotated {
    pub form: String,
    pub tag: String,
    pub head: usize,
    /// Without its subtype.
    pub relation: String,
}

pub type Tree = Vec<Annotated>;

/// The first `limit` sentences of each file.
pub fn read(data: &Path, files: &[&str], limit: usize) -> Result<Vec<Tree>> {
    let mut trees = Vec::new();
    for file in files {
        let text = crate::data::read_text(&data.join("train/treebanks").join(file))?;
        let sentences = text.split("\n\n").map(|block| block.lines().filter_map(word).collect::<Tree>());
        trees.extend(sentences.filter(|tree| !tree.is_empty()).take(limit));
    }
    Ok(trees)
}

/// `None` for comments, multi-word tokens and empty nodes, none of which has a head.
fn word(line: &str) -> Option<Annotated> {
    let [_, form, _, tag, _, _, head, relation, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let relation = relation.split(':').next()?.to_owned();
    Some(Annotated { form: form.to_owned(), tag: tag.to_owned(), head: head.parse().ok()?, relation })
}

pub fn sentence(tree: &Tree, language: Language) -> Sentence {
    let joint = if language == Language::En { " " } else { "" };
    let mut start = 0;
    let spans = tree.iter().map(|word| {
        let span = start..start + word.form.chars().count();
        start = span.end + joint.len();
        span
    });
    (tree.iter().map(|word| word.form.as_str()).collect::<Vec<_>>().join(joint), spans.collect())
}
