//! Nests a paper's headings, and finds the numbered items under each.

use super::cues;
use super::heading::Heading;
use super::item::{Item, bodies};
use super::label::Style;
use super::marks::Rubric;
use super::question_style;
use super::rows::Row;
use super::sequence;

const HEADINGS: [Style; 9] = [
    Style::Volume,
    Style::Part,
    Style::Section,
    Style::Han,
    Style::Ordinal,
    Style::Roman,
    Style::HanParen,
    Style::Upper,
    Style::Plain,
];

/// The rows between one heading and the next.
pub struct Group<'a> {
    pub heading: Option<Heading>,
    /// The heading, this one or one above it, that the paper's section takes its title from.
    pub section: Option<Heading>,
    /// What the headings above say of each question's marks.
    pub inherited: Rubric,
    pub rows: &'a [Row],
    pub items: Vec<Item<'a>>,
    /// It has no items, and is one question itself.
    pub is_question: bool,
}

impl Group<'_> {
    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && !self.is_question
    }
}

pub fn groups(rows: &[Row]) -> Vec<Group<'_>> {
    let mut outline = Outline { groups: Vec::new(), last_number: 0 };
    outline.descend(rows, &[], &HEADINGS, true);
    let mut groups = outline.groups;
    let ids: Vec<_> = groups.iter().map(|group| group.section.as_ref().map(|section| section.id)).collect();
    for (index, group) in groups.iter_mut().enumerate().filter(|(_, group)| group.is_empty()) {
        // A volume or part that only leads in to the sections below it is not one itself.
        let is_alone =
            ids.get(index + 1) != Some(&ids[index]) && (index == 0 || ids[index - 1] != ids[index]);
        let leads_in = |section: &mut Heading| {
            matches!(section.style, Style::Volume | Style::Part | Style::Section | Style::Plain)
        };
        group.section.take_if(|section| is_alone && leads_in(section));
    }
    groups
}

struct Outline<'a> {
    groups: Vec<Group<'a>>,
    last_number: u32,
}

impl<'a> Outline<'a> {
    /// `path` holds the headings above `rows`; `styles` are those still free for headings below them.
    fn descend(&mut self, rows: &'a [Row], path: &[Heading], styles: &[Style], is_leaf: bool) {
        let sets_task = path.last().is_some_and(|heading| !heading.is_title && heading.has_stem);
        let found =
            (!sets_task).then(|| next_level(rows, styles, self.last_number, path.is_empty())).flatten();
        let Some(items) = found else { return self.add_group(rows, path, is_leaf) };
        let style = items[0].label.style;
        let free: Vec<Style> = styles.iter().copied().filter(|free| *free != style).collect();
        let lost_heading = items[0].label.value > 1 || style == Style::Plain;
        let before = &rows[..items[0].at];
        if lost_heading {
            self.descend(before, path, &free, false);
        } else {
            let next = rows[items[0].at..].iter().find_map(|row| row.label(Style::Arabic));
            self.add_cover(before, path, next.map(|label| label.value));
        }
        let first = self.groups.len();
        let bodies = bodies(&items, rows);
        let mut headings: Vec<Heading> =
            items.iter().zip(&bodies).map(|(item, body)| Heading::read(item, body)).collect();
        if headings.iter().any(|heading| heading.is_title) {
            // Among titled sections, one with nothing but its number or marks is a section too.
            for (heading, body) in headings.iter_mut().zip(&bodies) {
                heading.is_title |=
                    !heading.has_stem && body.first().is_some_and(|row| row.label(Style::Arabic).is_some());
            }
        }
        for (heading, body) in headings.into_iter().zip(bodies) {
            self.descend(body, &[path, &[heading]].concat(), &free, true);
        }
        // Beside groups that have items, a bare （一） or “Passage” without any only labels reading material.
        let is_minor = matches!(style, Style::HanParen | Style::Upper | Style::Plain);
        if is_minor && self.groups[first.saturating_sub(1)..].iter().any(|group| !group.items.is_empty()) {
            for group in &mut self.groups[first..] {
                group.is_question &= group
                    .heading
                    .as_ref()
                    .is_some_and(|own| own.rubric.total.is_some() || cues::names_kind(own.row.text()));
            }
        }
    }

    /// Numbered lines before the first heading are questions only if they show it, or `next` counts on from them.
    fn add_cover(&mut self, rows: &'a [Row], path: &[Heading], next: Option<u32>) {
        let last_number = self.last_number;
        self.add_group(rows, path, false);
        let counts_on = next == Some(self.last_number + 1);
        if let Some(cover) = self.groups.last_mut()
            && !counts_on
            && !cover.items.iter().any(Item::is_plainly_question)
        {
            cover.items.clear();
            self.last_number = last_number;
        }
    }

