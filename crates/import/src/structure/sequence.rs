//! Picks, among the lines that carry one style of number, the run that numbers the items themselves.
//!
//! The lines are taken in order. Beside the main run there may be an inner one: a list inside an item,
//! which starts at 1 again. A number that fits both goes to the run whose lines it resembles, unless the
//! same number comes again later with nothing else to explain it.

use super::cues;
use super::item::{Item, candidates};
use super::label::{Standing, Style};
use super::rows::Row;

/// How many numbers ahead the evidence is sought.
const HORIZON: usize = 120;

/// The items of `style` in `rows`. They may carry on from `previous`; with `None` they must start at 1.
pub fn find(rows: &[Row], style: Style, previous: Option<u32>) -> Vec<Item<'_>> {
    let all = candidates(rows, style);
    let mut main: Vec<Item> = Vec::new();
    let mut inner: Option<Item> = None;
    for (index, item) in all.iter().enumerate() {
        let continued = inner.filter(|inner| inner.value() + 1 == item.value());
        // Options after a list inside a question belong to the question.
        let awaits_options =
            continued.zip(main.last()).is_some_and(|(inner, last)| inner.at > last.at && !last.has_options);
        let item = &Item { has_options: item.has_options && !awaits_options, ..*item };
        let choice = Choice {
            item,
            later: &all[index + 1..all.len().min(index + HORIZON)],
            inner: continued,
            in_answer: item
                .answer_at
                .is_some_and(|at| main.last().map_or(!item.is_task(), |last| at >= last.at)),
        };
        let accepted = match main.last() {
            _ if item.label.standing == Standing::Aside => false,
            Some(last) if last.at == item.at && !item.is_blank() => continue,
            _ if item.is_sure_heading()
                && !choice.inner.is_some_and(|_| cues::is_instruction(item.rest()) && !item.has_marks) =>
            {
                true
            }
            Some(last) if style == Style::Decimal && item.value() != 1 && item.major() != last.major() => {
                false
            }
            _ if !item.is_firm()
                && choice
                    .comes_again(item.value(), 0)
                    .is_some_and(|twin| twin.is_task() || twin.answer_at < Some(item.at)) =>
            {
                false
            }
            None => choice.starts(previous),
            Some(last) if item.value() == last.value() + 1 => choice.follows(last),
            Some(last) if style == Style::Decimal && item.value() == 1 => {
                item.major() == last.major().map(|major| major + 1)
            }
            Some(_) if previous.is_none() && item.value() == 1 => false,
            Some(last) if item.value() == 1 && choice.replaces(&main, last) => {
                main.clear();
                true
            }
            Some(last) if item.value() == 1 => choice.restarts(last),
            Some(last) => choice.is_misnumbered(last, previous.is_some()),
        };
        if accepted {
            main.push(*item);
        } else if item.value() == 1 || choice.inner.is_some() || item.label.standing == Standing::Aside {
            // A stray decimal does not interrupt a list.
            if item.label.standing != Standing::Glued || choice.inner.is_some() {
                inner = Some(*item);
            }
        }
    }
    main
}

struct Choice<'a> {
    item: &'a Item<'a>,
    later: &'a [Item<'a>],
    /// The inner run's last item, if this one would continue it.
    inner: Option<Item<'a>>,
    in_answer: bool,
}

