//! The commands that find and take other wordings of a sentence.

use std::ops::Range;

use zhupi_domain::essay::Edit;
use zhupi_domain::submission::Submission;
use zhupi_domain::workspace::Id;

use super::JobId;
use crate::App;

commands! {
    /// Where the essay's Chinese sentences stand.
    get_sentences: GetSentences { submission: Id } -> Vec<Range<usize>>;
    /// `sentence` counts from 0. Its wordings come in the event `rewritten`, and are not stored.
    rewrite_sentence: RewriteSentence { submission: Id, sentence: usize } -> JobId;
    /// Makes a wording's edits marks of her own, in one step. `text` is the essay that they were found for.
    take_wording: TakeWording { submission: Id, text: String, edits: Vec<Edit> } -> Submission;
}
