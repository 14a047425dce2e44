//! Decides which style of number marks the questions under a heading.

use super::cues;
use super::heading::Heading;
use super::item::Item;
use super::label::{Standing, Style};
use super::marks::Rubric;
use super::rows::Row;
use super::sequence;

/// The questions directly under a heading. There are none where the numbers only divide one task into parts.
pub fn find<'a>(rows: &'a [Row], heading: Option<&Heading>, last_number: u32) -> Vec<Item<'a>> {
    let find = |style| sequence::find(rows, style, Some(last_number));
    let (mut numbered, named) = (find(Style::Arabic), find(Style::Named));
    if let Some(first) = named.first() {
        let restarts =
            rows.iter().filter(|row| row.label(Style::Named).is_some_and(|label| label.value == 1)).count()
                > 1;
        let is_inner =
            restarts || named.len() == 1 || pattern!("^[\\s【]*(问题|Task)").is_match(first.row.text());
        if !(is_inner
            && numbered
                .first()
                .is_some_and(|outer| outer.at < first.at && (outer.is_task() || numbered.len() > 1)))
        {
            numbered = named;
        }
    }
    let carries_on = |run: &[Item]| {
        run.first().is_some_and(|item| item.label.value > 1 && item.label.value == last_number + 1)
    };
    if heading.is_some_and(|heading| !heading.is_title) {
        return if carries_on(&numbered) { numbered } else { Vec::new() };
    }
    if heading.is_some_and(|heading| !heading.rubric.counts_questions())
        && !carries_on(&numbered)
        && are_givens(&numbered, rows)
    {
        return Vec::new();
    }
    let decimals: Vec<Item> = sequence::find(rows, Style::Decimal, Some(0));
    if decimals.len() > 1
        && decimals.len() > numbered.len()
        && numbered.iter().all(|item| item.label.standing == Standing::Glued)
    {
        return decimals;
    }
    let mut bracketed =
        [Style::Close, Style::Paren].map(find).into_iter().filter(|run| !run.is_empty()).collect::<Vec<_>>();
    bracketed.sort_by_key(|run| run[0].at);
    let Some(run) = bracketed.into_iter().next() else { return numbered };
    let has_stem = rows[..run[0].at]
        .iter()
        .any(|row| !Rubric::states_each(row.text()) && !cues::is_instruction(row.text()));
    let are_questions = carries_on(&run) && numbered.is_empty()
        || run.iter().filter(|item| item.has_options).count() > 1
        || heading.is_none_or(|own| {
            let is_list = cues::names_kind(own.row.text())
                || run[0].label.style == Style::Close && own.row.text().is_ascii();
            own.rubric.counts_questions() || is_list && !has_stem && !own.has_stem
        });
    if are_questions && is_outer(&run, &numbered) { run } else { numbered }
}

/// Numbered facts between a task's opening words and what it asks.
fn are_givens(run: &[Item], rows: &[Row]) -> bool {
    let (Some(first), Some(last)) = (run.first(), run.last()) else { return false };
    first.at > 0
        && !run.iter().any(|item| item.row.asks || item.row.has_marks || item.has_options)
        && rows[last.at..]
            .iter()
            .any(|row| pattern!(r"^[\s【\[]*(?:要求|问题?[:：】]|请|试|Required)").is_match(row.text()))
}

/// Whether `1)` or `(1)` numbers the questions although `1.` numbers something too.
fn is_outer(bracketed: &[Item], numbered: &[Item]) -> bool {
    let (Some(first), Some(last)) = (numbered.first(), numbered.last()) else { return true };
    let mostly =
        |test: fn(&Item) -> bool| bracketed.iter().filter(|item| test(item)).count() * 2 > bracketed.len();
    if bracketed[0].at < first.at {
        let encloses = bracketed.iter().any(|item| item.at > last.at);
        mostly(|item| item.row.has_marks)
            || mostly(|item| item.is_task()) && (encloses || !numbered.iter().all(Item::is_task))
    } else {
        let are_rules = numbered.iter().any(|item| cues::is_instruction(item.rest()))
            && !numbered.iter().any(|item| item.has_options);
        last.at < bracketed[0].at && are_rules && mostly(|item| item.is_task())
    }
}
