//! Gives each question one number of its own, however the headers count.

use std::collections::{HashMap, HashSet};

use zhupi_domain::score_sheet::SheetQuestion;

use super::heading::{Heading, PartStyle, amount};

/// A header up to this long names its question well enough.
const SHORT_NAME: usize = 24;

/// What the columns of one question have in common.
pub type Identity = (Option<String>, Option<u32>, bool, Vec<String>);

pub fn identity(heading: &Heading) -> Identity {
    match heading.number {
        Some(_) => {
            (heading.section.clone(), heading.number, heading.numeral.is_some(), heading.parts.clone())
        }
        None => (heading.section.clone(), None, false, vec![heading.text.clone()]),
    }
}

/// Settles what only the other headers can tell.
pub fn settle(headings: &mut [&mut Heading]) {
    let mut variants: HashMap<_, HashSet<Vec<String>>> = HashMap::new();
    let mut sections: HashMap<_, HashSet<String>> = HashMap::new();
    for heading in headings.iter() {
        variants.entry((heading.section.clone(), heading.number)).or_default().insert(heading.parts.clone());
        sections
            .entry((heading.number, heading.numeral.is_some()))
            .or_default()
            .extend(heading.section.clone());
    }
    let all_have_brackets =
        headings.iter().all(|it| it.number.is_none() || it.first_part == PartStyle::Bracket);
    for heading in headings.iter_mut().filter(|heading| heading.number.is_some()) {
        let is_alone =
            variants[&(heading.section.clone(), heading.number)].iter().filter(|it| !it.is_empty()).count()
                == 1;
        let stated = heading.parts.last().and_then(|part| amount(part)).filter(|_| heading.max.is_none());
        let is_max = match heading.parts.len() {
            1 => {
                heading.first_part == PartStyle::Bracket
                    && is_alone
                    && (all_have_brackets || stated > Some(1.0))
            }
            _ => false,
        };
        if is_max && stated.is_some() {
            (heading.max, heading.parts) = (stated, Vec::new());
        } else if !is_alone {
            heading.first_part = PartStyle::Plain;
        }
        // `单选1` beside `第1题答案`.
        let known = &sections[&(heading.number, heading.numeral.is_some())];
        if heading.section.is_none() && heading.facet.is_some() && known.len() == 1 {
            heading.section = known.iter().next().cloned();
        }
    }
}

pub fn is_part_of(part: &Heading, whole: &Heading) -> bool {
    let ((section, number, numeral, parts), outer) = (identity(part), identity(whole));
    (number, numeral) == (outer.1, outer.2)
        && number.is_some()
        && (section == outer.0 || section.is_none() || outer.0.is_none())
        && parts.len() > outer.3.len()
        && parts.starts_with(&outer.3)
}

/// A question for each heading, and the order to list them in. A number that is taken gets `#2`.
pub fn questions(headings: &[&Heading]) -> (Vec<SheetQuestion>, Vec<usize>) {
    let has_digits = headings.iter().any(|it| it.number.is_some() && it.numeral.is_none());
    let mut sections_of: HashMap<_, HashSet<_>> = HashMap::new();
    for heading in headings.iter().filter(|it| it.number.is_some() && it.numeral.is_none()) {
        sections_of.entry((heading.number, &heading.parts)).or_default().insert(&heading.section);
    }
    let restarts = sections_of.values().any(|sections| sections.len() > 1);
    let is_text = |it: &&Heading| {
        it.text.is_empty() || it.text.chars().count() > SHORT_NAME || it.text.contains(['?', '？', '。'])
    };
    let counts = headings.iter().all(|it| it.number.is_none()) && headings.iter().any(is_text);

    let mut taken: HashMap<String, usize> = HashMap::new();
    let question = |(at, heading): (usize, &&Heading)| {
        let number = match (heading.number, &heading.numeral) {
            (Some(_), Some(numeral)) if has_digits => numeral.clone(),
            (Some(number), _) => written(heading, number, restarts),
            (None, _) if counts || is_text(heading) => (at + 1).to_string(),
            (None, _) => heading.text.clone(),
        };
        let copies = taken.entry(number.clone()).and_modify(|copies| *copies += 1).or_insert(1);
        SheetQuestion {
            text: Some(heading.text.clone()).filter(|text| !text.is_empty() && *text != number),
            number: if *copies > 1 { format!("{number}#{copies}") } else { number },
            max: heading.max,
            key: heading.key.clone(),
            section: heading.section.clone(),
        }
    };
    let questions = headings.iter().enumerate().map(question).collect();

    // Only what has a plain number changes places.
    let is_sorted = |it: &Heading| it.number.is_some() && !restarts && (it.numeral.is_none() || !has_digits);
    let mut order: Vec<usize> = (0..headings.len()).collect();
    let places: Vec<usize> = order.iter().copied().filter(|&at| is_sorted(headings[at])).collect();
    let mut sorted = places.clone();
    sorted.sort_by_key(|&at| {
        (
            headings[at].number,
            headings[at].parts.iter().map(|it| (it.parse::<u32>().ok(), it)).collect::<Vec<_>>(),
        )
    });
    places.into_iter().zip(sorted).for_each(|(place, at)| order[place] = at);
    (questions, order)
}

fn written(heading: &Heading, number: u32, with_section: bool) -> String {
    let section = heading.section.as_deref().filter(|_| with_section).unwrap_or_default();
    let gap = match section {
        _ if pattern!("^[一二三四五六七八九十]+$").is_match(section) => ".",
        _ if section.len() > 2 && section.is_ascii() => " ",
        _ => "",
    };
    match &heading.parts[..] {
        [last] if heading.first_part == PartStyle::Dash => format!("{section}{gap}{number}-{last}"),
        parts => {
            parts.iter().fold(format!("{section}{gap}{number}"), |whole, part| format!("{whole}({part})"))
        }
    }
}
