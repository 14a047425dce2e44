//! Words that are never marked: pupils' names and the teacher's own list.

use std::collections::HashMap;

use crate::essay::Edit;

#[derive(Default)]
pub struct ProtectedWords {
    by_first_character: HashMap<char, Vec<String>>,
    longest: usize,
}

impl ProtectedWords {
    pub fn new(words: impl IntoIterator<Item = String>) -> Self {
        let mut protected = Self::default();
        for word in words {
            if let Some(first) = word.chars().next() {
                protected.longest = protected.longest.max(word.chars().count());
                protected.by_first_character.entry(first).or_default().push(word);
            }
        }
        protected
    }

    /// An edit of a longer passage that leaves the word whole, such as a reordering, does not touch it.
    pub fn are_touched_by(&self, text: &[char], edit: &Edit) -> bool {
        (edit.start.saturating_sub(self.longest)..edit.end).any(|start| {
            self.by_first_character.get(&text[start]).into_iter().flatten().any(|word| {
                let end = start + word.chars().count();
                let stands_here =
                    || text.get(start..end).is_some_and(|found| word.chars().eq(found.iter().copied()));
                let survives = edit.start <= start
                    && end <= edit.end
                    && end - start < edit.end - edit.start
                    && edit.replacement.contains(word);
                edit.start < end && stands_here() && !survives
            })
        })
    }
}
