//! What Whisper, BART and the rewriter share: layers that write a token at a time, their cache, and beam search.

mod beam;
mod halved;
mod key_values;
mod layer;
mod stack;

pub use beam::{Hypothesis, Search, beam};
pub use key_values::{Block, HEAD, KeyValues};
pub use layer::{Attention, FeedForward, NORM_EPSILON, Norming, norm};
pub use stack::{Layer, Sequence, Stack};
