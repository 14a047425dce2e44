//! Quotation marks, brackets and title marks that lack their partners.

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;

use super::{SURE, underline};

struct Pair {
    open: char,
    close: char,
    /// What keyboards give instead. These serve as partners, and are never marked themselves.
    typed_open: &'static [char],
    typed_close: &'static [char],
}

const PAIRS: [Pair; 7] = [
    Pair { open: '“', close: '”', typed_open: &['"', '＂'], typed_close: &['"', '＂'] },
    Pair { open: '‘', close: '’', typed_open: &['\''], typed_close: &['\''] },
    Pair { open: '（', close: '）', typed_open: &['('], typed_close: &[')'] },
    Pair { open: '《', close: '》', typed_open: &['<'], typed_close: &['>'] },
    Pair { open: '【', close: '】', typed_open: &['['], typed_close: &[']'] },
    Pair { open: '「', close: '」', typed_open: &[], typed_close: &[] },
    Pair { open: '『', close: '』', typed_open: &[], typed_close: &[] },
];
/// Lone marks further apart than this are not taken for partners.
const NEAR: usize = 50;

pub fn find(text: &[char]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for pair in &PAIRS {
        let lone = pair.lone_marks(text);
        let mut rest = lone.as_slice();
        while let [first, others @ ..] = rest {
            rest = others;
            if let [second, others @ ..] = rest
                && pair.is_misturned(&text[*first..=*second])
            {
                let turned = [(*first, pair.open), (*second, pair.close)]
                    .into_iter()
                    .filter(|&(at, mark)| text[at] != mark);
                edits.extend(
                    turned.map(|(at, mark)| {
                        Edit::new(at..at + 1, mark.into(), FineFault::WrongPunctuation, SURE)
                    }),
                );
                rest = others;
            } else {
                edits.push(underline(text, *first..first + 1, FineFault::MissingPunctuation));
            }
        }
    }
    edits
}

impl Pair {
    /// Whether the lone marks at the ends of this text are partners, of which one or both face the wrong way.
    fn is_misturned(&self, quoted: &[char]) -> bool {
        let [first, inside @ .., _] = quoted else { return false };
        // Two opening marks may just as well be two quotations that were never closed.
        let may_hold = |c: &char| c.is_alphanumeric() || *first == self.close && "，、；。！？".contains(*c);
        inside.len() <= NEAR
            && inside.first().is_some_and(|c| c.is_alphanumeric())
            && inside.iter().all(may_hold)
    }

    fn lone_marks(&self, text: &[char]) -> Vec<usize> {
        let (mut open, mut lone) = (Vec::new(), Vec::new());
        // Where this paragraph and the one before it begin.
        let (mut paragraph, mut previous) = (0, 0);
        for (at, &mark) in text.iter().enumerate() {
            let before = at.checked_sub(1).map_or('\n', |before| text[before]);
            let is_apostrophe = matches!(mark, '’' | '\'')
                && before.is_ascii_alphabetic()
                && text.get(at + 1).is_some_and(char::is_ascii_alphabetic);
            if before == '\n' && mark != '\n' {
                (previous, paragraph) = (paragraph, at);
            }
            let is_open_since = |start: usize| open.last().is_some_and(|&last| last >= start);
            if is_apostrophe {
                continue;
            } else if mark == self.close || self.typed_close.contains(&mark) && is_open_since(paragraph) {
                if open.pop().is_none() && !stands_alone(mark, before) {
                    lone.push(at);
                }
            } else if mark == self.open || self.typed_open.contains(&mark) {
                // A quotation of several paragraphs opens in each, and closes only in the last.
                if at == paragraph && matches!(self.open, '“' | '「') && is_open_since(previous) {
                    open.pop();
                }
                open.push(at);
            }
        }
        lone.extend(open.into_iter().filter(|&at| text[at] == self.open));
        lone.sort_unstable();
        lone
    }
}

/// A list label such as 1）, a face such as :）, feet and inches, or an English possessive.
fn stands_alone(mark: char, before: char) -> bool {
    match mark {
        '）' => {
            before.is_ascii_alphanumeric()
                || before.is_numeric()
                || "一二三四五六七八九十:：".contains(before)
        }
        '’' | '”' => before.is_ascii_digit() || mark == '’' && before.is_ascii_alphabetic(),
        _ => false,
    }
}
