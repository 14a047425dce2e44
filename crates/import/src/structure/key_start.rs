//! Finds where a paper's questions end and its key or answer sheet begins.

use std::collections::HashSet;

use super::key_entries::{entries, is_table_row};
use super::label::Style;
use super::rows::Row;
use super::{cues, marks, sequence};

const OUTERMOST_FIRST: [Style; 7] =
    [Style::Part, Style::Han, Style::Ordinal, Style::Roman, Style::Named, Style::Arabic, Style::Close];

/// A line that titles a key or an answer sheet.
pub fn is_heading(text: &str) -> bool {
    let packed: String = text.split_whitespace().collect();
    let title = pattern!(
        r"(?x) ^[^，。？?]{0,50}?(?:答案|参考解答|试题解析|评分(?:标准|细则|参考)
        |答题[卡纸卷])(?:[与及和、]?(?:试题|详细)?(?:解析|详解|提示|解答|要点|评分\p{Han}{2})|部分|卷
        |页)*(?:[(（].{0,12}[)）])?[】\]:：]*$
        | (?i:^.{0,40}?(?:answerkeys?|answersheet|answers|solutions|mark(?:ing)?scheme)(?:(?:and|&)[a-z]+
        |\(.{0,20}\))?:?$|^keys?:?$)"
    );
    let is_sentence = pattern!(
        r"(?x) ^[(（]?[0-9一二三四五六七八九十]{1,2}[.．、)）] | [写填涂见选] | 正确的?答案 | 最佳
        | (?i:your|the[a-z]*answers|^(?:find|list|give)?all|show)"
    );
    title.is_match(&packed)
        && (!cues::asks(text) || packed.contains("参考") || packed.contains("评分"))
        && !is_sentence.is_match(&packed)
}

/// The row at which the questions end and their key or answer sheet begins.
pub fn find(rows: &[Row]) -> usize {
    let is_question =
        |row: &Row| (row.asks || row.has_marks || row.starts_options) && !cues::is_instruction(row.text());
    let Some(first) = rows.iter().position(|row| is_question(row) && !row.labels.is_empty()) else {
        return rows.len();
    };
    let headings: Vec<usize> = (first + 1..rows.len()).filter(|at| is_heading(rows[*at].text())).collect();
    let titled = headings.iter().copied().take(20).find(|&at| {
        let repeats = headings.iter().filter(|other| rows[**other].text() == rows[at].text()).count() > 1;
        !(repeats && rows[at].answer.is_some()) && opens_key(&rows[..at], &rows[at..])
    });
    let end = titled.unwrap_or(rows.len() - usize::from(ends_in_one_line_key(rows)));
    untitled_start(&rows[..end]).unwrap_or(end)
}

/// Under one question's answer the paper's numbering goes on; under a key it starts over.
fn opens_key(paper: &[Row], rest: &[Row]) -> bool {
    let last_of = |style: &Style| Some((*style, sequence::find(paper, *style, Some(0)).last()?.value()));
    let Some((style, last)) = OUTERMOST_FIRST.iter().find_map(last_of) else { return false };
    let next = sequence::find(rest, style, Some(last)).first().copied();
    let goes_on = next.is_some_and(|item| item.value() == last + 1 && item.is_task())
        || rest.iter().find_map(|row| row.label(style)).is_some_and(|label| label.value > last);
    if rest[0].answer.is_none() {
        return !goes_on;
    }
    // `参考答案：` also announces a single answer.
    let lists_answers = rest[1..].iter().take(2).any(|row| {
        is_table_row(row.text())
            || entries(row.text()).len() > 1
            || OUTERMOST_FIRST.iter().any(|style| row.label(*style).is_some())
    });
    let is_one_of_many = paper.iter().filter(|row| row.answer.is_some()).count() > 1
        && rest[0].text().ends_with([':', '：', '】']);
    !goes_on && lists_answers && !is_one_of_many
}

fn ends_in_one_line_key(rows: &[Row]) -> bool {
    let Some((last, others)) = rows.split_last() else { return false };
    pattern!(r"^\s*(?:(?:参考)?答案|(?i:answers|answer key|key))\s*[:：]").is_match(last.text())
        && others.iter().all(|row| row.answer.is_none())
        && entries(last.text()).len() > 1
}

/// The words after `一、` or `1.`.
fn after_first(row: &Row, style: Style) -> Option<&str> {
    row.label(style).filter(|label| label.value == 1).map(|label| &row.text()[label.rest..])
}

/// With no title, a key shows by repeating the first section's heading over lines that ask nothing new.
fn untitled_start(rows: &[Row]) -> Option<usize> {
    let name = |row| Some(after_first(row, Style::Han)?.chars().take(2).collect::<String>());
    let is_section =
        |row: &Row| after_first(row, Style::Han).is_some_and(|name| row.has_marks || cues::names_kind(name));
    let first = rows.iter().position(is_section)?;
    let again = (first + 1..rows.len()).find(|at| name(&rows[*at]) == name(&rows[first]))?;
    let (paper, rest) = (&rows[first..again], &rows[again..]);

    let opens_part = |row: &Row| {
        [Style::Volume, Style::Part]
            .iter()
            .any(|style| row.label(*style).is_some_and(|label| label.value > 1))
    };
    let counts_on = rest.iter().find_map(|row| row.label(Style::Arabic)).is_some_and(|label| label.value > 1);
    let is_task = |row: &&Row| {
        row.starts_options || row.asks && row.text().chars().filter(|c| c.is_alphabetic()).count() > 6
    };
    let asks_little = rest.iter().filter(is_task).count() * 3 < paper.iter().filter(is_task).count();
    let stem =
        |rows: &[Row]| rows.iter().find_map(|row| Some(marks::take(after_first(row, Style::Arabic)?).0));
    let is_reprint = stem(paper).is_some() && stem(paper) == stem(rest);
    (is_reprint || asks_little && !counts_on && !paper.iter().rev().take(3).any(opens_part)).then_some(again)
}

/// Where a further paper starts after this paper's `key`: at a question 1 that is new and plainly a question.
pub fn next_paper(paper: &[Row], key: &[Row]) -> Option<usize> {
    let words =
        |text: &str| marks::take(text).0.chars().filter(|c| c.is_alphabetic()).take(8).collect::<String>();
    let known: HashSet<String> =
        paper.iter().filter_map(|row| after_first(row, Style::Arabic)).map(words).collect();
    let question = (2..key.len()).find(|&at| {
        let has_options = key[at..].iter().take(2).any(|row| row.starts_options);
        let is_plain = has_options || key[at].text().ends_with(['?', '？']);
        let is_new = |stem: String| stem.len() > 8 && !known.contains(&stem);
        is_plain && after_first(&key[at], Style::Arabic).map(words).is_some_and(is_new)
    })?;
    let is_title = |row: &&Row| {
        [Style::Volume, Style::Part, Style::Han, Style::Plain].iter().any(|style| row.label(*style).is_some())
            || row.labels.is_empty()
                && pattern!(r"[试AB]卷|试题|测[试验]|练习|(?i:exam|test|quiz)").is_match(row.text())
    };
    Some(question - key[1..question].iter().rev().take_while(is_title).count())
}
