//! A transcript that is nothing but a letter, a number, a verdict or one Chinese character.

use zhupi_domain::answers::{MarkedBy, QuestionToMark};
use zhupi_domain::labels::is_han;

use super::chinese_terms::are_homophones;
use super::english::listed;
use super::{Respelling, Spelt};
use crate::answers::vocabulary::Role;

/// What might be said for a key, whether right or wrong.
const KEYS: &str = "B C D E F G yes no right 对 错 是 否";
const NUMBERS: &str = "one two four eight";

/// With nothing around it, a recogniser cannot choose among homophones: "See." for C, "Ate." for eight.
pub fn respell(question: &QuestionToMark, marked_by: MarkedBy, heard: &Spelt) -> Option<Respelling> {
    let mut words = heard.words.iter().filter(|word| word.is_said());
    let (word, None) = (words.next()?, words.next()) else { return None };
    let references = question.given_references().map(|reference| reference.trim());
    let likely: Vec<&str> = match marked_by {
        MarkedBy::Key => references.chain(KEYS.split(' ')).collect(),
        MarkedBy::Meaning => references.chain(NUMBERS.split(' ')).collect(),
        MarkedBy::Content | MarkedBy::Retelling => return None,
    };
    let is_stated = |text: &str| text.to_lowercase() == word.text;
    let is_alike = |other: &&&str| {
        let mut characters = other.chars().chain(word.text.chars());
        match [(); 3].map(|()| characters.next()) {
            [Some(own), Some(other), None] if is_han(own) => are_homophones(own, other),
            _ => {
                let other = other.to_lowercase();
                listed(&word.text).any(|said| listed(&other).any(|sound| sound == said))
            }
        }
    };
    // An option's own word, or a word of the question, is meant as it stands.
    let options = question.options.iter().flat_map(|option| option.text.split(' '));
    let mut stated = options.chain(question.text.split(|c: char| !c.is_alphanumeric()));
    if likely.iter().copied().any(is_stated) || word.role == Role::Content && stated.any(is_stated) {
        return None;
    }
    let term = likely.iter().find(is_alike)?;
    Some(Respelling { heard: word.span.clone(), term: (*term).to_owned(), cost: 0 })
}
