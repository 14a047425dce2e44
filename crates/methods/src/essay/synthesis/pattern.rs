//! The notation of `assets/essay/fault-patterns.txt`, which that file explains, and its matcher.

use std::collections::HashMap;
use std::ops::Range;

use zhupi_domain::fault::FineFault;

use super::sentence::{Fault, Sentence, tag_code};

/// The most characters that a gap within a clause may cover.
const LONGEST_GAP: usize = 18;
const LONGEST_FAR_GAP: usize = 60;

/// Finds the few patterns whose words a sentence may hold, so that the others are never tried.
#[derive(Default)]
pub struct Index {
    /// For the first two characters of a text, or its only one, the needs that it meets.
    meets: HashMap<(char, Option<char>), Vec<usize>>,
    needs: usize,
}

impl Index {
    fn add_need(&mut self, texts: &[Vec<char>]) {
        for text in texts {
            self.meets.entry((text[0], text.get(1).copied())).or_default().push(self.needs);
        }
        self.needs += 1;
    }

    pub fn needs_met(&self, text: &[char]) -> Vec<bool> {
        let mut met = vec![false; self.needs];
        let keys =
            text.iter().map(|&c| (c, None)).chain(text.windows(2).map(|pair| (pair[0], Some(pair[1]))));
        keys.filter_map(|key| self.meets.get(&key)).flatten().for_each(|&need| met[need] = true);
        met
    }
}

pub type Classes = HashMap<&'static str, &'static str>;

#[derive(Default)]
struct Choice {
    texts: Vec<Vec<char>>,
    /// One bit for each text's first character, to refuse most places at a glance.
    initials: u128,
    /// Parts of speech, each with the length that the word must have.
    tags: Vec<(u32, Option<usize>)>,
    clause_start: bool,
    clause_end: bool,
    starts_anywhere: bool,
    ends_anywhere: bool,
    optional: bool,
}

impl Choice {
    fn parse(text: &'static str, classes: &Classes) -> Option<Self> {
        let mut choice = Self {
            starts_anywhere: text.starts_with('~'),
            ends_anywhere: text.ends_with('~'),
            optional: text.ends_with('?'),
            ..Self::default()
        };
        choice.add(text.trim_matches(['~', '?']), classes)?;
        choice.initials = choice.texts.iter().fold(0, |bits, text| bits | bit(text[0]));
        Some(choice)
    }

    fn add(&mut self, options: &'static str, classes: &Classes) -> Option<()> {
        for option in options.split('|') {
            match option.chars().next()? {
                '^' => self.clause_start = true,
                '$' => self.clause_end = true,
                '@' => self.add(classes.get(option)?, classes)?,
                '/' => {
                    let tag = option[1..].trim_end_matches(|c: char| c.is_ascii_digit());
                    self.tags.push((tag_code(tag), option[1 + tag.len()..].parse().ok()));
                }
                _ => self.texts.push(option.chars().collect()),
            }
        }
        Some(())
    }

    fn needs_text(&self) -> bool {
        self.tags.is_empty() && !(self.optional || self.clause_start || self.clause_end)
    }

    fn takes(&self, sentence: &Sentence, at: usize) -> bool {
        let (code, length) = sentence.kind_over(at);
        self.tags.iter().any(|&(tag, wanted)| tag == code && wanted.is_none_or(|wanted| wanted == length))
    }

    /// A quick look that errs on the side of yes.
    fn may_start(&self, sentence: &Sentence, at: usize) -> bool {
        self.initials & bit(sentence.characters[at]) != 0
            || self.clause_start && starts_clause(sentence, at)
            || !self.tags.is_empty() && sentence.is_between_words(at)
            || self.optional
    }

    /// Whether `then` holds at the end of any option that begins here.
    fn any(&self, sentence: &Sentence, at: usize, mut then: impl FnMut(usize) -> bool) -> bool {
        let rest = &sentence.characters[at..];
        let text_may_start = rest.first().is_some_and(|&c| self.initials & bit(c) != 0)
            && (self.starts_anywhere || sentence.is_between_words(at));
        text_may_start
            && self.texts.iter().any(|text| {
                text[0] == rest[0]
                    && rest.starts_with(text)
                    && (self.ends_anywhere || sentence.is_between_words(at + text.len()))
                    && then(at + text.len())
            })
            || sentence
                .word_over(at)
                .is_some_and(|word| word.start == at && self.takes(sentence, at) && then(word.end))
            || self.clause_start && starts_clause(sentence, at) && then(at)
            || (self.optional || self.clause_end && sentence.pauses_at(at)) && then(at)
    }

    fn ends_at(&self, sentence: &Sentence, at: usize) -> bool {
        self.texts.iter().any(|text| sentence.characters[..at].ends_with(text))
            || at > 0 && self.takes(sentence, at - 1)
            || self.clause_start && starts_clause(sentence, at)
    }
}

fn bit(character: char) -> u128 {
    1 << (u32::from(character) % 128)
}

fn starts_clause(sentence: &Sentence, at: usize) -> bool {
    at == 0 || sentence.pauses_at(at - 1) || sentence.characters[at - 1] == '“'
}

