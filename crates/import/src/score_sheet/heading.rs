//! What one column's header says about a question.

use zhupi_domain::score_sheet::{ColumnRole, half_width};

use super::vocabulary::{self, SECTIONS};
use crate::structure::chinese_number;

const AMOUNT: &str = "[0-9]{1,4}(?:[.,][0-9]+)?";
const UNIT: &str = r"(?:分|['’′]|(?:points?|pts?|marks?|punkte|p)\b\.?)";
const NUMERAL: &str = "[一二三四五六七八九十]{1,3}";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading {
    pub number: Option<u32>,
    /// The number as written, if that is 一, 二, …
    pub numeral: Option<String>,
    /// `["1", "a"]` for `7(1)(a)`.
    pub parts: Vec<String>,
    pub first_part: PartStyle,
    pub section: Option<String>,
    pub max: Option<f64>,
    pub key: Option<String>,
    pub facet: Option<ColumnRole>,
    /// What is left.
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PartStyle {
    #[default]
    Plain,
    /// `Q1(5)` may give the full marks.
    Bracket,
    /// `1-10` may be a run of questions.
    Dash,
}

pub fn amount(text: &str) -> Option<f64> {
    pattern!(format!("^{AMOUNT}$")).find(text.trim())?.as_str().replace(',', ".").parse().ok()
}

impl Heading {
    pub fn of(header: &str) -> Self {
        let mut heading = Self::default();
        let narrow = half_width(header);
        let rest = heading.take_notes(narrow.trim_start_matches(['\'', '=']).trim_matches('"'));
        let rest = heading.take_trailing_max(rest.trim());
        let rest = heading.take_facet(rest);
        let rest =
            heading.take_number(rest).trim_start_matches([' ', '.', '、', ':', ')', '-', '_', ',']).trim();
        match vocabulary::facet(rest) {
            Some(facet)
                if heading.facet.is_none()
                    && (heading.max.is_none() || heading.number.is_none() || !rest.is_ascii()) =>
            {
                heading.facet = Some(facet);
            }
            _ if heading.number.is_some() && !rest.is_ascii() && vocabulary::is_section(rest) => {
                heading.section = Some(rest.into());
            }
            _ => heading.text = as_written(header, &narrow, rest),
        }
        heading
    }

    /// Takes out the brackets that give full marks, a key, a kind of question, what the column holds or a platform's id.
    fn take_notes(&mut self, text: &str) -> String {
        let max = pattern!(format!(
            r"(?i)^(?:(?:本题)?(?:满分|共|分值)|(?:numeric )?max[a-z]*\.?(?: ?(?:marks?|points?|score))?|out of|total pts|/) ?[:=]? ?({AMOUNT}).*$|^({AMOUNT}) ?{UNIT}$"
        ));
        let key =
            pattern!(r"(?i)^(?:(?:正确|标准|参考)?答案 ?:?|(?:key|answer|ans|correct) ?[:= ]) ?(\S.*)$");
        let note = |found: &regex::Captures| {
            let mut is_note = false;
            // A comma within `2,5` or `A,C` divides nothing.
            let pieces = pattern!(r"(?:[0-9],[0-9]|,[A-H](?-u:\b)|[^,;|])+").find_iter(&found[2]);
            for piece in pieces.map(|piece| piece.as_str().trim()) {
                if let Some(stated) = max.captures(piece) {
                    self.max = amount(stated.extract::<1>().1[0]);
                } else if let Some(stated) = amount(piece).filter(|_| &found[1] == "[") {
                    self.max = Some(stated);
                } else if let Some(stated) = key.captures(piece) {
                    self.key = Some(stated[1].into());
                } else if let Some(facet) = vocabulary::facet(piece) {
                    self.facet = Some(facet);
                } else if !piece.is_ascii() && vocabulary::is_section(piece) {
                    self.section = Some(piece.into());
                } else if !pattern!("^[0-9]{4,}$").is_match(piece) {
                    continue;
                }
                is_note = true;
            }
            if is_note { " ".to_owned() } else { found[0].to_owned() }
        };
        pattern!(r"([(\[【<])([^()\[\]【】<>]{1,80})[)\]】>]").replace_all(text, note).into_owned()
    }

    /// `Q. 1 /5.00`, `第1题 5分`; but not `What is 6/2`.
    fn take_trailing_max<'a>(&mut self, text: &'a str) -> &'a str {
        let trailing = pattern!(format!(
            r"(?i)^(?:(.*?)(?: /| out of |满分:? ?| max:? ?)({AMOUNT}) ?分?|(\S{{0,10}}|\S+ [0-9]+)/ ?({AMOUNT})|(|.*?[ 题_,-])({AMOUNT}) ?{UNIT})$"
        ));
        let Some((_, [rest, max])) = trailing.captures(text).map(|found| found.extract()) else {
            return text;
        };
        if pattern!(r"(?i)\b(is|of) [0-9]+$|[0-9]{4}/[0-9]+$").is_match(rest) {
            return text;
        }
        self.max = amount(max);
        rest.trim()
    }

    /// `Response 1`, `Points - Why?` and `Why? - Score`. A facet that follows a number is found later.
    fn take_facet<'a>(&mut self, text: &'a str) -> &'a str {
        let before = pattern!(r"(?i)^([\p{L} ]+?)(?: - (.+)|[ _:-]*((?:q|第)?[0-9]+题?))$");
        let before = before.captures(text).map(|found| found.extract()).map(|(_, [word, rest])| (word, rest));
        let after = text.rsplit_once(" - ").map(|(rest, word)| (word, rest));
        for (word, rest) in before.into_iter().chain(after) {
            if let Some(facet) = vocabulary::facet(word) {
                self.facet = Some(facet);
                return rest;
            }
        }
        text
    }

    fn take_number<'a>(&mut self, text: &'a str) -> &'a str {
        let numeral = pattern!(format!(
            r"^(?:第|题|\()?({NUMERAL})(?:大?[题題]|部分|[、. :)_-]|(\(|[0-9]|{SECTIONS})|$)"
        ));
        let Some(found) = numeral.captures(text) else { return self.take_digits(text).unwrap_or(text) };
        let rest = &text[found.get(2).map_or(found.get_match().end(), |next| next.start())..];
        let inner = rest.trim_start_matches(['、', '.', ' ', '-', '(']);
        if let Some(rest) = self.take_digits(inner) {
            self.section = self.section.take().or(Some(found[1].into()));
            return rest;
        }
        self.number = chinese_number(&found[1]);
        self.numeral = Some(found[1].into());
        rest
    }

    fn take_digits<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let shape = pattern!(
            r"(?ix)^(?:(?<section>\p{Han}{1,8}?|[a-z]{1,12}?|(?:part|section)\ [a-z])[\ ._:-]*)??
            (?<neutral>第|[题題][目号]?|小题|问题|试题|(?:question|ques|qn|qu|q|item|problem|prob|task|exercise|ex|aufgabe|frage|no|t|p|i|v|x)\.?|\#)?
            [\ _\#-]*(?<number>[0-9]+)(?:\.0+\b)?(?<unit>\ ?[小大]?[题題])?"
        );
        let found = shape.captures(text)?;
        let number = found["number"].parse().ok().filter(|&number| number < 1000)?;
        let (mut rest, mut parts, mut style) =
            (&text[found.get_match().end()..], Vec::new(), PartStyle::Plain);
        let part = pattern!(
            r"^(?: ?第?\(([0-9]{1,3}(?:\.[0-9]+)?|[a-z]|[ivx]{2,4})\)(?:小题|问|空)?|[-~_.]([0-9]{1,3})(?-u:\b)题?|[_.-]?([a-h])(?-u:\b)|([A-H])$| ?([①-⑳]))"
        );
        while let Some((whole, [name])) = part.captures(rest).map(|found| found.extract()) {
            if parts.is_empty() && name.starts_with(|c: char| c.is_ascii_digit()) {
                let styles = [('(', PartStyle::Bracket), ('-', PartStyle::Dash), ('~', PartStyle::Dash)];
                style =
                    styles.into_iter().find(|(sign, _)| whole.contains(*sign)).map_or(style, |(_, it)| it);
            }
            parts.push(part_name(name));
            rest = &rest[whole.len()..];
        }
        let prefix =
            text[..found.name("number")?.start()].trim_end_matches(|c: char| c == '第' || !c.is_alphabetic());
        let section = found.name("section").map(|_| prefix.trim_end_matches(" Q").to_owned());
        let is_marked = found.name("neutral").or(found.name("unit")).is_some();
        let is_set_off = rest.is_empty() || rest.starts_with(['.', '、', ':', ')']);
        let is_plain = section.is_none();
        let is_known = vocabulary::facet(rest).is_some() || vocabulary::is_section(rest);
        // Not `1班`, `2nd attempt` or `Is 7 prime?`.
        let leads_text = is_plain && (rest.starts_with(' ') || !rest.is_ascii() && rest.chars().count() > 4);
        if !(is_set_off || is_marked || is_known || leads_text) {
            return None;
        }
        self.section = section.or(self.section.take());
        (self.number, self.parts, self.first_part) = (Some(number), parts, style);
        Some(rest)
    }

    /// The header `lower`, under this one that may span several columns.
    pub fn above(self, lower: &str) -> Self {
        let narrow = half_width(lower);
        // A spreadsheet takes `(1)` for −1.
        let part = pattern!(r"^(?:第?[(-]?([0-9]{1,2}|[a-h]|[①-⑳])\)?(?:小题|问|空)?)(?: ?\(.*)?$")
            .captures(&narrow);
        let own = Self::of(lower);
        if let (Some(part), Some(_), None) = (part, self.number, &self.numeral) {
            let parts = [self.parts.clone(), vec![part_name(&part[1])]].concat();
            return Self { parts, max: own.max, first_part: PartStyle::Plain, ..self };
        }
        let own = if own.number.is_none() && self.numeral.is_some() {
            Self::of(narrow.trim_matches(['(', ')']))
        } else {
            own
        };
        if own.number.is_some() || self.number.is_none() && !own.text.is_empty() {
            let section = self.section.or(Some(self.text).filter(|text| !text.is_empty())).or(self.numeral);
            return Self { section: own.section.clone().or(section), facet: own.facet.or(self.facet), ..own };
        }
        let is_option = pattern!("^[A-H]{1,6}$").is_match(&own.text);
        let text = if is_option || own.text.is_empty() { self.text } else { own.text.clone() };
        let key = own.key.or(is_option.then_some(own.text)).or(self.key);
        Self { max: own.max.or(self.max), facet: own.facet.or(self.facet), key, text, ..self }
    }
}

