//! The five features of Yuan et al.: question word, main verb, the question word's dependencies,
//! head noun, and that noun's top hypernyms.

use std::collections::HashMap;
use std::sync::LazyLock;

use zhupi_domain::labels::Language;

use super::terms::Term;
use super::words::{Kind, Wording};

const ENGLISH: [&str; 9] = ["what", "which", "who", "whom", "whose", "when", "where", "why", "how"];
const CHINESE: [&str; 14] =
    ["什么", "哪", "谁", "多少", "怎", "如何", "为何", "何时", "何处", "是否", "能否", "吗", "多久", "啥"];

pub fn is_question_word(word: &str) -> bool {
    let measures = ["多大", "多长", "多高", "多远", "多重", "多深", "多快", "多宽"];
    let counts = word.contains('几') && !["几何", "几乎", "几率"].iter().any(|other| word.contains(other));
    ENGLISH.contains(&word) || counts || CHINESE.iter().chain(&measures).any(|asking| word.contains(asking))
}

pub fn question_word(wording: &Wording) -> Option<usize> {
    wording.asking.clone().find(|&at| is_question_word(&wording.words[at].text))
}

/// WordNet's lexicographer files, which are its 25 top noun categories, commonest sense first.
fn top_hypernyms(noun: &str) -> impl Iterator<Item = &'static str> {
    static NOUNS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        include_str!("../../../../assets/lexicon/nouns.tsv")
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .collect()
    });
    let singulars = [("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("", "")]
        .into_iter()
        .filter_map(|(plural, singular)| Some(format!("{}{singular}", noun.strip_suffix(plural)?)));
    // A Chinese compound is named by its end.
    let endings =
        noun.char_indices().skip(1).filter(|_| !noun.is_ascii()).map(|(at, _)| noun[at..].to_owned());
    singulars
        .chain(endings)
        .find_map(|form| NOUNS.get(form.as_str()).copied())
        .unwrap_or_default()
        .split_whitespace()
}

fn main_verb(wording: &Wording) -> Option<usize> {
    let depth = |at: usize| {
        std::iter::successors(Some(at), |&word| wording.words[word].head.as_ref().map(|head| head.0)).count()
    };
    wording.asking.clone().filter(|&at| wording.words[at].kind == Kind::Verb).min_by_key(|&at| depth(at))
}

/// The last noun of the first run of nouns after the question word. Chinese often asks last
/// (…的首都是哪里), and then it is the nearest noun before.
fn head_noun(wording: &Wording, asked_at: Option<usize>) -> Option<usize> {
    let is_noun = |at: &usize| wording.words[*at].kind == Kind::Noun;
    let (start, end) = (wording.asking.start, wording.asking.end);
    let from = asked_at.unwrap_or(if wording.language == Language::Zh { end } else { start });
    (from..end)
        .skip_while(|at| !is_noun(at))
        .take_while(is_noun)
        .last()
        .or_else(|| (start..from).rfind(is_noun))
}

pub fn syntactic_terms(wording: &Wording) -> Vec<Term> {
    let words = &wording.words;
    let mut terms = Vec::new();
    let mut add = |name: String, at: usize| terms.push(Term::new(&name, at..at + 1));
    let asked_at = question_word(wording);
    // Without a question word the opening word stands in: "is", "name", "简述".
    let Some(lead) = asked_at.or(wording.asking.clone().next()) else { return Vec::new() };
    let asks = &words[lead].text;
    add(format!("question:{asks}"), lead);
    if let Some(at) = main_verb(wording) {
        add(format!("verb:{}", words[at].stem), at);
    }
    for at in wording.asking.clone() {
        if let Some((head, relation)) = &words[at].head
            && (at == lead || *head == lead)
            && relation != "punct"
        {
            let other = if at == lead { *head } else { at };
            add(format!("arc:{}:{relation}:{}", words[*head].stem, words[at].stem), other);
            add(format!("relation:{asks}:{relation}:{}", at == lead), lead);
        }
    }
    if let Some(at) = head_noun(wording, asked_at) {
        add(format!("noun:{}", words[at].stem), at);
        top_hypernyms(&words[at].text).for_each(|category| add(format!("hypernym:{category}"), at));
    }
    terms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_share_wordnets_categories() {
        let (artifact, location) = ("6", "15");
        assert_eq!(top_hypernyms("furniture").collect::<Vec<_>>(), [artifact]);
        assert!(top_hypernyms("cities").any(|category| category == location));
        assert!(top_hypernyms("沿海城市").any(|category| category == location));
    }

    #[test]
    fn the_head_noun_may_stand_before_the_question_word() {
        let wording = Wording::new("法国最大的城市是哪里？");
        let noun = head_noun(&wording, question_word(&wording)).unwrap();
        assert_eq!(wording.words[noun].text, "城市");
    }
}
