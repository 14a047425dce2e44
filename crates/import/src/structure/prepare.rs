//! Makes a document's lines ready for the search: one item a row, and no numbers that only look like questions.

use super::label::{Label, Standing, Style};
use super::rows::{Row, tidy};
use super::{cues, marks};
use crate::document::Line;

pub fn rows(lines: Vec<Line>) -> Vec<Row> {
    let tidied = lines.into_iter().map(|line| {
        let text = tidy(&line.text);
        let labels_figure = line.floating && text.trim().chars().count() <= 2 && !super::starts_item(&text);
        let text = if labels_figure || !line.code && cues::is_furniture(&text) { "" } else { &text };
        // A score box that shares its line with a heading, and the place of a web page's audio player.
        let text = pattern!(r"^(?:\s*(?:得\s*分|[评阅]卷人)\s+)+|【?此处可播放[^】]*】")
            .replace(text, "")
            .into_owned();
        Line { text, ..line }
    });
    let mut rows = split_run_ons(tidied.filter(|line| !line.is_blank()).map(Row::new).collect());
    part_joined_labels(&mut rows);
    drop_unused_numbers(&mut rows);
    mark_notes(&mut rows);
    drop_contents_list(&mut rows);
    drop_stray_names(&mut rows);
    mark_styled_headings(&mut rows);
    rows.iter_mut().enumerate().for_each(|(id, row)| row.id = id);
    rows
}

/// `1. 进程  2. 线程` is two questions, and `一、简答题 1. …` a heading and a question.
fn split_run_ons(rows: Vec<Row>) -> Vec<Row> {
    let firm: Vec<Option<u32>> = rows.iter().map(|row| Some(row.label(Style::Arabic)?.value)).collect();
    let inner =
        pattern!(r"(\t|  |[\p{Han}。；？！）)_] ?|[.?!;] | )((?:[(（] *[)）] *)?([0-9]{1,3}) ?[.．、])");
    let mut last = 0;
    let mut split = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        let is_heading =
            row.label(Style::Han).is_some_and(|label| cues::names_kind(&row.text()[label.rest..]));
        last = firm[index].unwrap_or(last);
        let upcoming = firm[index + 1..].iter().take(40).flatten().next().copied();
        let end = if row.line.code { 0 } else { row.answer.map_or(row.text().len(), |(start, _)| start) };
        let mut offsets = Vec::new();
        for found in inner.captures_iter(&row.text()[..end]) {
            let (Some(item), Ok(value)) = (found.get(2), found[3].parse::<u32>()) else { continue };
            let (before, after) = (row.text()[..item.start()].trim(), &row.text()[item.end()..]);
            let is_apart = matches!(&found[1], "\t" | "  ")
                || found[1].starts_with(['。', '；', '？', '！', '）', ')', '_', '?']);
            let leads_words = pattern!(r"^\s*[\p{Han}A-Z(（“《]").is_match(after);
            let is_term = firm[index].is_some()
                && found[1].ends_with(' ')
                && pattern!(r"^\s*\p{Han}").is_match(after)
                && !row.asks;
            let fits = value == last + 1 && upcoming != Some(value)
                || is_heading && value == 1 && offsets.is_empty();
            let fills_gap = upcoming == Some(value + 1) && leads_words;
            let has_content = leads_words
                || firm[index].is_some()
                    && is_apart
                    && !after.is_empty()
                    && !after.starts_with(|c: char| c.is_ascii_digit());
            if fits
                && before.chars().nth(2).is_some()
                && (has_content && (is_apart || is_term)
                    || fills_gap && !before.ends_with(['第', '图', '表']))
            {
                offsets.push(item.start());
                last = value;
            }
        }
        split.extend(row.split_at(&offsets));
    }
    split
}

/// `1a.`, `1b.` and `1(a)`, `1(b)` are the parts of one question.
fn part_joined_labels(rows: &mut [Row]) {
    let mut open = String::new();
    for row in rows.iter_mut().filter(|row| !row.line.code) {
        let joined =
            pattern!(r"^\s*(?:Q(?:uestion)? ?)?([0-9]{1,2})(?:[.\s]*\(([a-h])\)|\.? ?([a-h])[.)]\s)(.*)");
        if let Some((_, [number, letter, rest])) = joined.captures(row.text()).map(|found| found.extract()) {
            let is_named = row.text().trim_start().starts_with('Q');
            let opening = if number == open && letter != "a" {
                String::new()
            } else {
                format!("{}{number}. ", if is_named { "Q" } else { "" })
            };
            open = number.to_owned();
            *row = row.with_text(&format!("{opening}({letter}) {}", rest.trim_start()));
        }
    }
}

