//! A key of one or more blanks, each with the answers that it accepts.

use std::ops::Range;

use super::moment::Moment;
use super::tokens::{Token, bare, canonical, length, mentions, plain, tokens};
use super::value::{Setting, Value, Verdict};
use super::{AnswerSpan, Coverage, PointEvidence};
use crate::labels::is_han;

/// More pieces than this are not an attempt at the blanks.
const MOST_PIECES: usize = 60;

pub struct Blank {
    pub text: String,
    pub accepted: Vec<Value>,
}

pub struct Blanks {
    pub blanks: Vec<Blank>,
    in_order: bool,
}

/// The gaps in a question: `____`, `（ ）`.
pub fn gaps(question: &str) -> usize {
    let plain: String = question.chars().map(plain).filter(|&c| c != ' ').collect();
    let lines = plain.split(|c| c != '_').filter(|run| run.len() > 1).count();
    // "main()" is a function.
    let brackets = plain
        .match_indices("()")
        .filter(|(at, _)| !plain[..*at].ends_with(|c: char| c.is_ascii_alphanumeric()));
    lines + brackets.count()
}

fn cut(text: &str, span: &Range<usize>) -> String {
    text.chars().take(span.end).skip(span.start).collect()
}

/// The characters of each run of `tokens` between `separators`. Numbering such as `(1)` or ① parts runs too.
fn pieces(tokens: &[Token], separators: &str) -> Vec<Range<usize>> {
    let (mut pieces, mut run, mut at, mut label) = (Vec::new(), None::<Range<usize>>, 0, 1.0);
    while let Some(token) = tokens.get(at) {
        let is_label = |offset: usize| {
            tokens.get(at + offset).and_then(Token::number).is_some_and(|number| number.value == label)
        };
        let is = |offset: usize, signs| tokens.get(at + offset).is_some_and(|sign| sign.is(signs));
        let numbering = match () {
            () if token.text().starts_with(|c| ('①'..='⑳').contains(&c)) => 1,
            () if is(0, "(") && is_label(1) && is(2, ")") && (at == 0 || label > 1.0) => 3,
            () if is_label(0) && is(1, ". )") && at + 2 < tokens.len() && (at == 0 || label > 1.0) => 2,
            () => 0,
        };
        label += f64::from(numbering > 0);
        if numbering > 0 || token.is(separators) {
            pieces.extend(run.take());
        } else {
            run = Some(run.map_or(token.span.start, |run| run.start)..token.span.end);
        }
        at += numbering.max(1);
    }
    pieces.extend(run);
    pieces
}

fn spaced(text: &str) -> Vec<Range<usize>> {
    let characters: Vec<char> = text.chars().map(plain).collect();
    let mut start = 0;
    let runs = characters.split(|c| " \n,;、".contains(*c)).map(|run| {
        start += run.len() + 1;
        start - run.len() - 1..start - 1
    });
    runs.filter(|run| !run.is_empty()).collect()
}

/// The ways to cut a text into blanks, from the surest to the loosest.
fn cuts(text: &str) -> [Vec<Range<usize>>; 4] {
    let tokens = tokens(text);
    let at = |separators| pieces(&tokens, separators);
    [at("; \n"), at("; \n , 、"), at("; \n , 、 and 和 与 及"), spaced(text)]
}

/// "colour/color", "CO2 (or carbon dioxide)", "北京或北平", "(光合)作用".
fn aliases(text: &str) -> Vec<String> {
    let all = tokens(text);
    let is_word = |token: Option<&Token>| token.is_some_and(|word| word.text().len() > 2);
    let has_number = all.iter().any(|token| token.number().is_some());
    if let (Some(open), Some(close)) =
        (all.iter().position(|token| token.is("(")), all.iter().rposition(|token| token.is(")")))
        && open + 1 < close
        && (is_word(all.get(open + 1))
            || all[open + 1].is("or")
            || all[open + 1].capital && close > open + 2
            || open > 0 && all[open - 1].span.end < all[open].span.start)
    {
        let part = |span: Range<usize>| cut(text, &span);
        let (before, after) = (part(0..all[open].span.start), part(all[close].span.end..usize::MAX));
        let inside = part(all[open].span.end..all[close].span.start);
        let is_alias = open > 0 && close + 1 == all.len();
        let other = if is_alias {
            inside.trim_end_matches("也可").trim_end_matches("亦可").to_owned()
        } else {
            format!("{before}{inside}{after}")
        };
        return [aliases(&format!("{before} {after}")), aliases(&other), vec![text.to_owned()]].concat();
    }
    let slash = !has_number
        && (0..all.len())
            .all(|at| !all[at].is("/") || at > 0 && is_word(all.get(at - 1)) && is_word(all.get(at + 1)));
    let separators = if slash { "| or 或 /" } else { "| or 或" };
    let found =
        pieces(&all, separators).into_iter().map(|span| cut(text, &span).trim_start_matches('者').to_owned());
    let mut found: Vec<String> = found.collect();
    if found.len() != 1 {
        found.push(text.to_owned());
    }
    found
}

