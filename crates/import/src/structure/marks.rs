//! Marks as papers print them: beside a question, or for many at once in a heading.

use std::ops::RangeInclusive;

use regex::{Captures, Regex};
use zhupi_domain::paper::Question;

const N: &str = r"[0-9]{1,3}(?:[.．][0-9]{1,2})?";
/// 分 alone, not 分钟 or 分之.
const FEN: &str = r"\s*分(?:$|[^钟之米贝])";
const POINTS: &str = r"\s*-?(?i:points?|pts?|marks?)(?-u:\b)\.?";

fn number(text: &str) -> Option<f64> {
    text.replace('．', ".").parse().ok()
}

fn first_number(pattern: &Regex, text: &str) -> Option<f64> {
    captured_number(&pattern.captures(text)?)
}

fn captured_number(found: &Captures) -> Option<f64> {
    number(found.iter().skip(1).flatten().next()?.as_str())
}

pub fn has_marks(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && (pattern!(format!(r"(?:[(（\[【共]|满分|每小?[题空])\s*{N}{FEN}|{N}{POINTS}\s*(?:each|[)\]])"))
            .is_match(text)
            || take(text).1.is_some())
}

/// Marks at the very start of a text, and where they end.
pub fn leading(text: &str) -> Option<(f64, usize)> {
    let found = bracket().captures(text).filter(|found| text[..found.get_match().start()].trim().is_empty());
    let found = found.or_else(|| {
        pattern!(format!(r"^\s*(?:[(（\[]\s*({N})\s*[%％'’′][)）\]]|({N}){POINTS}\s*[:：–—-]|\[({N})\]\s)"))
            .captures(text)
    })?;
    Some((captured_number(&found)?, found.get_match().end()))
}

fn bracket() -> &'static Regex {
    pattern!(format!(
        r"(?x) [(（\[【]\s* (?:[^()（）\[\]]{{0,30}}(?:[，,；;=＝]\s*(?:共计?|满分|计)|[=＝])
        |本?[大小]?题?\s*(?:满分|共计?|计|分值)?|(?i:total|worth|max)) [:：\s]*
        ({N}) (?:\s*分|{POINTS}(?i:\s*(?:in\s)?total)?) (?:\s*[，,；;][^()（）\[\]]{{0,30}})? \s*[)）\]】]
        | \[({N})\s?[pM]\] | [(\[](?i:marks?|points?)[:：]\s*({N})[)\]]"
    ))
}

/// The text without its marks, and the marks. Several, as after each sentence of a task, add up.
pub fn take(text: &str) -> (String, Option<f64>) {
    if let Some((marks, end)) = leading(text) {
        return (text[end..].trim_start_matches([' ', '.', ':', '：', '、', '．']).to_owned(), Some(marks));
    }
    let all = bracket().captures_iter(text).filter_map(|found| captured_number(&found));
    if let Some(sum) = all.reduce(|a, b| a + b) {
        return (bracket().replace_all(text, "").trim_end().to_owned(), Some(sum));
    }
    let trailing = pattern!(format!(
        r"(?x) (?:(?P<end>[.?!。？！_…])\s*[(（\[]({N})\s?[%％'’′M]?[)）\]]|\s\[({N})\]|(?:\t
        |\s\s)[(（]({N})[%％M]?[)）]|(?:\t|\s\s|\s[–—-]\s|(?P<stop>[?。？]|[^0-9]\.)\s*)({N})(?:{POINTS}
        |\s*分))\s*$"
    ));
    let marks = trailing
        .captures(text)
        .and_then(|found| found.iter().skip(1).flatten().find_map(|group| number(group.as_str())));
    (trailing.replace(text, "$end$stop").into_owned(), marks)
}

/// What a heading, or the directions under it, say about marks.
#[derive(Clone, Default)]
pub struct Rubric {
    pub total: Option<f64>,
    pub each: Option<f64>,
    pub per_blank: Option<f64>,
    pub count: Option<f64>,
    /// `10 × 2`: papers put the count first or last.
    pub product: Option<(f64, f64)>,
    /// `第1～8题每题3分`
    pub ranges: Vec<(RangeInclusive<u32>, f64)>,
}

fn each() -> &'static Regex {
    pattern!(format!(
        r"(?x) 每一?(?:道小?题?|个?小题|题|个|词|句|小?问|条|项)[^0-9，,。；;空]{{0,5}}({N})\s*(?:分|[%'’′])
        | 各\s*({N})\s*分 | ({N})\s*分\s*(?:/|每|一)小?[题个]
        | ({N}){POINTS}\s*(?i:each|apiece|(?:per|for\seach)\s(?:question|problem|item|correct))
        | (?i:each\s(?:[a-z-]+\s){{0,3}}?(?:is\sworth|worth|carries|carry|counts|is)\s)({N}){POINTS}"
    ))
}

impl Rubric {
    pub fn states_each(text: &str) -> bool {
        each().is_match(text) || pattern!(r"共\s*[0-9]+\s*[个道]?小?题").is_match(text)
    }

    pub fn counts_questions(&self) -> bool {
        self.each.is_some() || self.count.is_some() || self.product.is_some()
    }

    /// In a heading, a figure that nothing else explains is the total.
    pub fn read(heading: &str) -> Self {
        let (mut rubric, rest) = Self::parse(heading);
        let rest = pattern!(format!(r"[得扣给记]\s*{N}\s*分")).replace_all(&rest, "");
        rubric.total = rubric.total.or_else(|| {
            first_number(pattern!(format!(r"({N})(?:{FEN}|{POINTS}|\s*[%％'’′]\s*(?:[)）\]]|$))")), &rest)
        });
        rubric
    }

