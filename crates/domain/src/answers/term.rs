//! A name or a term, and whether an answer gives it.

use super::tokens::{Token, hedges, length, negations, opening};
use super::value::{Setting, Verdict, is_asked_back};
use crate::labels::is_han;

/// Words that carry no answer of their own.
const FRAME: &str = "the a an it its is are was were s they he she this that in at on by of to called named \
    city mr mrs dr sir 是 的 了 在 为 叫 做 它 他 她 这 称 于 由";
/// What may be added to a name, or left off it: 北京市, 唐朝.
const KINDS: &str = "市 省 县 朝 代 river ocean sea mount mt lake dynasty gas";

pub struct Term {
    words: Vec<String>,
    /// A person's name, of which the last word will do.
    is_name: bool,
    negations: usize,
}

fn spelling(token: &Token) -> String {
    const ROMAN: [&str; 8] = ["ii", "iii", "iv", "", "vi", "vii", "viii", "ix"];
    let roman =
        (2..).zip(ROMAN).find(|numeral| numeral.1 == token.text()).map(|numeral| f64::from(numeral.0));
    let unaccented = |letter: char| {
        let forms = ["aàáâãäå", "cç", "eèéêë", "iìíîï", "nñ", "oòóôõöø", "uùúûü"];
        forms
            .iter()
            .find(|forms| forms.contains(letter))
            .and_then(|forms| forms.chars().next())
            .unwrap_or(letter)
    };
    let number = token.number().map(|number| number.value).or(roman);
    number.map_or_else(|| token.text().chars().map(unaccented).collect(), |number| number.to_string())
}

fn words(tokens: &[Token]) -> Vec<String> {
    // A hyphen joins words, but between letters or figures it is a minus sign.
    let is_hyphen = |at: usize| {
        tokens[at].is("-") && at > 0 && tokens[at - 1..].iter().take(3).any(|side| side.text().len() > 2)
    };
    let is_formula = tokens.iter().any(|token| token.is("+ * ^ / ="));
    let is_link =
        |at: usize| tokens[at].is("→") || tokens[at].is("比") && at > 0 && tokens[at - 1].number().is_some();
    let kept = (0..tokens.len()).filter(|&at| {
        (!tokens[at].is_punctuation() || is_formula && tokens[at].is("( )")) && !is_hyphen(at) && !is_link(at)
    });
    kept.map(|at| spelling(&tokens[at])).collect()
}

fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn singular(word: &str) -> &str {
    let stem = word.strip_suffix("es").filter(|stem| stem.ends_with(['x', 'o', 'h', 's']));
    stem.or(word.strip_suffix('s')).filter(|stem| stem.len() > 2).unwrap_or(word)
}

/// One letter added, dropped or swapped with its neighbour. A changed letter is another word, unless it
/// lies within a long one: prefixes and chemical endings tell "adsorption" and "cyclohexene" from others.
fn is_slip(key: &str, typed: &str) -> bool {
    let (key, typed) = (key.as_bytes(), typed.as_bytes());
    let same = key.iter().zip(typed).take_while(|(a, b)| a == b).count();
    let (left, right) = (&key[same..], &typed[same..]);
    let swapped =
        matches!((left, right), ([a, b, left @ ..], [c, d, right @ ..]) if (a, b) == (d, c) && left == right);
    let is_within = same >= 3 && !matches!(left, [_, _, b'e'] | [_, _, b'e', b's']);
    let changed = key.len() >= 10 && is_within && left.get(1..) == right.get(1..);
    key.is_ascii()
        && key.len() >= 6
        && same > 0
        && (swapped || changed || left.get(1..) == Some(right) || right.get(1..) == Some(left))
}

impl Term {
    pub fn new(tokens: &[Token]) -> Self {
        let tokens = &tokens[opening(tokens, "the|a|an")
            .filter(|_| tokens.get(1).is_some_and(|next| next.text().len() > 2 && next.text().is_ascii()))
            .unwrap_or(0)..];
        let named = tokens.iter().filter(|token| !token.is_punctuation());
        let is_name = named.clone().all(|token| token.capital || token.is("da de van von"))
            || tokens.iter().any(|token| token.is("·"));
        Self { words: words(tokens), is_name, negations: negations(tokens) }
    }

    pub fn spelt(&self) -> String {
        self.words.join(if self.words.iter().any(|word| word.starts_with(is_han)) { "" } else { " " })
    }

    pub fn mark(&self, tokens: &[Token], setting: &Setting) -> Verdict {
        let whole = self.mark_clause(tokens, setting);
        if whole.share > 0.0 || is_asked_back(tokens, setting) {
            return whole;
        }
        // A negation or an "or" in another clause is about something else. A clause of a word or two is an item of a list.
        let clauses =
            tokens.split(|token| token.is(". , ; 。 \n because which")).filter(|clause| length(clause) > 2.5);
        let found = clauses
            .map(|clause| self.mark_clause(clause, setting).at_most(0.5))
            .find(|verdict| verdict.share > 0.0);
        found.unwrap_or(whole)
    }