/// Pressing Enter after the last item leaves Word's next number on an empty line.
fn drop_unused_numbers(rows: &mut Vec<Row>) {
    let is_last = |at: usize| rows.get(at + 1).is_none_or(|next| next.label(Style::Han).is_some());
    let is_empty = |row: &Row| {
        row.line.list.is_some()
            && row.line.pictures.is_empty()
            && row.labels.iter().any(|label| label.rest == row.text().len())
    };
    let mut unused =
        (0..rows.len()).map(|at| is_empty(&rows[at]) && is_last(at)).collect::<Vec<_>>().into_iter();
    rows.retain(|_| unused.next() == Some(false));
}

/// Only the first item of a list of notes is marked; the others follow it in [`super::sequence`].
fn mark_notes(rows: &mut [Row]) {
    for index in 0..rows.len() {
        let before = index.checked_sub(1).map(|before| rows[before].text());
        let row = &rows[index];
        let has_options = row.starts_options || rows.get(index + 1).is_some_and(|next| next.starts_options);
        let is_question =
            has_options || row.text().ends_with(['?', '？']) || marks::take(row.text()).1.is_some();
        let announced = before.is_some_and(cues::leads_notes);
        let instructs = cues::is_instruction(row.text());
        let text = row.text().to_owned();
        let sets_tasks = before.is_some_and(|before| before.contains("要求"));
        for label in rows[index]
            .labels
            .iter_mut()
            .filter(|label| label.value == 1 && label.standing != Standing::Blank)
        {
            let is_heading = matches!(
                label.style,
                Style::Volume | Style::Part | Style::Section | Style::Named | Style::Plain | Style::Ordinal
            ) || matches!(label.style, Style::Han | Style::Roman)
                && cues::names_kind(&text[label.rest..])
                && (!instructs || marks::has_marks(&text) || text.contains('（'));
            let is_task = label.style != Style::Arabic && cues::asks(&text) && sets_tasks;
            if (announced || instructs) && !is_question && !is_heading && !is_task {
                label.standing = Standing::Aside;
            }
        }
    }
}

/// A cover may list the headings one under the other, before they come again with their questions.
fn drop_contents_list(rows: &mut [Row]) {
    let name = |row: &Row, label: &Label| -> String {
        let (text, _) = marks::take(&row.text()[label.rest..]);
        text.chars().filter(|c| c.is_alphabetic()).take(3).collect()
    };
    for index in 0..rows.len().min(80) {
        let Some(first) = rows[index]
            .labels
            .iter()
            .find(|label| label.value == 1 && label.standing == Standing::Firm)
            .cloned()
        else {
            continue;
        };
        let is_entry = |(value, row): &(u32, &Row)| {
            row.label(first.style).is_some_and(|label| label.value == *value) && !row.starts_options
        };
        let length = (1..).zip(&rows[index..]).take_while(is_entry).count();
        let own = name(&rows[index], &first);
        let is_keyword = matches!(first.style, Style::Volume | Style::Part | Style::Section | Style::Named);
        let is_brief =
            rows[index..index + length].iter().all(|row| row.text().chars().count() < 60 && !row.asks);
        let later = &rows[index + length..];
        let again = later.iter().position(|row| {
            row.label(first.style).is_some_and(|label| {
                label.value == 1 && (is_keyword || !own.is_empty() && name(row, label) == own)
            })
        });
        let is_key = |again| later[..again].iter().any(|row| super::key_start::is_heading(row.text()));
        if length > 1
            && (is_brief || is_keyword && first.style != Style::Named)
            && again.is_some_and(|again| again < 30 && !is_key(again))
        {
            rows[index..index + length].iter_mut().for_each(|row| row.labels.clear());
        }
    }
}

/// `Grammar:` or `判断` on a line of its own is a heading only if it has marks or questions follow it.
fn drop_stray_names(rows: &mut [Row]) {
    for index in 0..rows.len() {
        if rows[index].label(Style::Plain).is_none()
            || rows[index].has_marks
            || rows[index].text().contains('题')
        {
            continue;
        }
        let number = |row: &Row| {
            [Style::Arabic, Style::Close, Style::Named]
                .iter()
                .find_map(|style| Some(row.label(*style)?.value))
        };
        let next = rows[index + 1..]
            .iter()
            .take(60)
            .enumerate()
            .find_map(|(distance, row)| Some((distance, number(row)?)));
        if !next.is_some_and(|(distance, value)| distance < 2 || value == 1) {
            rows[index].labels.retain(|label| label.style != Style::Plain);
        }
    }
}

/// A line in a heading style is a section when it has marks or questions follow it. The first line is the title.
fn mark_styled_headings(rows: &mut [Row]) {
    if rows.iter().any(|row| row.label(Style::Named).is_some() || row.label(Style::Han).is_some()) {
        return;
    }
    for index in 1..rows.len() {
        let mut below = rows[index + 1..].iter().take(3).take_while(|row| !row.line.heading);
        if rows[index].line.heading
            && rows[index].labels.is_empty()
            && rows[index].answer.is_none()
            && (rows[index].has_marks || below.any(|row| row.label(Style::Arabic).is_some()))
        {
            rows[index].labels.push(Label::unprinted(Style::Plain, 1, Standing::Firm, 0));
        }
    }
}