impl Choice<'_> {
    /// A later firm `wanted` that no inner run accounts for. `run` is where the current inner run stands.
    fn comes_again(&self, wanted: u32, mut run: u32) -> Option<&Item<'_>> {
        for later in
            self.later.iter().filter(|later| later.is_firm() || later.label.standing == Standing::Aside)
        {
            if !later.is_firm() || run > 0 && later.value() == run + 1 || later.value() == 1 && wanted != 1 {
                run = later.value();
            } else if later.value() == wanted {
                return Some(later);
            } else if later.value() == wanted + 1 {
                break;
            }
        }
        None
    }

    /// This item and those that count on from it without a break.
    fn run(&self) -> impl Iterator<Item = &Item<'_>> {
        let mut later = self.later.iter();
        std::iter::successors(Some(self.item), move |last| {
            let is_next = |later: &&Item| later.value() == last.value() + 1;
            let counts = |later: &&Item| {
                later.is_firm()
                    || is_next(later)
                        && [self.item.label.standing, Standing::Glued].contains(&later.label.standing)
            };
            later.find(counts).filter(is_next)
        })
    }

    fn is_credible(&self) -> bool {
        let length = self.run().count();
        match self.item.label.standing {
            _ if self.item.is_firm() => true,
            Standing::Blank => {
                length >= 3 && pattern!(r"(?:[A-Za-z']+[ ,.]+){4}").is_match(self.item.row.text())
            }
            Standing::Glued => self.item.is_task() || self.run().any(Item::is_firm),
            _ => {
                self.item.has_options
                    || length >= 2 && self.run().filter(|item| item.is_task()).count() * 2 > length
            }
        }
    }

    fn starts(&self, previous: Option<u32>) -> bool {
        let (item, value) = (self.item, self.item.value());
        let next = previous.unwrap_or(0) + 1;
        if self.in_answer {
            false
        } else if self.inner.is_some() {
            item.is_firm()
                && (item.has_options
                    || value == next && item.is_task() && self.comes_again(next, value).is_none())
        } else if value == 1 {
            self.is_credible()
                && (next == 1
                    || item.at == 0
                    || item.has_options
                    || item.has_marks
                    || self.comes_again(next, 1).is_none())
        } else if value == next {
            self.is_credible() || self.run().count() >= 3
        } else {
            let is_supported =
                self.run().count() >= 2 || item.is_task() && value < next + 5 || item.has_options;
            previous.is_some()
                && (item.is_firm() || item.is_blank() && self.is_credible())
                && is_supported
                && [1, next].iter().all(|start| self.comes_again(*start, 0).is_none())
        }
    }

    fn follows(&self, last: &Item) -> bool {
        let item = self.item;
        let twin = self.comes_again(item.value(), item.value());
        if !item.is_firm() {
            let is_usual = last.label.standing == item.label.standing;
            let is_supported = is_usual || item.is_task() || self.run().count() >= 2;
            let is_inner = self
                .inner
                .is_some_and(|inner| !item.has_options && inner.label.standing == item.label.standing);
            return is_supported && !is_inner && (!self.in_answer || item.is_task() || item.is_blank());
        }
        let Some(inner) =
            self.inner.filter(|inner| inner.at >= last.at && item.label.style != Style::Decimal)
        else {
            return !twin.is_some_and(|twin| {
                !item.is_task() && (twin.is_task() || twin.likeness(last) > item.likeness(last))
            });
        };
        let sets_task = self.run().any(Item::is_task);
        let is_listed = self.in_answer || inner.at + 1 == item.at && !inner.is_task();
        if twin.is_some() || is_listed && last.is_task() && !sets_task {
            return false;
        }
        // A long run of tasks is the paper going on, however its first line looks.
        let goes_on = item.is_set_like(last)
            && self.run().filter(|item| item.is_task()).count() >= 4
            && inner.value() > 1;
        match item.likeness(last).cmp(&item.likeness(&inner)) {
            // A list of one item is rare.
            std::cmp::Ordering::Equal => inner.value() > 1 || item.is_task() && !inner.is_task(),
            order => order.is_gt() || goes_on,
        }
    }

    /// Whether the run so far was only a preface to the one that starts here.
    fn replaces(&self, main: &[Item], last: &Item) -> bool {
        let tasks = |items: &mut dyn Iterator<Item = &Item>| items.filter(|item| item.is_task()).count();
        main.len() <= 20
            && self.item.is_firm()
            && !self.in_answer
            && self.comes_again(last.value() + 1, 1).is_none()
            && main.iter().all(|item| !item.is_plainly_question() && !item.row.line.heading)
            && (main.iter().filter(|item| cues::is_instruction(item.rest())).count() * 2 >= main.len()
                || main.len() > 1
                    && tasks(&mut main.iter()) * 2 < main.len()
                    && tasks(&mut self.run()) * 2 > self.run().count()
                    && self.run().count() > 1)
    }

    /// Whether the numbering starts again under a heading that was not recognised.
    fn restarts(&self, last: &Item) -> bool {
        let item = self.item;
        let tasks = self.run().take_while(|item| item.is_task()).count();
        let is_new_start = last.has_options && item.is_task()
            || item.after_title && item.at > last.at + 1 && tasks >= 2
            || tasks >= 3
                && last.value() >= 3
                && item.at == last.at + 1
                && last.row.text().ends_with(['?', '？', '_']);
        item.is_firm()
            && (!self.in_answer || item.has_options)
            && is_new_start
            && self.comes_again(last.value() + 1, 1).is_none()
    }

    /// Whether a number that skips or repeats is still an item.
    fn is_misnumbered(&self, last: &Item, may_repeat: bool) -> bool {
        let (item, value) = (self.item, self.item.value());
        if !item.is_firm()
            || self.inner.is_some() && !item.has_options
            || self.in_answer && !self.run().any(Item::is_task)
        {
            return false;
        }
        let is_clear = item.has_options || item.row.has_marks && last.row.has_marks && !self.in_answer;
        if value <= last.value() {
            let repeats = value == last.value() && item.row.asks && last.asks && !self.in_answer;
            return may_repeat
                && item.is_set_like(last)
                && item.rest() != last.rest()
                && (is_clear || repeats);
        }
        let is_skipped_later =
            (last.value() + 1..value).take(3).any(|skipped| self.comes_again(skipped, 0).is_some());
        !is_skipped_later
            && (self.run().count() >= 2 || item.is_set_like(last) && (is_clear || value - last.value() <= 3))
    }
}
