//! One question's rows: its stem, marks, options, parts and answer.

use zhupi_domain::paper::{Choice, Question};

use super::item::{Item, bodies};
use super::label::{Standing, Style};
use super::options::take_options;
use super::rows::Row;
use super::sequence;
use super::{cues, marks};

const PARTS: [Style; 9] = [
    Style::Named,
    Style::Arabic,
    Style::Decimal,
    Style::Close,
    Style::Paren,
    Style::HanParen,
    Style::Lower,
    Style::LowerRoman,
    Style::Circled,
];

/// Parts of parts are kept; anything deeper stays in their text.
const DEPTH: usize = 2;

/// `first` is the numbered row without its number. `given` is what the heading grants each question.
pub fn read(number: &str, first: &Row, body: &[Row], given: Option<f64>) -> Question {
    read_nested(number, first, body, given, &[])
}

fn read_nested(number: &str, first: &Row, body: &[Row], given: Option<f64>, outer: &[Style]) -> Question {
    let leading = marks::leading(first.text()).map(|(marks, _)| marks);
    let first = if leading.is_some() { first.with_text(&marks::take(first.text()).0) } else { first.clone() };
    let rows: Vec<Row> =
        std::iter::once(first).chain(body.iter().cloned()).flat_map(split_inline_parts).collect();
    let parts = if outer.len() < DEPTH { find_parts(&rows, outer) } else { Vec::new() };
    let lettered = lettered_options(&rows, &parts);
    let own = &rows[..parts.first().map_or(rows.len(), |part| part.at)];
    let (mut stem, key) = split_answer(own);
    let mut question = Question { number: number.to_owned(), key, ..Question::default() };
    question.pictures = own.iter().flat_map(|row| row.line.pictures.iter().copied()).collect();
    if let Some(found) = take_options(&stem)
        .filter(|found| found.options.iter().filter(|option| marks::has_marks(&option.text)).count() < 2)
    {
        stem = format!("{}\n{}", found.stem, found.rest);
        question.options = found.options;
    }
    let mut printed = Vec::new();
    for (index, line) in stem.lines().enumerate() {
        let (text, marks) = marks::take(line);
        printed.extend(marks.map(|marks| (index, marks)));
        // Ruled lines to write on say nothing.
        if !text.trim_matches([' ', '\t', '_', '.', '…']).is_empty() || index == 0 && !text.trim().is_empty()
        {
            question.text.extend([if question.text.is_empty() { text.trim_start() } else { &text }, "\n"]);
        }
    }
    question.text = pattern!("_{9,}").replace_all(question.text.trim_end(), "________").into_owned();
    if let Some(option) = question.options.last_mut().filter(|option| marks::has_marks(&option.text)) {
        let (text, marks) = marks::take(&option.text);
        option.text = text;
        printed.extend(marks.map(|marks| (1, marks)));
    }
    // Marks further down may be a marking scheme's, so the heading's word outranks them.
    let on_first_line = printed.first().filter(|(index, _)| *index == 0).map(|(_, marks)| *marks);
    question.marks =
        leading.or(on_first_line).or(given).or(printed.iter().map(|(_, marks)| *marks).reduce(|a, b| a + b));

    let path: Vec<Style> = outer.iter().copied().chain(parts.first().map(|part| part.label.style)).collect();
    let echo = echoed_answers(&rows, &parts);
    let each = marks::Rubric::read_directions(&question.text).each;
    for (part, body) in parts.iter().zip(bodies(&parts, &rows[..echo])) {
        question.parts.push(read_nested(
            &part.label.number,
            &part.row.with_text(part.rest()),
            body,
            each,
            &path,
        ));
    }
    lift_last_key(&mut question);
    if echo < rows.len() && question.key.is_none() {
        question.key = Some(text_of(&rows[echo..]));
        question.pictures.extend(rows[echo..].iter().flat_map(|row| &row.line.pictures));
    }
    if lettered && question.options.is_empty() {
        for part in std::mem::take(&mut question.parts) {
            question.pictures.extend(&part.pictures);
            question.options.push(Choice { label: part.number.to_uppercase(), text: part.text });
        }
    }
    super::answer_key::share_among_parts(&mut question);
    question
}

pub fn text_of(rows: &[Row]) -> String {
    rows.iter().map(Row::text).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}

/// `求：(1)…；(2)…` holds two parts; `f(1)` and `由(1)知` hold none.
fn split_inline_parts(row: Row) -> Vec<Row> {
    let end = if row.line.code { 0 } else { row.answer.map_or(row.text().len(), |(start, _)| start) };
    let marker = pattern!(r"(?:^|[\s：:；;。？?，.．])([(（]([1-9a-h])[)）])\s*[^\s,，、(（中的和]");
    let mut offsets = Vec::new();
    let mut next = None;
    for found in marker.captures_iter(&row.text()[..end]) {
        let value = found[2].as_bytes()[0];
        if next.map_or(matches!(value, b'1' | b'a') || found.get_match().start() == 0, |next| next == value) {
            offsets.extend(found.get(1).map(|marker| marker.start()));
            next = Some(value + 1);
        }
    }
    if offsets.len() < 2 || row.starts_options {
        offsets.clear();
    }
    offsets.retain(|offset| !row.text()[..*offset].trim().is_empty());
    row.split_at(&offsets)
}

