//! One short answer against what one blank expects: a number, a date or a term.

use super::KeyRules;
use super::moment::Moment;
use super::quantity::{Quantity, agree, quantities};
use super::term::Term;
use super::tokens::{Token, bare, hedges, mentions, negations, opening, tokens};

/// What "about" in a key allows.
const ROUGHLY: f64 = 0.05;
const ABOUT: &str = "about|approximately|approx|around|roughly|nearly|≈|约|大约|大概|左右";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub share: f32,
    pub confidence: f32,
}

impl Verdict {
    pub const RIGHT: Self = Self { share: 1.0, confidence: 0.99 };
    pub const WRONG: Self = Self { share: 0.0, confidence: 0.97 };
    /// Not what the key says, but perhaps right in a way that it did not foresee.
    pub const UNKNOWN: Self = Self { share: 0.0, confidence: 0.5 };

    pub fn at_most(self, confidence: f32) -> Self {
        Self { confidence: self.confidence.min(confidence), ..self }
    }

    pub fn best(verdicts: impl Iterator<Item = Self>) -> Self {
        let better =
            |a: &Self, b: &Self| a.share.total_cmp(&b.share).then(a.confidence.total_cmp(&b.confidence));
        verdicts.max_by(better).unwrap_or(Self::UNKNOWN)
    }
}

/// What the marking of one question shares.
pub struct Setting {
    pub question: Vec<Token>,
    pub rules: KeyRules,
    /// A gap in a sentence tests the very word, with its spelling and ending.
    pub is_cloze: bool,
}

pub enum Value {
    /// With how far an answer may lie below and above it, where the key says.
    Amount {
        quantity: Quantity,
        leeway: Option<(f64, f64)>,
    },
    Moment(Moment),
    Term(Term),
}

impl Value {
    pub fn of(key: &str, setting: &Setting) -> Self {
        let all = tokens(key);
        let tokens = bare(&all);
        let moment = Moment::read(key, tokens)
            .filter(|(moment, other_words)| *other_words == 0 && !moment.is_bare_year());
        let moment = moment.map(|(moment, _)| Self::Moment(moment));
        moment.or_else(|| amount(key, tokens, setting)).unwrap_or_else(|| Self::Term(Term::new(tokens)))
    }

    pub fn mark(&self, answer: &str, setting: &Setting) -> Verdict {
        let all = tokens(answer);
        let tokens = bare(&all);
        match self {
            Self::Term(term) => term.mark(tokens, setting),
            _ if negations(tokens) > 0 => Verdict::UNKNOWN,
            Self::Amount { quantity, leeway } => mark_amount(quantity, *leeway, answer, tokens, setting),
            Self::Moment(_) if hedges(tokens) => Verdict::UNKNOWN,
            Self::Moment(key) => {
                let year =
                    || tokens.iter().find_map(Token::number).map(|year| Moment::of_year(year.value as i32));
                match Moment::read(answer, tokens)
                    .map(|found| found.0)
                    .or_else(year)
                    .map(|found| key.credit(&found))
                {
                    Some(1.0) => Verdict::RIGHT,
                    Some(0.0) => Verdict::WRONG,
                    Some(share) => Verdict { share, confidence: 0.5 },
                    None => Verdict::UNKNOWN,
                }
            }
        }
    }
}

/// A key that is one number, a number `±` another, or a range, with little else.
fn amount(key: &str, tokens: &[Token], setting: &Setting) -> Option<Value> {
    const FRAME: &str = "there|are|is|it|has|have|were|was|in|the|year|between|from|of|to|and|times|+|-|/|±|~|=|£|€|\
        共|共有|有|是|为|等于|第|到|至|之间|公元|个|种|次|条|人|只|倍|本|张|名|件|辆|棵|对|层|组|项|步|根|页|块";
    let tokens = &tokens[tokens.iter().rposition(|token| token.is("=")).map_or(0, |sign| sign + 1)..];
    let all = quantities(tokens);
    // A key may be a sentence that repeats the question, with its numbers.
    let is_given = |own: &&Quantity| {
        all.len() > 1
            && tokens.len() > 5
            && setting.question.iter().any(|asked| asked.number() == Some(own.number))
    };
    let found: Vec<&Quantity> = all.iter().filter(|own| !is_given(own)).collect();
    let (first, last) = (*found.first()?, *found.last()?);
    let (mut at, mut before, mut after) = (0, 0, 0);
    while at < tokens.len() {
        let own =
            all.iter().find(|quantity| quantity.tokens.start == at).map(|quantity| quantity.tokens.len());
        let known = own.or_else(|| opening(&tokens[at..], ABOUT).or(opening(&tokens[at..], FRAME)));
        let is_form = |asked: &str| asked.len() > 2 && tokens[at].text().starts_with(asked);
        let is_asked = setting.question.iter().any(|asked| is_form(asked.text()))
            || at == 0 && tokens.len() > 3 && tokens[0].is("a an");
        if known.is_none() && !tokens[at].is_punctuation() && !is_asked {
            *(if at < first.tokens.start { &mut before } else { &mut after }) += 1;
        }
        at += known.unwrap_or(1);
    }
    // "12 apples" is a number; "Apollo 11", "2x" and 三国 are terms.
    let counted = tokens
        .get(last.tokens.end)
        .is_some_and(|thing| thing.text().is_ascii() && thing.text().len() > 2 && !thing.capital);
    let in_figures = key.contains(|c: char| c.is_ascii_digit());
    let asks_number = mentions(&setting.question, "howmany|howmuch|howlong|howfar|多少|几");
    let is_named = tokens[..first.tokens.start]
        .last()
        .is_some_and(|word| word.capital && !word.is("in about approximately around"));
    let has_tail = last.tokens.end < tokens.len() && !in_figures && !asks_number && tokens.len() > 2;
    if before > 0 || is_named || has_tail || after > usize::from(counted && in_figures) {
        return None;
    }
    let between = &tokens[first.tokens.end.min(last.tokens.start)..last.tokens.start];
    let (mut quantity, value) = (first.clone(), first.number.value);
    let leeway = match found.len() {
        1 if mentions(tokens, ABOUT) && !(1000.0..2100.0).contains(&value) => {
            Some((value.abs() * ROUGHLY, value.abs() * ROUGHLY))
        }
        1 => None,
        2 if mentions(between, "±|+/|+") && (mentions(between, "±") || last.number.value < 0.0) => {
            let is_share = last.unit.is_some_and(|unit| unit.size == 0.01 && unit.kind == [0; 10])
                && first.unit != last.unit;
            quantity.unit = first.unit.or(last.unit.filter(|_| !is_share));
            let reach = last.number.value.abs() * if is_share { value.abs() / 100.0 } else { 1.0 };
            Some((reach, reach))
        }
        // "1939-1945" wants both ends, so a dash alone makes no range.
        2 if last.number.value > value && (mentions(between, "~") || mentions(tokens, "between|之间")) => {
            quantity.unit = first.unit.or(last.unit);
            Some((0.0, last.number.value - value))
        }
        _ => return None,
    };
    Some(Value::Amount { quantity, leeway })
}