enum Step {
    Take(Choice),
    NotBefore(Choice),
    NotAfter(Choice),
    NotEarlier(Choice),
    NotLater(Choice),
    Gap { least: usize, is_far: bool },
    Mark(usize),
}

pub struct Pattern {
    steps: Vec<Step>,
    /// Its needs in the index: choices of which the sentence must hold one text each.
    needs: Range<usize>,
    marks: usize,
    /// Empty where the marked parts change places.
    written: Vec<&'static str>,
    fine: FineFault,
    is_local: bool,
}

impl Pattern {
    pub fn parse(line: &'static str, fine: FineFault, classes: &Classes, index: &mut Index) -> Option<Self> {
        let (mut steps, mut marks, mut written) = (Vec::new(), 0, Vec::new());
        let mut tokens = line.split_whitespace();
        while let Some(token) = tokens.next() {
            let choice = |skipped: usize| Choice::parse(&token[skipped..], classes);
            steps.push(match token {
                "{" | ":" | "}" | ">" => {
                    if token == ">" {
                        let options = tokens.by_ref().take_while(|&token| token != "}").last();
                        written = options.unwrap_or("").split('|').collect();
                    }
                    marks += 1;
                    Step::Mark(marks - 1)
                }
                "*" | "**" => Step::Gap { least: 0, is_far: token == "**" },
                _ if token.starts_with('+') => {
                    Step::Gap { least: token[1..].parse().unwrap_or(2), is_far: false }
                }
                _ if token.starts_with("<<") => Step::NotEarlier(choice(2)?),
                _ if token.starts_with("!!") => Step::NotLater(choice(2)?),
                _ if token.starts_with('<') => Step::NotAfter(choice(1)?),
                _ if token.starts_with('!') => Step::NotBefore(choice(1)?),
                _ => Step::Take(choice(0)?),
            });
        }
        let first_need = index.needs;
        for step in &steps {
            if let Step::Take(choice) = step
                && choice.needs_text()
            {
                index.add_need(&choice.texts);
            }
        }
        let is_local = !steps.iter().any(|step| matches!(step, Step::Gap { .. }));
        let is_sound = if written.is_empty() { matches!(marks, 3 | 4) } else { marks == 2 };
        is_sound.then_some(Self { needs: first_need..index.needs, steps, marks, written, fine, is_local })
    }

    /// The fault at one of the places where the pattern fits.
    pub fn fault(
        &self,
        sentence: &Sentence,
        needs_met: &[bool],
        random: &mut fastrand::Rng,
    ) -> Option<Fault> {
        if needs_met[self.needs.clone()].contains(&false) {
            return None;
        }
        let length = sentence.characters.len();
        let first = random.usize(..=length);
        // The last mark is the end of the match.
        let mut marks = [0; 5];
        let opening = self
            .steps
            .iter()
            .find_map(|step| if let Step::Take(choice) = step { Some(choice) } else { None })?;
        let start = (first..length)
            .chain(0..first)
            .find(|&at| opening.may_start(sentence, at) && fits(&self.steps, sentence, at, &mut marks))?;
        let span = marks[0]..marks[self.marks - 1];
        let written = match random.choice(&self.written) {
            Some(written) => written.replace('=', &sentence.text(span.clone())),
            None => {
                marks[..self.marks].windows(2).rev().map(|part| sentence.text(part[0]..part[1])).collect()
            }
        };
        Some(Fault { span, written, fine: self.fine, evidence: start..marks[4], is_local: self.is_local })
    }
}

fn fits(steps: &[Step], sentence: &Sentence, at: usize, marks: &mut [usize; 5]) -> bool {
    let Some((step, rest)) = steps.split_first() else {
        marks[4] = at;
        return true;
    };
    let length = sentence.characters.len();
    let occurs = |choice: &Choice, place| choice.any(sentence, place, |_| true);
    match step {
        Step::Take(choice) => choice.any(sentence, at, |end| fits(rest, sentence, end, marks)),
        Step::NotBefore(choice) => !occurs(choice, at) && fits(rest, sentence, at, marks),
        Step::NotAfter(choice) => fits(rest, sentence, at, marks) && !choice.ends_at(sentence, at),
        Step::NotEarlier(choice) => fits(rest, sentence, at, marks) && !(0..at).any(|i| occurs(choice, i)),
        Step::NotLater(choice) => fits(rest, sentence, at, marks) && !(at..length).any(|i| occurs(choice, i)),
        Step::Mark(index) => {
            marks[*index] = at;
            fits(rest, sentence, at, marks)
        }
        Step::Gap { least, is_far } => {
            let last = length.min(at + if *is_far { LONGEST_FAR_GAP } else { LONGEST_GAP });
            let is_open = |&end: &usize| {
                *is_far
                    || end == at
                    || !(sentence.pauses_at(end - 1) || matches!(sentence.characters[end - 1], '“' | '”'))
            };
            (at..=last).take_while(is_open).skip(*least).any(|end| fits(rest, sentence, end, marks))
        }
    }
}
