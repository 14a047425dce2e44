//! Idioms and classical lines, quoted rightly or with one character wrong.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::is_han;

use super::SURE;
use crate::JIEBA;
use crate::spelling::alphabet::Alphabet;

const IDIOMS: &str = include_str!("../../../../../assets/essay/idioms.txt");
const CLASSICS: &str = include_str!("../../../../../assets/essay/classics.txt");
/// With one character wrong, a line this long still has its first or its second pair of characters.
const SHORTEST: usize = 4;
/// A classical line this long is recognised wherever it stands. Shorter ones need more evidence.
const DISTINCT: usize = 6;
/// Editions differ in these throughout.
const VARIANTS: [[char; 2]; 4] = [['唯', '惟'], ['那', '哪'], ['作', '做'], ['余', '馀']];

static BOOK: LazyLock<Book> = LazyLock::new(Book::new);
static ALPHABET: LazyLock<Alphabet> = LazyLock::new(|| Alphabet::new(|_| true));

/// One character of a saying.
struct Place {
    character: char,
    accepted: Vec<char>,
    /// Errors so common that the dictionary may have them.
    known_errors: Vec<char>,
}

struct Line {
    places: Vec<Place>,
    is_idiom: bool,
    /// Whether the line before it in the book belongs to the same passage.
    continues: bool,
}

struct Book {
    lines: Vec<Line>,
    /// A pair of characters, with the lines that have it and where.
    by_pair: HashMap<[char; 2], Vec<(usize, usize)>>,
}

struct Sighting {
    line: usize,
    span: Range<usize>,
    /// The offset in the line of the one character that differs.
    slip: Option<usize>,
}

impl Place {
    fn accepts(&self, written: char) -> bool {
        written == self.character || self.accepted.contains(&written)
    }

    fn tempts(&self, written: char) -> bool {
        let mut alikes = ALPHABET.position(self.character).into_iter().flat_map(|at| ALPHABET.alikes(at));
        alikes.any(|&(at, like)| {
            ALPHABET.letters[at].character == written
                && (like.sound >= 3 || like.same_series || like.shape > 0.7)
        })
    }
}

fn places(line: &str) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    let mut bracket = None;
    for character in line.chars() {
        match (character, bracket, places.last_mut()) {
            ('[' | '(', ..) => bracket = Some(character),
            (']' | ')', ..) => bracket = None,
            (_, Some('['), Some(place)) => place.accepted.push(character),
            (_, Some(_), Some(place)) => place.known_errors.push(character),
            _ => {
                let accepted =
                    VARIANTS.into_iter().filter(|pair| pair.contains(&character)).flatten().collect();
                places.push(Place { character, accepted, known_errors: Vec::new() });
            }
        }
    }
    places
}

