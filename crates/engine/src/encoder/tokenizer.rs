//! WordPiece from `vocab.txt`, or RoBERTa's byte pairs from `tokenizer.json`, with offsets in characters.

use std::ops::Range;

use tokenizers::models::wordpiece::WordPiece;
use tokenizers::normalizers::BertNormalizer;
use tokenizers::pre_tokenizers::bert::BertPreTokenizer;
use zhupi_domain::Result;
use zhupi_domain::engine::Backbone;

use super::config::{Config, Family};
use crate::data::read_text;
use crate::weights::damaged;

pub struct Tokenizer {
    inner: tokenizers::Tokenizer,
    pub mask: u32,
    opening: u32,
    closing: u32,
    longest: usize,
}

pub struct Tokens {
    /// Framed by `[CLS]` and `[SEP]`.
    pub ids: Vec<u32>,
    /// Each token's characters. The frame's are empty.
    pub spans: Vec<Range<usize>>,
}

impl Tokens {
    /// The tokens that overlap these characters.
    pub fn covering(&self, characters: &Range<usize>) -> Range<usize> {
        let inner = &self.spans[1..self.spans.len() - 1];
        let start = inner.partition_point(|span| span.end <= characters.start);
        1 + start..1 + inner.partition_point(|span| span.start < characters.end).max(start)
    }
}

fn word_pieces(vocabulary: &str) -> tokenizers::Result<tokenizers::Tokenizer> {
    let pieces = WordPiece::builder().vocab(WordPiece::read_bytes(vocabulary.as_bytes())?).build()?;
    let mut inner = tokenizers::Tokenizer::new(pieces);
    // Every catalogue backbone has a lower-case vocabulary, whatever its tokenizer_config.json says.
    inner.with_normalizer(Some(BertNormalizer::default()))?;
    inner.with_pre_tokenizer(Some(BertPreTokenizer));
    Ok(inner)
}

fn byte_pairs(description: &str) -> tokenizers::Result<tokenizers::Tokenizer> {
    let mut inner: tokenizers::Tokenizer = description.parse()?;
    inner.with_padding(None).with_truncation(None)?;
    // A pupil's "</s>" is text.
    inner.set_encode_special_tokens(true);
    Ok(inner)
}

impl Tokenizer {
    pub fn load(backbone: &Backbone, config: &Config) -> Result<Self> {
        if config.model_type != Family::Roberta {
            return Self::from_vocabulary(backbone, config.longest_input());
        }
        let inner = byte_pairs(&read_text(&backbone.folder.join("tokenizer.json"))?);
        Self::new(backbone, inner, ["<mask>", "<s>", "</s>"], config.longest_input())
    }

    pub fn from_vocabulary(backbone: &Backbone, longest: usize) -> Result<Self> {
        let inner = word_pieces(&read_text(&backbone.folder.join("vocab.txt"))?);
        Self::new(backbone, inner, ["[MASK]", "[CLS]", "[SEP]"], longest)
    }

    fn new(
        backbone: &Backbone,
        inner: tokenizers::Result<tokenizers::Tokenizer>,
        specials: [&str; 3],
        longest: usize,
    ) -> Result<Self> {
        let inner = inner.map_err(|error| damaged(&backbone.id, error))?;
        let [mask, opening, closing] = specials.map(|token| {
            inner
                .token_to_id(token)
                .ok_or_else(|| damaged(&backbone.id, format!("no {token} in the vocabulary")))
        });
        Ok(Self { inner, mask: mask?, opening: opening?, closing: closing?, longest })
    }

    pub fn piece(&self, id: u32) -> Option<String> {
        self.inner.id_to_token(id)
    }

    /// One more than the highest id.
    pub fn size(&self) -> usize {
        self.inner.get_vocab(false).into_values().max().map_or(0, |highest| highest as usize + 1)
    }

    /// Two texts as RoBERTa reads them together, and where the second begins. The first gives way if they are too long.
    pub fn pair(&self, first: &str, second: &str) -> (Vec<u32>, usize) {
        let [first, second] = [first, second].map(|text| self.tokenize(text).ids);
        let second = &second[1..(second.len() - 1).min(self.longest / 2)];
        let first = &first[1..(first.len() - 1).min(self.longest - second.len() - 3)];
        (self.frame(&[first, &[self.closing; 2], second].concat()), first.len() + 3)
    }

    pub fn id_of(&self, character: char) -> Option<u32> {
        self.inner.token_to_id(character.encode_utf8(&mut [0; 4]))
    }

    /// Text beyond the backbone's longest input is left out.
    pub fn tokenize(&self, text: &str) -> Tokens {
        let known: String = text.chars().map(|character| self.stand_in(character)).collect();
        let encoding = self.inner.encode_char_offsets(known, false).expect("both kinds read any text");
        let count = encoding.len().min(self.longest - 2);
        let spans = encoding.get_offsets()[..count].iter().map(|&(start, end)| start..end);
        let frame = || std::iter::once(0..0);
        Tokens {
            ids: self.frame(&encoding.get_ids()[..count]),
            spans: frame().chain(spans).chain(frame()).collect(),
        }
    }

    pub fn frame(&self, ids: &[u32]) -> Vec<u32> {
        [&[self.opening], ids, &[self.closing]].concat()
    }

    /// bert-base-chinese lacks mainland quotation marks and dashes.
    fn stand_in(&self, character: char) -> char {
        let plain = match character {
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '—' => '-',
            '…' => '.',
            _ => return character,
        };
        if self.id_of(character).is_some() { character } else { plain }
    }
}