    fn add_group(&mut self, rows: &'a [Row], path: &[Heading], is_leaf: bool) {
        let heading = path.last();
        let mut items = question_style::find(rows, heading, self.last_number);
        if !is_leaf && items.iter().filter(|item| item.is_task()).count() * 2 < items.len() {
            items.clear();
        }
        self.last_number = items.last().map_or(self.last_number, |item| item.label.value);
        let is_question = is_leaf && items.is_empty() && heading.is_some_and(|own| own.is_question(rows));
        let of_style = |wanted: fn(Style) -> bool| path.iter().find(|heading| wanted(heading.style));
        let section = of_style(|style| matches!(style, Style::Han | Style::Ordinal))
            .or_else(|| of_style(|style| style != Style::Volume))
            .or(heading);
        let inherited =
            path.iter().rev().fold(Rubric::default(), |rubric, heading| rubric.or(&heading.rubric));
        self.groups.push(Group {
            heading: heading.cloned(),
            section: section.cloned(),
            inherited,
            rows,
            items,
            is_question,
        });
    }
}

/// The outermost headings in `rows`: those that start first.
fn next_level<'a>(
    rows: &'a [Row],
    styles: &[Style],
    last_number: u32,
    is_top: bool,
) -> Option<Vec<Item<'a>>> {
    let numbered = sequence::find(rows, Style::Arabic, Some(last_number));
    let named = sequence::find(rows, Style::Named, Some(last_number));
    let runs = styles.iter().map(|style| match style {
        Style::Upper => {
            let mut items = sequence::find(rows, *style, None);
            items.retain(|item| item.row.has_marks || cues::is_plain_heading(item.rest()));
            items
        }
        _ => sequence::find(rows, *style, Some(0)),
    });
    let rank = |run: &Vec<Item>| {
        let first = run[0].label;
        let outermost =
            first.style == Style::Volume || first.style == Style::Part && (2..=3).contains(&first.value);
        (!outermost, first.style == Style::Plain, run[0].at)
    };
    runs.filter(|run| are_headings(run, rows, &numbered, &named)).min_by_key(rank).or_else(|| {
        // `1. 填空题`, with (1) or 1.1 below it.
        let headings: Vec<Item> = numbered.into_iter().filter(|item| !item.is_blank()).collect();
        let kinds = headings
            .iter()
            .filter(|item| !item.rest().is_ascii() && cues::is_plain_heading(item.rest()))
            .count();
        (is_top && kinds >= 2 && kinds * 2 > headings.len()).then_some(headings)
    })
}

/// The same numbers also list statements and materials inside a question.
fn are_headings(run: &[Item], rows: &[Row], numbered: &[Item], named: &[Item]) -> bool {
    let Some(first) = run.first() else { return false };
    let style = first.label.style;
    // `第二十章` is quoted from a book.
    let is_keyword = matches!(style, Style::Volume | Style::Part | Style::Section) && first.label.value <= 3;
    let names_kind = run.iter().any(|item| cues::names_kind(item.rest()));
    let is_evident = names_kind || run.iter().any(|item| item.row.has_marks);
    let is_minor = matches!(style, Style::Roman | Style::HanParen | Style::Upper);
    let is_late_start = first.label.value > 1 && (is_evident || is_keyword);
    if run.len() < 2
        && (style == Style::Upper
            || !is_evident
                && !is_keyword
                && (style != Style::Han || !numbered.is_empty() && first.at > numbered[0].at))
    {
        return false;
    }
    if named.first().is_some_and(|question| question.at < first.at) {
        return is_late_start
            || style == Style::Plain && named.last().is_some_and(|question| question.at > first.at);
    }
    let before: Vec<&Item> = numbered.iter().take_while(|item| item.at < first.at).collect();
    if !before.iter().any(|item| is_minor || item.is_task()) {
        return true;
    }
    let next = rows[first.at..].iter().find_map(|row| row.label(Style::Arabic));
    let plainly_questions = before.iter().any(|item| item.is_plainly_question());
    let starts_over = next.is_some_and(|label| label.value == 1)
        && (is_keyword || is_evident || !plainly_questions && style == Style::Han);
    style != Style::Upper
        && (is_late_start
            || starts_over
            || names_kind && (style != Style::Roman || is_evident)
            || style == Style::Volume)
}

#[cfg(test)]
mod tests {
    #[test]
    fn blanks_that_count_on_from_numbered_headings_are_not_headings() {
        let text = "1. 翻译题\n(1) 请翻译：我爱读书。\n(2) 请翻译：他每天跑步。\n2. 写作题\n请写一封信。\n\
3. 完形填空\nTom went to the __4__ and he bought some __5__ for his __6__ there.";
        let paper = crate::paper_from_text("", text).unwrap();
        let sections: Vec<_> = paper.sections.iter().map(|it| (&*it.title, it.questions.len())).collect();
        assert_eq!(sections, [("1. 翻译题", 2), ("2. 写作题", 1), ("3. 完形填空", 3)]);
    }
}