    fn mark_clause(&self, tokens: &[Token], setting: &Setting) -> Verdict {
        let given = words(tokens);
        // "light bulb" is "lightbulb", but 1 2 is not 12.
        let joined = |words: &[String]| {
            words
                .iter()
                .map(|word| word.parse::<f64>().map_or(word.clone(), |_| format!("{word} ")))
                .collect::<String>()
        };
        if joined(&given) == joined(&self.words) {
            return Verdict::RIGHT;
        }
        if given.is_empty() || is_asked_back(tokens, setting) {
            return Verdict::WRONG;
        }
        let asked = words(&setting.question);
        let is_idle = |word: &String| among(FRAME, word) || among(KINDS, word) || asked.contains(word);
        let core = self.core(&asked, setting);
        let find = |same: &dyn Fn(&str, &str) -> bool| {
            let runs = [&self.words[..], core].into_iter().filter(|run| !run.is_empty());
            runs.filter_map(|run| {
                let at = given
                    .windows(run.len())
                    .position(|found| run.iter().zip(found).all(|(a, b)| same(a, b)))?;
                Some((at..at + run.len(), run.len() == self.words.len()))
            })
            .next()
        };
        let exact = find(&|key, word| key == word || !setting.is_cloze && singular(key) == singular(word));
        let Some((found, is_whole)) = exact
            .clone()
            .or_else(|| find(&|key, word| key == word || !setting.is_cloze && is_slip(key, word)))
        else {
            return self.missed(&given, &is_idle);
        };
        let rest: Vec<&String> = given[..found.start].iter().chain(&given[found.end..]).collect();
        let is_denied = negations(tokens) > self.negations + negations(&setting.question)
            || found.start > 0 && among("非 无 反 un", &given[found.start - 1]);
        // "Shakespeare, not Marlowe" denies something else.
        let denies_another = found.start == 0
            && tokens.get(found.end).is_some_and(|next| next.is(", ;"))
            && !tokens[tokens.len() - 1].is("not 不 是");
        let others = rest.iter().filter(|word| !is_idle(word)).count();
        let is_sentence = rest.iter().any(|word| among(FRAME, word) || asked.contains(word));
        let is_list = rest.iter().any(|word| among("and 和 与 及 / &", word))
            || tokens.iter().any(|token| token.is("、 , ;"));
        let is_formula = given.iter().any(|word| among("+ - * ^ / =", word))
            && self.words.iter().all(|word| word.len() < 4)
            || self.words.iter().any(|word| word.parse::<f64>().is_ok())
                && self.words.iter().all(|word| word.len() < 3);
        let verdict = match others {
            _ if is_denied && !denies_another => Verdict::WRONG.at_most(0.8),
            _ if hedges(tokens) && rest.iter().any(|word| among("or 或 还", word)) => Verdict::UNKNOWN,
            _ if is_formula
                && rest.iter().any(|word| {
                    !(among(FRAME, word) || among("= y", word) || word.len() > 2 && asked.contains(word))
                }) =>
            {
                Verdict::UNKNOWN
            }
            0 => Verdict::RIGHT.at_most(0.9),
            // "John Curie" shares only a surname, and a string of names is a guess.
            _ if !is_sentence
                && !denies_another
                && (!is_whole || is_list || length(tokens) > self.words.len() as f32 + 2.5) =>
            {
                Verdict::UNKNOWN
            }
            _ if setting.is_cloze && !is_sentence => Verdict { share: 0.5, confidence: 0.3 },
            _ => Verdict::RIGHT.at_most(0.55),
        };
        if exact.is_some() { verdict } else { Verdict { share: verdict.share * 0.8, confidence: 0.4 } }
    }

    /// What must be said: "Pacific" of "Pacific Ocean", and the surname of a person who is asked for.
    fn core(&self, asked: &[String], setting: &Setting) -> &[String] {
        if self.is_name
            && asked.iter().any(|word| among("who whom whose author scientist president", word))
            && self.words.last().is_some_and(|last| last.is_ascii() && last.len() > 2)
        {
            return &self.words[self.words.len() - 1..];
        }
        let is_spare = |word: &String| {
            among(KINDS, word)
                || word.is_ascii()
                    && word.len() > 1
                    && !setting.is_cloze
                    && (among(FRAME, word) || asked.contains(word))
        };
        let start = self.words.iter().take_while(|word| word.is_ascii() && is_spare(word)).count();
        let end = self.words.iter().rposition(|word| !is_spare(word)).map_or(0, |last| last + 1);
        self.words.get(start..end).unwrap_or_default()
    }

    /// A part of the term may be an accepted short form, so the teacher should look.
    fn missed(&self, given: &[String], is_idle: &dyn Fn(&String) -> bool) -> Verdict {
        let shares_a_word = given.iter().any(|word| !is_idle(word) && self.words.contains(word));
        Verdict::WRONG.at_most(if shares_a_word { 0.4 } else { 0.7 })
    }
}