fn find_parts<'a>(rows: &'a [Row], outer: &[Style]) -> Vec<Item<'a>> {
    let options: Vec<usize> = (0..rows.len()).filter(|at| rows[*at].starts_options).collect();
    let answer = rows.iter().position(|row| {
        row.answer.is_some_and(|(start, end)| start == 0 && !row.text()[end..].trim().starts_with('_'))
    });
    let are_parts = |run: &Vec<Item>| {
        let (Some(first), Some(last)) = (run.first(), run.last()) else { return false };
        let tasks = run.iter().filter(|item| item.row.asks || item.row.has_marks).count();
        // Statements to choose among come before the only set of options.
        let are_statements = matches!(options[..], [at] if at > last.at)
            && (!last.row.asks && !run.iter().any(|item| item.row.has_marks)
                || tasks < 2
                    && rows[..first.at].iter().any(|row| row.text().contains(['（', '?']) && row.asks)
                || first.label.style == Style::Circled && !first.rest().contains("__"));
        let needs_tasks =
            matches!(first.label.style, Style::Circled | Style::Arabic | Style::HanParen | Style::Decimal);
        run.len() > 1
            && first.label.standing == Standing::Firm
            && !are_statements
            && answer.is_none_or(|answer| first.at < answer)
            && (!needs_tasks || tasks * 2 > run.len())
    };
    let free = PARTS.iter().filter(|style| {
        !outer.contains(style) && rows.iter().any(|row| row.labels.iter().any(|label| label.style == **style))
    });
    let runs: Vec<Vec<Item>> =
        free.map(|style| sequence::find(rows, *style, None)).filter(are_parts).collect();
    // Numbered material may come before the tasks on it.
    let is_material = |run: &Vec<Item>| {
        !run.iter().any(Item::is_task)
            && runs.iter().any(|other| other[0].at > run[run.len() - 1].at && other.iter().all(Item::is_task))
    };
    runs.iter().filter(|run| !is_material(run)).min_by_key(|run| run[0].at).cloned().unwrap_or_default()
}

/// English papers letter options `a)` to `d)`, as they do parts.
fn lettered_options(rows: &[Row], parts: &[Item]) -> bool {
    let Some(first) = parts.first().filter(|first| first.label.style == Style::Lower) else { return false };
    let stem = text_of(&rows[..first.at]);
    let is_choice = pattern!(
        r"(?i)which|choose|select|circle|__|[(（]\s*[)）]|[?？]\s*(?:[(\[].*)?$|(?:is|are|by|to|of|as):?$"
    )
    .is_match(&stem)
        || rows.iter().any(|row| row.answer.is_some_and(|(_, end)| row.text()[end..].trim().len() == 1));
    is_choice
        && parts.len() <= 6
        && parts.iter().all(|part| !part.row.asks && !part.row.has_marks)
        && parts.windows(2).all(|pair| pair[1].at - pair[0].at <= 2)
}

/// Where the parts' numbers start over with no word of warning: those rows are the answers.
fn echoed_answers(rows: &[Row], parts: &[Item]) -> usize {
    let Some(last) = parts.last() else { return rows.len() };
    let restarts = |row: &Row| {
        row.labels.iter().any(|label| {
            label.style == last.label.style && label.value == 1 && label.standing == Standing::Firm
        }) && !row.asks
    };
    let below =
        rows[last.at + 1..].iter().take_while(|row| row.answer.is_none() && !cues::leads_notes(row.text()));
    below.zip(last.at + 1..).find(|(row, _)| restarts(row)).map_or(rows.len(), |(_, at)| at)
}

/// An answer after the last part, when no other part has one, answers them all.
fn lift_last_key(question: &mut Question) {
    if let Some((last, others)) = question.parts.split_last_mut()
        && question.key.is_none()
        && others.iter().all(|part| part.key.is_none())
    {
        question.key = last.key.take();
    }
}

/// The text before any answer, and the answer. An explanation stands in only when no answer is given.
pub fn split_answer(rows: &[Row]) -> (String, Option<String>) {
    let mut stem = String::new();
    let mut blocks: Vec<(bool, String)> = Vec::new();
    for row in rows {
        let mut text = row.text();
        let mut marker = row.answer;
        while let Some((start, end)) = marker {
            blocks
                .last_mut()
                .map_or(&mut stem, |(_, block)| block)
                .push_str(text[..start].trim_end_matches(['(', '（']));
            blocks.push((cues::is_explanation(&text[start..end]), String::new()));
            let is_bracketed = text[..start].ends_with(['(', '（']);
            text = if is_bracketed { text[end..].trim_end_matches([')', '）']) } else { &text[end..] };
            marker =
                cues::answer_marker(text).filter(|(start, end)| text[*start..*end].contains(['【', '：']));
        }
        blocks.last_mut().map_or(&mut stem, |(_, block)| block).extend([text, "\n"]);
    }
    let joined = |explanation: bool| {
        let texts = blocks.iter().filter(|(kind, _)| *kind == explanation).map(|(_, text)| text.trim());
        // `Answer: ______` is room to write one.
        let text = texts
            .filter(|text| text.contains(|c: char| !c.is_whitespace() && !"_.…".contains(c)))
            .collect::<Vec<_>>()
            .join("\n");
        (!text.is_empty()).then_some(text)
    };
    let key = joined(false).or_else(|| joined(true));
    let key = key.map(|text| {
        pattern!(r"故选[:：]?\s*([A-H]+)").captures(&text).map_or(text.clone(), |chosen| chosen[1].to_owned())
    });
    (stem.trim_end().to_owned(), key)
}
