//! The rewriter's parser, SynGEC's GOPar: it has learned from faulty sentences, and marks their faults.
//!
//! Its nodes are tokens, since a faulty sentence cannot be trusted to fall into words. A word's first token stands
//! for it, and the others hang from that one.

mod train;

use zhupi_domain::Result;
use zhupi_methods::essay::carrying::Mark;

pub use train::train;

use super::network::{Analysis, Nodes};
use super::trained::Trained;
use crate::encoder::{Encoder, Taps};
use crate::essay::train::states::value;
use crate::session::Session;

pub const FILE: &str = "zh-rewriter-parser.safetensors";
/// The first two relations. The treebanks' follow.
pub const WITHIN_WORD: usize = 0;
const REDUNDANT: usize = 1;
/// An analysis has one of these for its tag.
pub const MARKS: [Mark; 4] = [Mark::Sound, Mark::Substituted, Mark::Redundant, Mark::AfterGap];

pub struct TolerantParser {
    trained: Trained,
    width: usize,
}

/// Of the three depths in stored states, the middle one. The closing token is no node.
fn nodes(states: &[u8], width: usize) -> Nodes {
    let tokens = states[..states.len() - 3 * width].chunks(3 * width);
    tokens.map(|token| token[width..2 * width].iter().map(|&byte| value(byte)).collect()).collect()
}

impl TolerantParser {
    pub fn load(session: &Session, encoder: &Encoder) -> Result<Self> {
        Ok(Self { trained: Trained::load(session, FILE)?, width: encoder.width(Taps::TOP) })
    }

    pub fn relations(&self) -> usize {
        self.trained.about.relations.len()
    }

    /// For each sentence's stored states, the analyses of the tokens within its frame.
    pub fn parse(&self, sentences: &[&[u8]], advance: &(dyn Fn(usize) + Sync)) -> Vec<Vec<Analysis>> {
        let lengths: Vec<usize> = sentences.iter().map(|states| states.len() / (3 * self.width)).collect();
        self.trained.analyse(&lengths, advance, |at| nodes(sentences[at], self.width))
    }
}