impl Blanks {
    pub fn of(key: &str, gaps: usize, setting: &Setting) -> Self {
        let cuts = cuts(key);
        let is_date = Moment::read(key, &tokens(key)).is_some_and(|(_, other_words)| other_words == 0)
            && cuts[0].len() == 1
            && key.contains(char::is_alphabetic);
        let is_number =
            |span: &Range<usize>| matches!(Value::of(&cut(key, span), setting), Value::Amount { .. });
        let is_bracketed = key.contains(['(', '（', '[', '{']) && cuts[0].len() == 1;
        let fitting = cuts.iter().find(|spans| gaps > 1 && spans.len() == gaps);
        let listed = [&cuts[2], &cuts[1]].into_iter().find(|spans| {
            !is_date
                && !is_bracketed
                && cuts[0].len() == 1
                && (spans.iter().all(is_number) && !key.contains("between")
                    || key.contains('、')
                    || spans.len() > 2)
        });
        let spans = fitting.or(listed).unwrap_or(&cuts[0]);
        let blank = |span| {
            let text = cut(key, span);
            Blank { accepted: aliases(&text).iter().map(|alias| Value::of(alias, setting)).collect(), text }
        };
        let asks_order =
            mentions(&setting.question, "order|sequence|sort|respectively|顺序|序列|依次|排列|排序|分别");
        let in_order = !setting.rules.any_order && (gaps > 1 || cuts[0].len() > 1 || asks_order);
        Self { blanks: spans.iter().map(blank).collect(), in_order }
    }

    /// The length of the longest term, in words; 0 where every blank is a number or a date.
    pub fn longest_term(&self) -> f32 {
        let is_term =
            |blank: &&Blank| blank.accepted.first().is_none_or(|value| matches!(value, Value::Term(_)));
        let terms =
            self.blanks.iter().filter(is_term).filter_map(|blank| aliases(&blank.text).into_iter().next());
        terms.map(|term| length(bare(&tokens(&term))).max(0.5)).fold(0.0, f32::max)
    }

    pub fn mark(&self, answer: &str, setting: &Setting) -> (Verdict, Vec<PointEvidence>) {
        let whole = 0..answer.chars().count();
        if self.blanks.len() == 1 {
            return self.mark_pieces(answer, &[whole], setting);
        }
        // Spaces part Chinese answers, but within English ones only where that gives each blank one word.
        let [semicolons, commas, conjunctions, spaced] = cuts(answer);
        let spaced = Some(spaced).filter(|spans| spans.len() == self.blanks.len() || answer.contains(is_han));
        let tries = [semicolons, commas, conjunctions].into_iter().chain(spaced);
        let tries =
            tries.map(|spans| self.mark_pieces(answer, &spans[..spans.len().min(MOST_PIECES)], setting));
        tries
            .reduce(|best, next| if next.0.share > best.0.share { next } else { best })
            .expect("there are three cuts")
    }

    fn mark_pieces(
        &self,
        answer: &str,
        spans: &[Range<usize>],
        setting: &Setting,
    ) -> (Verdict, Vec<PointEvidence>) {
        let mut free: Vec<usize> = (0..spans.len()).collect();
        let (mut earned, mut confidence, mut evidence) = (0.0, 1.0_f32, Vec::new());
        for (place, blank) in self.blanks.iter().enumerate() {
            let judge = |at: usize| {
                let piece = cut(answer, &spans[at]);
                if canonical(&piece) == canonical(&blank.text) {
                    return (at, Verdict::RIGHT);
                }
                (at, Verdict::best(blank.accepted.iter().map(|value| value.mark(&piece, setting))))
            };
            // Where some blanks were skipped, nothing shows which, so the rest need only keep their order.
            let offered = free
                .iter()
                .copied()
                .filter(|&at| !self.in_order || spans.len() != self.blanks.len() || at == place);
            let best =
                offered.map(judge).reduce(|best, next| if next.1.share > best.1.share { next } else { best });
            let verdict = best.map_or(Verdict::WRONG, |best| best.1);
            let used = best.filter(|_| verdict.share > 0.0).map(|best| best.0);
            free.retain(|&at| used.is_none_or(|used| if self.in_order { at > used } else { at != used }));
            (earned, confidence) = (earned + verdict.share, confidence.min(verdict.confidence));
            let spans = used
                .map(|at| AnswerSpan { start: spans[at].start, end: spans[at].end })
                .into_iter()
                .collect();
            evidence.push(PointEvidence {
                text: blank.text.clone(),
                coverage: Coverage::of(verdict.share),
                spans,
            });
        }
        (Verdict { share: earned / self.blanks.len().max(spans.len()) as f32, confidence }, evidence)
    }
}