fn mark_amount(
    key: &Quantity,
    leeway: Option<(f64, f64)>,
    text: &str,
    tokens: &[Token],
    setting: &Setting,
) -> Verdict {
    let value = key.number.value;
    let leeway = setting.rules.tolerance.map(|share| (value.abs() * share, value.abs() * share)).or(leeway);
    let asked = quantities(&setting.question);
    let judge = |found: &Quantity| {
        let within = |number: f64| {
            leeway.is_some_and(|(below, above)| (-below..=above).contains(&((number - value) * (1.0 - 1e-9))))
        };
        let mut readings = found.read_in(key.unit);
        if key.unit.is_none() && mentions(&setting.question, "percent|percentage|%") {
            readings.push(found.number);
        }
        match readings.into_iter().any(|number| agree(key.number, number) || within(number.value)) {
            // Teachers differ on a missing unit.
            true if key.unit.is_some() && found.unit.is_none() => Verdict::RIGHT.at_most(0.7),
            true => Verdict::RIGHT,
            false if (found.number.value - value).abs() <= value.abs() * 0.02 && value.fract() != 0.0 => {
                Verdict::WRONG.at_most(0.6)
            }
            false => Verdict::WRONG,
        }
    };
    // A year may be answered with the whole date.
    if let Some((moment, _)) =
        Moment::read(text, tokens).filter(|_| (1000.0..2200.0).contains(&value) && !hedges(tokens))
        && !moment.is_bare_year()
        && Moment::of_year(value as i32).credit(&moment) == 1.0
    {
        return Verdict::RIGHT;
    }
    // Working ends in its result.
    let result = tokens
        .iter()
        .rposition(|token| token.is("= ≈ so therefore answer 答 得 故 以"))
        .filter(|&at| !quantities(&tokens[at..]).is_empty());
    let tokens = &tokens[result.map_or(0, |at| at + 1)..];
    let mut found = quantities(tokens);
    let is_given = |own: &Quantity| asked.iter().any(|given| given.number == own.number);
    // The 一 of 一共 and the "one" of "one side" count nothing.
    let is_article = |own: &Quantity| {
        own.number.value == 1.0
            && own.unit.is_none()
            && tokens
                .get(own.tokens.end)
                .is_some_and(|next| next.text().starts_with(char::is_alphabetic) && !next.is("or 或"))
    };
    if found.len() > 1 && !hedges(tokens) {
        let has_own = found.iter().any(|own| !is_given(own) && !is_article(own));
        found.retain(|own| !is_given(own) && !is_article(own) || !has_own && judge(own).share > 0.0);
    }
    let right: Vec<Verdict> = found.iter().map(judge).filter(|verdict| verdict.share > 0.0).collect();
    let words = tokens.iter().filter(|token| token.text().starts_with(char::is_alphabetic)).count();
    match right.first() {
        _ if found.is_empty() || mentions(tokens, "<|>|morethan|lessthan|大于|小于|超过") => {
            Verdict::UNKNOWN
        }
        None => judge(&found[0]),
        Some(_) if is_asked_back(tokens, setting) => Verdict::WRONG,
        Some(&verdict) if right.len() == found.len() => verdict,
        Some(verdict) if found.len() == 2 && words > 2 && !hedges(tokens) => verdict.at_most(0.5),
        Some(_) => Verdict::UNKNOWN,
    }
}

/// Whether the answer is the question copied, which may well hold the key among its words.
pub fn is_asked_back(answer: &[Token], setting: &Setting) -> bool {
    let said = |tokens: &[Token]| {
        tokens
            .iter()
            .filter(|token| !token.is_punctuation())
            .map(|token| token.piece.clone())
            .collect::<Vec<_>>()
    };
    let (answer, question) = (said(answer), said(&setting.question));
    answer.len() > 3
        && answer.len() * 2 > question.len()
        && question.windows(answer.len()).any(|run| run == answer)
}
