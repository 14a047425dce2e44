//! WordNet 3.0 with the Chinese Open Wordnet's lemmas. `scripts/make_lexicon.py` describes the tables.

use std::sync::LazyLock;

use super::table::Table;

/// A synset's number.
pub type Sense = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

/// The values are the table's letters.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Link {
    Hypernym = b'u',
    Hyponym = b'd',
    Holonym = b'h',
    Meronym = b'm',
    AlsoSee = b'a',
    Attribute = b't',
    Similar = b's',
    Pertainym = b'p',
    Antonym = b'x',
}

static ARCHIVE: &[u8] = include_bytes!("../../../../assets/lexicon/wordnet.zip");
static LEMMAS: LazyLock<Table> = LazyLock::new(|| Table::inflate(ARCHIVE, "lemmas"));
static FORMS: LazyLock<Table> = LazyLock::new(|| Table::inflate(ARCHIVE, "forms"));
static SYNSETS: LazyLock<Table> = LazyLock::new(|| Table::inflate(ARCHIVE, "synsets"));
static GLOSSES: LazyLock<Table> = LazyLock::new(|| Table::inflate(ARCHIVE, "glosses"));

pub fn part(sense: Sense) -> Part {
    match SYNSETS.field(sense as usize, 0) {
        "n" => Part::Noun,
        "v" => Part::Verb,
        "a" => Part::Adjective,
        _ => Part::Adverb,
    }
}

pub fn linked(sense: Sense, link: Link) -> impl Iterator<Item = Sense> {
    let distances =
        SYNSETS.list(sense as usize, 1).filter_map(move |own| own.strip_prefix(char::from(link as u8)));
    distances.filter_map(move |distance| sense.checked_add_signed(distance.parse().ok()?))
}

/// English ones first, with `_` for a space.
pub fn lemmas(sense: Sense) -> impl Iterator<Item = &'static str> {
    SYNSETS.list(sense as usize, 2)
}

/// The definition, then examples in double quotes.
pub fn gloss(sense: Sense) -> &'static str {
    GLOSSES.field(sense as usize, 0)
}

/// The senses of exactly this lemma. English ones come by part of speech, the commonest first.
pub fn senses_of_lemma(lemma: &str, wanted: Part) -> impl Iterator<Item = Sense> + use<> {
    LEMMAS.find(lemma).filter_map(|number| number.parse().ok()).filter(move |&sense| part(sense) == wanted)
}

/// The base of an irregular form such as "took" or "leaves".
pub fn irregular_base(word: &str) -> Option<&'static str> {
    FORMS.find(word).next()
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb];

    /// WordNet's rules of detachment: an ending, and what replaces it.
    fn endings(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Noun => &[
                ("s", ""),
                ("ses", "s"),
                ("xes", "x"),
                ("zes", "z"),
                ("ches", "ch"),
                ("shes", "sh"),
                ("men", "man"),
                ("ies", "y"),
            ],
            Self::Verb => {
                &[("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")]
            }
            Self::Adjective => &[("er", ""), ("est", ""), ("er", "e"), ("est", "e")],
            Self::Adverb => &[],
        }
    }
}

/// The senses of a word in lower case as this part of speech: the first `most` of each lemma that it may be a form of.
pub fn senses(word: &str, part: Part, most: usize) -> Vec<Sense> {
    let detached = part.endings().iter().filter_map(|(ending, base)| {
        word.strip_suffix(ending).filter(|stem| stem.len() > 1).map(|stem| format!("{stem}{base}"))
    });
    let lemmas = std::iter::once(word).chain(FORMS.find(word)).map(str::to_owned).chain(detached);
    let mut senses: Vec<Sense> = lemmas.flat_map(|lemma| senses_of_lemma(&lemma, part).take(most)).collect();
    senses.sort_unstable();
    senses.dedup();
    senses
}

/// Other names for the thing that `term` first of all names, in its own language.
pub fn other_names(term: &str) -> Vec<String> {
    let senses: Vec<Sense> = senses_of_lemma(&term.replace(' ', "_"), Part::Noun).collect();
    // Chinese senses are in no order, so only a term with one is safe.
    let sense = senses.first().filter(|_| senses.len() <= if term.is_ascii() { 3 } else { 1 });
    let names = sense.into_iter().flat_map(|&sense| lemmas(sense));
    // A chemical symbol such as "In" or "As" would match a common word.
    let names = names.filter(|name| {
        name.is_ascii() == term.is_ascii()
            && (name.len() > 2 || name.chars().all(|c| c.is_ascii_uppercase()) && name.len() == 2)
    });
    names.map(|name| name.replace('_', " ")).collect()
}