impl Book {
    fn new() -> Self {
        let mut lines = Vec::new();
        for (table, is_idiom) in [(IDIOMS, true), (CLASSICS, false)] {
            for passage in table.lines().filter(|passage| !passage.starts_with('#')) {
                let parts = passage.split_whitespace().enumerate();
                lines.extend(parts.map(|(at, line)| Line {
                    places: places(line),
                    is_idiom,
                    continues: at > 0 && !is_idiom,
                }));
            }
        }
        let mut by_pair: HashMap<[char; 2], Vec<(usize, usize)>> = HashMap::new();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.places.len() >= SHORTEST) {
            for at in [0, 2] {
                by_pair
                    .entry([line.places[at].character, line.places[at + 1].character])
                    .or_default()
                    .push((index, at));
            }
        }
        Self { lines, by_pair }
    }

    fn sightings(&self, text: &[char]) -> Vec<Sighting> {
        let mut sightings = Vec::new();
        for (at, pair) in text.array_windows().enumerate() {
            for &(line, offset) in self.by_pair.get(pair).into_iter().flatten() {
                sightings.extend(at.checked_sub(offset).and_then(|start| self.sighting(line, text, start)));
            }
        }
        sightings.retain(|sighting| self.is_recognisable(sighting, text));
        sightings
    }

    fn sighting(&self, line: usize, text: &[char], start: usize) -> Option<Sighting> {
        let places = &self.lines[line].places;
        let span = start..start + places.len();
        let written = text.get(span.clone())?;
        let mut slips = (0..places.len()).filter(|&at| !places[at].accepts(written[at]));
        let slip = slips.next();
        slips.next().is_none().then_some(Sighting { line, span, slip })
    }

    fn is_recognisable(&self, sighting: &Sighting, text: &[char]) -> bool {
        let Range { start, end } = sighting.span;
        let stands_apart =
            !(start > 0 && is_han(text[start - 1]) || text.get(end).is_some_and(|&c| is_han(c)));
        self.lines[sighting.line].is_idiom
            || end - start >= DISTINCT
            || end - start > SHORTEST && (stands_apart || sighting.slip.is_none())
            || self.has_neighbour(sighting, text)
    }

    /// Whether the passage's next line follows or its previous line precedes, over at most one mark.
    fn has_neighbour(&self, sighting: &Sighting, text: &[char]) -> bool {
        let (line, Range { start, end }) = (sighting.line, sighting.span.clone());
        (0..=1).any(|gap| {
            let next = self.lines.get(line + 1).filter(|next| next.continues).map(|_| (line + 1, end + gap));
            let previous = self.lines[line].continues.then(|| line - 1);
            let previous = previous
                .and_then(|line| Some((line, start.checked_sub(gap + self.lines[line].places.len())?)));
            next.into_iter().chain(previous).any(|(line, start)| self.sighting(line, text, start).is_some())
        })
    }

    fn correction(&self, sighting: &Sighting, text: &[char]) -> Option<Edit> {
        let line = &self.lines[sighting.line];
        let (place, at) = (&line.places[sighting.slip?], sighting.span.start + sighting.slip?);
        let is_known = place.known_errors.contains(&text[at]);
        let is_wrong = (is_known || place.tempts(text[at]))
            && !(line.is_idiom && reads_otherwise(text, &sighting.span, at, is_known));
        is_wrong.then(|| Edit::new(at..at + 1, place.character.into(), FineFault::WrongCharacter, SURE))
    }
}

/// Whether characters that resemble an idiom are ordinary words, or another idiom.
fn reads_otherwise(text: &[char], span: &Range<usize>, slip: usize, is_known: bool) -> bool {
    let from = span.start.saturating_sub(3);
    let around: String = text[from..text.len().min(span.end + 3)].iter().collect();
    JIEBA.cut(&around, false).iter().any(|word| {
        let word = from + word.start..from + word.end;
        let crosses = |edge: usize| word.start < edge && edge < word.end;
        let sticks_out = crosses(span.start) || crosses(span.end);
        if is_known { sticks_out && word.contains(&slip) } else { sticks_out || word == *span }
    })
}

pub fn misquoted(text: &[char]) -> Vec<Edit> {
    let sightings = BOOK.sightings(text);
    // One saying may differ from another by a single character.
    let mut is_quoted = vec![false; text.len()];
    sightings
        .iter()
        .filter(|sighting| sighting.slip.is_none())
        .for_each(|right| is_quoted[right.span.clone()].fill(true));
    let edits = sightings.iter().filter_map(|sighting| BOOK.correction(sighting, text));
    edits.filter(|edit| !is_quoted[edit.start]).collect()
}

pub fn quoted(text: &[char]) -> Vec<Range<usize>> {
    let right = BOOK.sightings(text).into_iter().filter(|sighting| sighting.slip.is_none());
    let mut spans: Vec<Range<usize>> = right.map(|sighting| sighting.span).collect();
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|later, earlier| {
        let overlaps = later.start < earlier.end;
        if overlaps {
            earlier.end = earlier.end.max(later.end);
        }
        overlaps
    });
    spans
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_saying_is_left_alone_and_every_known_error_is_found() {
        for line in &BOOK.lines {
            let text: Vec<char> = line.places.iter().map(|place| place.character).collect();
            assert!(text.iter().all(|&c| is_han(c)) && misquoted(&text).is_empty(), "{text:?}");
            for (at, place) in line.places.iter().enumerate().filter(|_| line.is_idiom) {
                for &error in &place.known_errors {
                    let wrong = [&text[..at], &[error], &text[at + 1..]].concat();
                    assert!(misquoted(&wrong).iter().any(|edit| edit.start == at), "{wrong:?}");
                }
            }
        }
    }
}
