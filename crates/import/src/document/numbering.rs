//! Word's automatic numbers, as Word shows them. Both of its file formats fill in these lists.

use std::collections::{HashMap, HashSet};

pub const LEVELS: usize = 9;

/// A number as shown, with the list and the level that it belongs to.
pub type Number = (String, (u32, usize));

#[derive(Clone, Default)]
pub struct Level {
    pub start: u32,
    /// As `w:numFmt` names it.
    pub format: String,
    /// `%1` stands for the first level's number.
    pub template: String,
    /// Shows every level in Arabic digits.
    pub legal: bool,
}

/// One use of a list definition. Uses of the same definition count on together.
#[derive(Clone, Default)]
pub struct List {
    pub definition: u32,
    pub levels: [Option<Level>; LEVELS],
    /// Where a level restarts when this list is first used.
    pub restarts: [Option<u32>; LEVELS],
}

#[derive(Default)]
pub struct Numbering {
    pub lists: HashMap<u32, List>,
    counters: HashMap<u32, [Option<u32>; LEVELS]>,
    used: HashSet<(u32, usize)>,
}

impl Numbering {
    /// Counts one paragraph and returns its number. Bullets have none.
    pub fn next(&mut self, id: u32, depth: usize) -> Option<Number> {
        let list = self.lists.get(&id)?;
        let level = list.levels.get(depth)?.as_ref()?;
        let counters = self.counters.entry(list.definition).or_default();
        let restart = list.restarts[depth].filter(|_| self.used.insert((id, depth)));
        counters[depth] =
            restart.or(counters[depth].map(|count| count.saturating_add(1))).or(Some(level.start));
        counters[depth + 1..].fill(None);
        for (counter, outer) in counters.iter_mut().zip(&list.levels).take(depth) {
            *counter = counter.or(outer.as_ref().map(|outer| outer.start));
        }
        if level.format == "bullet" {
            return None;
        }
        let shown = pattern!("%([1-9])").replace_all(&level.template, |slot: &regex::Captures| {
            let index = usize::from(slot[1].as_bytes()[0] - b'1');
            let format = list.levels[index].as_ref().filter(|_| !level.legal).map_or("", |own| &own.format);
            spell(counters[index].unwrap_or(1), format)
        });
        (!shown.trim().is_empty()).then(|| (shown.into_owned(), (list.definition, depth)))
    }
}

fn spell(number: u32, format: &str) -> String {
    let nth = |series: &str| series.chars().nth((number as usize).checked_sub(1)?).map(String::from);
    let from = |first: char, count: u32| {
        (1..=count)
            .contains(&number)
            .then(|| char::from_u32(first as u32 + number - 1))
            .flatten()
            .map(String::from)
    };
    let digits = |series: &str| {
        number
            .to_string()
            .bytes()
            .map(|digit| series.chars().nth(usize::from(digit - b'0')))
            .collect::<Option<String>>()
    };
    let spelt = match format {
        "none" => Some(String::new()),
        "decimalZero" => Some(format!("{number:02}")),
        "upperLetter" => letters(number),
        "lowerLetter" => letters(number).map(|text| text.to_lowercase()),
        "upperRoman" => roman(number),
        "lowerRoman" => roman(number).map(|text| text.to_lowercase()),
        "decimalEnclosedCircle" | "decimalEnclosedCircleChinese" => from('①', 20),
        "decimalEnclosedParen" => from('⑴', 20),
        "decimalEnclosedFullstop" => from('⒈', 20),
        "ideographEnclosedCircle" => from('㈠', 10),
        "ideographTraditional" => nth("甲乙丙丁戊己庚辛壬癸"),
        "ideographZodiac" => nth("子丑寅卯辰巳午未申酉戌亥"),
        "ideographDigital" | "taiwaneseDigital" => digits("〇一二三四五六七八九"),
        "decimalFullWidth" | "decimalFullWidth2" => digits("０１２３４５６７８９"),
        "chineseLegalSimplified" => chinese(number, "零壹贰叁肆伍陆柒捌玖拾"),
        "ideographLegalTraditional" => chinese(number, "零壹貳參肆伍陸柒捌玖拾"),
        _ if format.contains("Counting") => chinese(number, "〇一二三四五六七八九十"),
        _ => None,
    };
    spelt.unwrap_or_else(|| number.to_string())
}

/// After Z, Word goes on with AA, BB.
fn letters(number: u32) -> Option<String> {
    let index = number.checked_sub(1).filter(|index| *index < 780)?;
    Some(char::from(b'A' + (index % 26) as u8).to_string().repeat(index as usize / 26 + 1))
}

fn roman(number: u32) -> Option<String> {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    const TENS: [&str; 10] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"];
    Some(format!("{}{}", TENS.get(number as usize / 10)?, UNITS[number as usize % 10]))
}

fn chinese(number: u32, numerals: &str) -> Option<String> {
    let (tens, units) = (number / 10, number % 10);
    let places = [(tens, tens > 1), (10, tens > 0), (units, units > 0 || tens == 0)];
    let shown = places.into_iter().filter(|(_, shown)| *shown);
    shown.map(|(value, _)| numerals.chars().nth(value as usize).filter(|_| number < 100)).collect()
}