fn part_name(name: &str) -> String {
    match name.chars().next() {
        Some(circled @ '①'..='⑳') => (circled as u32 - '①' as u32 + 1).to_string(),
        _ => name.to_lowercase(),
    }
}

/// A question's text keeps its Chinese punctuation.
fn as_written(header: &str, narrow: &str, part: &str) -> String {
    let written = narrow.find(part).map(|at| {
        header
            .trim()
            .chars()
            .skip(narrow[..at].chars().count())
            .take(part.chars().count())
            .collect::<String>()
    });
    written.filter(|written| half_width(written) == part).unwrap_or_else(|| part.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_and_full_marks_are_found_however_they_are_spelt() {
        let fives = "Q3 (5 marks)|Q. 3 /5.00|第3题（5分）|第三题(满分5)|3: Loops (5.0 pts)|单选3（5.0分）|Q3 [5]|q3/5|\
Question 3 (out of 5)|3（答案C，5分）|第3题 5分|Q3 (max: 5)|三、简答题（共5分）|Q. 3 /5,00|3.[单选题](5分)|T3\n5分|Item 3 (/5)";
        for header in fives.split('|') {
            let heading = Heading::of(header);
            assert_eq!(
                (heading.number, heading.max, heading.parts.len()),
                (Some(3), Some(5.0), 0),
                "{header}"
            );
        }
        for header in ["7(1)", "Q7_1", "7-1", "7.1: Title", "第7题(1)", "7①", "第7（1）题"] {
            let heading = Heading::of(header);
            assert_eq!((heading.number, heading.parts), (Some(7), vec!["1".into()]), "{header}");
        }
        for header in ["1班", "Is 7 prime?", "What is 6/2", "一般", "2026-06-20", "88101: Why?"] {
            assert_eq!((Heading::of(header).number, Heading::of(header).max), (None, None), "{header}");
        }
        assert_eq!(Heading::of("2、7 // 2 的结果是？").text, "7 // 2 的结果是？");
    }
}
