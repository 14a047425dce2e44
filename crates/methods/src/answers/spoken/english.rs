//! How English words sound. `scripts/make_pronunciations.py` gives each phone's letter.

use std::sync::LazyLock;

use crate::answers::table::Table;

static SOUNDS: LazyLock<Table> = LazyLock::new(|| {
    Table::inflate(include_bytes!("../../../../../assets/lexicon/pronunciations.zip"), "sounds")
});

/// Tried in order. Any other consonant sounds as it is written, and any other vowel is `@`.
const SPELLINGS: &str = "tion:S@n sion:Z@n tch:C igh:I ph:f sh:S th:T ch:k ck:k qu:kw wh:w ce:s@ ci:s@ cy:s@ \
    ge:j@ gy:j@ ee:E ea:E oo:U ou:@ ai:A ay:A ey:E oa:O oi:Y au:o eu:U er:R ur:R c:k q:k x:ks";
/// A word this long is pronounced the same inside another.
const SHORTEST_PIECE: usize = 4;
const VOWELS: &str = "@iRaeouAEIOUWY";
/// Vowels that any other may blur into.
const WEAK: &str = "@iR";
/// Consonants that a recogniser takes for one another.
const ALIKE: [&str; 8] = ["mnN", "pb", "tdD", "kg", "fvT", "sz", "SZCj", "lr"];
/// Sounds that come and go in running speech, as t and d do after a consonant.
const FLEETING: &str = "@iRhryw";
/// What any other difference costs.
const FAR: u32 = 100;

/// The dictionary's ways to say a word in lower case.
pub fn listed(word: &str) -> impl Iterator<Item = &'static str> + use<> {
    SOUNDS.find(word)
}

pub fn is_listed(word: &str) -> bool {
    listed(word).next().is_some()
}

/// Of a word that has only the letters a to z.
pub fn sounds(word: &str) -> Vec<String> {
    if is_listed(word) { listed(word).map(str::to_owned).collect() } else { vec![guess(word)] }
}

/// Letter by letter, as an abbreviation may be said.
pub fn spelt_out(word: &str) -> String {
    (0..word.len()).filter_map(|at| listed(&word[at..=at]).last()).collect()
}

/// From the listed words within it, and from its letters elsewhere.
fn guess(word: &str) -> String {
    let (mut sound, mut rest) = (String::new(), word);
    while !rest.is_empty() && !["e", "es"].contains(&rest) {
        let piece = |length: usize| Some((length, listed(&rest[..length]).next()?));
        let by_rule = |rule: &'static str| {
            let (letters, phones) = rule.split_once(':')?;
            rest.starts_with(letters).then_some((letters.len(), phones))
        };
        let (length, phones) = (SHORTEST_PIECE..=rest.len())
            .rev()
            .find_map(piece)
            .or_else(|| SPELLINGS.split(' ').find_map(by_rule))
            .unwrap_or((1, if rest.starts_with(['a', 'e', 'i', 'o', 'u', 'y']) { "@" } else { &rest[..1] }));
        sound = joined(&sound, phones);
        rest = &rest[length..];
    }
    sound + &rest.replace('e', "")
}

/// A consonant on both sides of the join is said once.
pub fn joined(left: &str, right: &str) -> String {
    let doubled = right.chars().next().filter(|&first| left.ends_with(first) && !VOWELS.contains(first));
    format!("{left}{}", &right[usize::from(doubled.is_some())..])
}

/// 0 for the same sound, and 2 to 4 for each slight difference.
pub fn distance(left: &str, right: &str) -> u32 {
    let dropped = |sound: &str, at: usize| {
        let is_swallowed =
            "td".contains(&sound[at..=at]) && sound[..at].ends_with(|before| !VOWELS.contains(before));
        if is_swallowed || FLEETING.contains(&sound[at..=at]) { 3 } else { FAR }
    };
    let changed = |own: char, other: char| match () {
        () if own == other => 0,
        () if VOWELS.contains(own) && VOWELS.contains(other) => {
            if WEAK.contains(own) || WEAK.contains(other) { 2 } else { 4 }
        }
        () if ALIKE.iter().any(|alike| alike.contains(own) && alike.contains(other)) => 3,
        () => FAR,
    };
    let mut costs = vec![0];
    (0..right.len()).for_each(|at| costs.push(costs[at] + dropped(right, at)));
    for (place, own) in left.char_indices() {
        let mut before = costs[0];
        costs[0] += dropped(left, place);
        for (at, other) in right.char_indices() {
            let skipping = (costs[at] + dropped(right, at)).min(costs[at + 1] + dropped(left, place));
            before = std::mem::replace(&mut costs[at + 1], skipping.min(before + changed(own, other)));
        }
    }
    costs[right.len()]
}

/// The consonants that no slight difference changes. Sounds that lie near each other share them.
pub fn skeleton(sound: &str) -> Vec<usize> {
    let firm = sound.chars().filter(|&phone| !"tdDlr".contains(phone));
    firm.filter_map(|phone| ALIKE.iter().position(|alike| alike.contains(phone))).collect()
}
