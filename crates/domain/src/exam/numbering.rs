//! Which of two lists' questions are the same, however each spells its numbers.

use std::collections::HashMap;
use std::hash::Hash;

use crate::score_sheet::half_width;

const NUMERALS: &str = "一二三四五六七八九";

/// A question's number and its text.
pub type Named<'a> = (&'a str, &'a str);

/// One level of a number. 二 heads a section, so it is not question 2.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    Section(u32),
    Count(u32),
    Word(String),
}

/// `7(1)`, `7.1`, `7a` and `第7题①` are the same levels.
pub fn levels(number: &str) -> Vec<Level> {
    let kind = |c: char| match c {
        '0'..='9' => 1,
        '①'..='⑳' => 2,
        _ if c == '十' || NUMERALS.contains(c) => 3,
        _ if c.is_alphanumeric() && !"第题小大".contains(c) => 4,
        _ => 0,
    };
    let characters: Vec<_> = half_width(number).to_lowercase().chars().collect();
    let mut levels = Vec::new();
    for run in characters.chunk_by(|&a, &b| kind(a) == kind(b)).filter(|run| kind(run[0]) != 0) {
        let text: String = run.iter().collect();
        levels.push(match (kind(run[0]), run) {
            (1, _) => text.parse().map_or(Level::Word(text), Level::Count),
            (2, _) => Level::Count(run[0] as u32 - '①' as u32 + 1),
            (3, _) if levels.is_empty() => Level::Section(numeral(run)),
            (3, _) => Level::Count(numeral(run)),
            (_, &[letter @ 'a'..='z']) if !levels.is_empty() => Level::Count(letter as u32 - 'a' as u32 + 1),
            (_, ['q']) => continue,
            _ => Level::Word(text),
        });
    }
    levels
}

/// The 二 of 二、填空题.
pub fn section_numeral(title: &str) -> Option<&str> {
    let title = title.trim_start().trim_start_matches('第');
    let (numeral, rest) =
        title.split_at(title.find(|c| c != '十' && !NUMERALS.contains(c)).unwrap_or(title.len()));
    let is_set_off = !rest.starts_with(char::is_alphanumeric) || rest.starts_with(['部', '大', '题']);
    Some(numeral).filter(|numeral| !numeral.is_empty() && is_set_off)
}

/// Whether the question `number` in `section` is a part of `whole`, which may be a question or a section.
pub fn is_within(number: &[Level], section: &str, whole: &[Level]) -> bool {
    let is_section = || section_numeral(section).is_some_and(|numeral| levels(numeral) == whole);
    !whole.is_empty() && number != whole && (number.starts_with(whole) || is_section())
}

/// For each of `these`, its place among `those`: by its text if that has `telling_length` characters, or else
/// by its number.
pub fn align(these: &[Named], those: &[Named], telling_length: usize) -> Vec<Option<usize>> {
    let wording =
        |text: &str| -> String { half_width(text).chars().filter(|c| !c.is_whitespace()).collect() };
    let telling = |text: &str| Some(wording(text)).filter(|text| text.chars().count() >= telling_length);
    let mut places = vec![None; these.len()];
    pair(these, those, &mut places, |(number, text)| Some((levels(number), telling(text)?)));
    pair(these, those, &mut places, |(_, text)| telling(text));
    pair(these, those, &mut places, |(number, _)| Some(number.to_string()));
    pair(these, those, &mut places, |(number, _)| Some(levels(number)));
    places
}

/// Whether the numbers are 1, 2, 3 and so on.
pub fn is_running<'a>(numbers: impl IntoIterator<Item = &'a str>) -> bool {
    (1..).zip(numbers).all(|(count, number)| levels(number) == [Level::Count(count)])
}

/// Pairs what is still free, where one on each side has the same key.
fn pair<K: Eq + Hash>(
    these: &[Named],
    those: &[Named],
    places: &mut [Option<usize>],
    key: impl Fn(&Named) -> Option<K>,
) {
    let mut is_taken = vec![false; those.len()];
    places.iter().flatten().for_each(|&place| is_taken[place] = true);
    let mut sides = HashMap::<K, [Vec<usize>; 2]>::new();
    let free_here =
        these.iter().enumerate().filter(|&(index, _)| places[index].is_none()).map(|free| (0, free));
    let free_there = those.iter().enumerate().filter(|&(index, _)| !is_taken[index]).map(|free| (1, free));
    for (side, (index, named)) in free_here.chain(free_there) {
        if let Some(key) = key(named) {
            sides.entry(key).or_default()[side].push(index);
        }
    }
    for [here, there] in sides.into_values() {
        if let (&[here], &[there]) = (&here[..], &there[..]) {
            places[here] = Some(there);
        }
    }
}

fn numeral(characters: &[char]) -> u32 {
    characters.iter().fold(0u32, |value, &c| match NUMERALS.chars().position(|digit| digit == c) {
        Some(digit) => value.saturating_add(digit as u32 + 1),
        None => value.max(1).saturating_mul(10),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_number_agree_and_a_section_is_not_a_question() {
        for spelling in ["7.1", "7a", "第7题①", "Q7-1", "７（一）"] {
            assert_eq!(levels(spelling), levels("7(1)"), "{spelling}");
        }
        assert_eq!(levels("二十一"), [Level::Section(21)]);
        assert!(is_within(&levels("3"), "二、填空题", &levels("二")));
        assert!(!is_within(&levels("3"), "一元二次方程", &levels("一")));
        assert!(!is_within(&levels("71"), "", &levels("7")));
    }

    #[test]
    fn a_moved_question_is_known_by_its_text_and_a_reworded_one_by_its_number() {
        let old = [("1", "What is a cell?"), ("2", "What is a gene?"), ("3", "Name an organ."), ("4", "")];
        let new = [("1", "What is a gene?"), ("2", "What is a cell?"), ("3", "Name two organs.")];
        assert_eq!(align(&old, &new, 1), [Some(1), Some(0), Some(2), None]);
    }
}
