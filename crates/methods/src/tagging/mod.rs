//! Between edits and the edit tagger: the tags that it learns, and the edits that its opinions suggest.

pub mod choice;
pub mod proposals;
pub mod tags;
