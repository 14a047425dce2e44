//! Every way of making a fault, in groups that each have a share of all faults.

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::Class;

use super::Lore;
use super::pattern::{Classes, Index, Pattern};
use super::phrases::Phrases;
use super::slips::Slip;
use super::tendencies::Tendencies;

const PATTERNS: &str = include_str!("../../../../../assets/essay/fault-patterns.txt");
const WORDS: &str = include_str!("../../../../../assets/essay/fault-words.txt");
const SLIPS: [(Slip, f32); 6] = [
    (Slip::AlikeCharacter, 15.0),
    (Slip::Homophone, 4.0),
    (Slip::LostCharacter, 3.0),
    (Slip::DoubledCharacter, 0.8),
    (Slip::DoubledWord, 0.5),
    (Slip::Transposed, 0.7),
];
const MINED_SHARE: f32 = 5.0;
/// What weak writers drop, add and confuse, and its share on top of the others.
const TENDENCIES: [Tendency; 3] = [
    (|edit| edit.start == edit.end, 50.0),
    (|edit| edit.replacement.is_empty(), 30.0),
    (|edit| edit.start < edit.end && !edit.replacement.is_empty(), 50.0),
];

type Tendency = (fn(&Edit) -> bool, f32);

pub enum Maker {
    Slip(Slip),
    Phrases(Phrases),
    Pattern(Pattern),
    Tendencies(Tendencies),
}

pub struct Group {
    /// In percent, roughly.
    pub share: f32,
    pub makers: Vec<Maker>,
}

fn lines(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The type, the share and the lines under each heading `[type share]`.
fn sections(table: &'static str) -> impl Iterator<Item = (FineFault, f32, &'static str)> {
    table.split("\n[").skip(1).map(|section| {
        let parse = || {
            let (heading, body) = section.split_once(']')?;
            let (name, share) = heading.split_once(' ')?;
            Some((*FineFault::ALL.iter().find(|fine| fine.chinese() == name)?, share.parse().ok()?, body))
        };
        parse().expect("a heading names a type and a share")
    })
}

pub fn groups(lore: &Lore, index: &mut Index) -> Vec<Group> {
    let alone = |share, maker| Group { share, makers: vec![maker] };
    let mut groups: Vec<Group> = SLIPS.iter().map(|&(slip, share)| alone(share, Maker::Slip(slip))).collect();

    let mut mined = Phrases::default();
    lore.sentences.iter().for_each(|sentence| mined.mine(sentence));
    groups.push(alone(MINED_SHARE, Maker::Phrases(mined)));

    for (fine, share, body) in sections(WORDS) {
        let mut phrases = Phrases::default();
        for entry in lines(body).flat_map(str::split_whitespace) {
            let (correct, written) = entry.split_once('>').expect("an entry has two sides");
            written.split('|').for_each(|written| phrases.add(correct, written, fine));
        }
        groups.push(alone(share, Maker::Phrases(phrases)));
    }

    let classes: Classes = PATTERNS
        .lines()
        .filter(|line| line.starts_with('@'))
        .filter_map(|line| line.split_once(" = "))
        .collect();
    for (fine, share, body) in sections(PATTERNS) {
        let patterns = lines(body).map(|line| {
            Pattern::parse(line.trim(), fine, &classes, index)
                .unwrap_or_else(|| panic!("malformed pattern: {line}"))
        });
        groups.push(Group { share, makers: patterns.map(Maker::Pattern).collect() });
    }
    if !lore.weak.is_empty() {
        let mine = |(wanted, share)| alone(share, Maker::Tendencies(Tendencies::mine(&lore.weak, wanted)));
        groups.extend(TENDENCIES.map(mine));
    }
    groups
}