    pub fn read_directions(text: &str) -> Self {
        if pattern!(r"^\s*[(（\[][^()（）]*[)）\]]\s*$").is_match(text) {
            Self::read(text)
        } else {
            Self::parse(text).0
        }
    }

    fn parse(text: &str) -> (Self, String) {
        let mut rubric = Self::default();
        let list = r"[0-9]{1,3}(?:\s*[-~～—–－至到、和]+\s*第?[0-9]{1,3})";
        let range = pattern!(format!(
            r"(?x) ([共有]\s*)?(?:第\s*({list}*)\s*小?题|({list}+)\s*小?题?
            |([0-9]{{1,3}})题)[，,\s]*(?:每小?题|各|为)?各?\s*({N})\s*分"
        ));
        let rest = range.replace_all(text, |found: &Captures| {
            let numbers = found.get(2).or(found.get(3)).or(found.get(4).filter(|_| !found[0].contains('每')));
            let (None, Some(numbers), Some(marks)) = (found.get(1), numbers, number(&found[5])) else {
                return found[0].to_owned();
            };
            for span in numbers.as_str().split(['、', '和']) {
                let ends: Vec<u32> =
                    pattern!("[0-9]+").find_iter(span).filter_map(|end| end.as_str().parse().ok()).collect();
                rubric
                    .ranges
                    .extend(ends.first().zip(ends.last()).map(|(first, last)| (*first..=*last, marks)));
            }
            String::new()
        });
        let per_blank = pattern!(format!(
            r"每[个一]?[空格处][^0-9，,。；;]{{0,3}}({N})\s*分|({N}){POINTS}\s*(?i:per|each|for each) blank"
        ));
        rubric.per_blank = first_number(per_blank, &rest);
        let rest = per_blank.replace_all(&rest, "");
        rubric.each = first_number(each(), &rest);
        let rest = each().replace_all(&rest, "");
        rubric.count = first_number(pattern!(r"([0-9]+)\s*[个道]?小题|共\s*([0-9]+)\s*[个道]?题"), &rest);
        let unit = r"\s*(?:分|['’′]|小?题|(?i:marks?|points?|pts?))?\s*";
        let product =
            pattern!(format!(r"[(（\[\s，,]({N}){unit}[×xX*＊]\s*({N}){unit}(?:[=＝]\s*({N})|[)）\]，,]|$)"));
        if let Some(found) = product.captures(&rest) {
            rubric.product = number(&found[1]).zip(number(&found[2]));
            rubric.total =
                found.get(3).and_then(|total| number(total.as_str())).or(rubric.product.map(|(a, b)| a * b));
        }
        let total = pattern!(format!(
            r"(?x) (?:共|满分|总分|合计|总计|小计)[计为:：\s]*({N}){FEN}
            |(?i:total)[\x20a-z:]{{0,8}}({N}){POINTS}|({N}){POINTS}\s*(?i:(?:in\x20)?total)"
        ));
        rubric.total = first_number(total, &rest).or(rubric.total);
        (rubric, rest.into_owned())
    }

    pub fn or(self, other: &Self) -> Self {
        Self {
            total: self.total.or(other.total),
            each: self.each.or(other.each.filter(|_| self.per_blank.is_none())),
            per_blank: self.per_blank.or(other.per_blank),
            count: self.count.or(other.count),
            product: self.product.or(other.product),
            ranges: if self.ranges.is_empty() { other.ranges.clone() } else { self.ranges },
        }
    }

    /// The marks of question `number`, one of `count`.
    pub fn marks_of(&self, number: u32, count: usize) -> Option<f64> {
        let listed = self.ranges.iter().find(|(range, _)| range.contains(&number)).map(|(_, marks)| *marks);
        // Where candidates choose among the questions, neither factor is their count. The count usually comes first.
        let factor = self.product.map(|(a, b)| if b == count as f64 { a } else { b });
        listed.or(self.each).or(factor)
    }

    /// Gives marks to questions that have none, where the total leaves only one way to do so.
    pub fn share_out(&self, questions: &mut [Question]) {
        let known: f64 = questions.iter().filter_map(Question::full_marks).sum();
        let left = self.total.map(|total| total - known);
        let mut open: Vec<&mut Question> =
            questions.iter_mut().filter(|question| question.full_marks().is_none()).collect();
        let count = open.len() as f64;
        let by_blanks: Option<Vec<f64>> = self
            .per_blank
            .map(|marks| open.iter().map(|question| marks * blanks(question).max(1) as f64).collect());
        let is_objective = |question: &&mut Question| !question.options.is_empty() || blanks(question) == 1;
        let shares = match (by_blanks, left) {
            (Some(shares), _) if left.is_none_or(|left| (shares.iter().sum::<f64>() - left).abs() < 0.01) => {
                shares
            }
            (_, Some(left))
                if left > 0.0
                    && (count == 1.0
                        || open.iter().all(is_objective) && (2.0 * left / count).fract() == 0.0) =>
            {
                vec![left / count; open.len()]
            }
            _ => return,
        };
        open.iter_mut().zip(shares).for_each(|(question, marks)| question.marks = Some(marks));
    }
}

fn blanks(question: &Question) -> usize {
    let own =
        pattern!(r"_+[(（]?[0-9①-⑳]{1,2}[)）]?_+|_{2,}|（\s*）|\(\s+\)").find_iter(&question.text).count();
    own + question.parts.iter().map(blanks).sum::<usize>()
}
