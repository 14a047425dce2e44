//! An essay's text cut up at its edits and comments, in the order in which a marked copy shows them.

use zhupi_domain::Result;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;

use crate::{MarkedEssay, internal};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Change {
    #[default]
    Kept,
    Deleted,
    Inserted,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marking {
    pub change: Change,
    pub underlined: bool,
    pub commented: bool,
}

pub enum Piece {
    Text(String, Marking),
    /// The ends of what [`Proof::notes`] at this index is about.
    Open(usize),
    Close(usize),
}

pub enum Note<'a> {
    Fixed(FineFault),
    Underlined(FineFault),
    Comment(&'a str),
}

#[derive(Default)]
pub struct ProofParagraph {
    pub pieces: Vec<Piece>,
    /// What became of the break that ends it.
    pub ending: Change,
}

pub struct Proof<'a> {
    pub paragraphs: Vec<ProofParagraph>,
    pub notes: Vec<Note<'a>>,
}

/// The order of what happens between two characters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Close,
    /// A note on no characters, such as an insertion's.
    Point,
    Open,
}

impl<'a> Proof<'a> {
    pub fn of(essay: &'a MarkedEssay) -> Result<Self> {
        if !essay.edits_fit() {
            return Err(internal(format!("the edits of {} do not fit the text", essay.pupil.name)));
        }
        let text: Vec<char> = essay.text.chars().collect();
        let of_edit = |edit: &Edit| {
            let note = if edit.only_underlines(&text) { Note::Underlined } else { Note::Fixed };
            (edit.start, edit.end, note(edit.fine))
        };
        let comments = essay.comments.iter().map(|comment| {
            let end = comment.end.min(text.len());
            (comment.start.min(end), end, Note::Comment(&comment.text))
        });
        let (mut steps, mut notes) = (Vec::new(), Vec::new());
        for (index, (start, end, note)) in essay.edits.iter().map(of_edit).chain(comments).enumerate() {
            if start == end {
                steps.push((start, Step::Point, index));
            } else {
                steps.extend([(start, Step::Open, index), (end, Step::Close, index)]);
            }
            notes.push(note);
        }
        steps.sort();
        let mut proof = Self { paragraphs: vec![ProofParagraph::default()], notes };
        proof.walk(&text, &essay.edits, steps);
        Ok(proof)
    }

    /// The first notes are those of `edits`, at the same indices.
    fn walk(&mut self, text: &[char], edits: &[Edit], steps: Vec<(usize, Step, usize)>) {
        let (mut marking, mut comments, mut done) = (Marking::default(), 0, 0);
        for (position, step, index) in steps {
            self.write(text[done..position].iter().copied(), marking);
            done = position;
            if step != Step::Close {
                self.push(Piece::Open(index));
            }
            let opens = step == Step::Open;
            match self.notes[index] {
                Note::Underlined(_) => marking.underlined = opens,
                Note::Fixed(_) if opens => marking.change = Change::Deleted,
                Note::Fixed(_) => {
                    self.write(
                        edits[index].replacement.chars(),
                        Marking { change: Change::Inserted, ..marking },
                    );
                    marking.change = Change::Kept;
                }
                Note::Comment(_) => {
                    comments += i32::from(opens) - i32::from(step == Step::Close);
                    marking.commented = comments > 0;
                }
            }
            if !opens {
                self.push(Piece::Close(index));
            }
        }
        self.write(text[done..].iter().copied(), marking);
    }

    fn write(&mut self, characters: impl Iterator<Item = char>, marking: Marking) {
        for (index, text) in characters.collect::<String>().split('\n').enumerate() {
            if index > 0 {
                self.current().ending = marking.change;
                self.paragraphs.push(ProofParagraph::default());
            }
            if !text.is_empty() {
                self.push(Piece::Text(text.to_owned(), marking));
            }
        }
    }

    fn push(&mut self, piece: Piece) {
        self.current().pieces.push(piece);
    }

    fn current(&mut self) -> &mut ProofParagraph {
        self.paragraphs.last_mut().expect("a proof starts with a paragraph")
    }
}

impl ProofParagraph {
    pub fn as_written(&self) -> String {
        let written = self.pieces.iter().filter_map(|piece| match piece {
            Piece::Text(text, marking) if marking.change != Change::Inserted => Some(text.as_str()),
            _ => None,
        });
        written.collect()
    }
}
