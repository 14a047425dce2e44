//! The frozen states of lessons, a byte a value, kept on disk so that they are made once.

use std::fs::File;
use std::path::Path;

use memmap2::Mmap;
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};
use zhupi_methods::stable_hash;

use crate::encoder::{Encoder, Taps};
use crate::essay::tagger::LARGEST_STATE;
use crate::session::Session;
use crate::weights::write_file;

const SENTENCES_A_FILE: usize = 2000;
const STEP: f32 = LARGEST_STATE / 127.0;

pub struct States {
    files: Vec<Mmap>,
    /// Each sentence's bytes in its file.
    places: Vec<std::ops::Range<usize>>,
}

pub fn value(byte: u8) -> f32 {
    f32::from(byte.cast_signed()) * STEP
}

/// Each input's states, token after token.
pub fn encode(encoder: &Encoder, inputs: &[&[u32]], advance: &(dyn Fn(usize) + Sync)) -> Vec<Vec<u8>> {
    let byte = |state: &f32| ((state / STEP + 0.5_f32.copysign(*state)) as i8).cast_unsigned();
    encoder.states(inputs, Taps::SPREAD, advance, |_, states| states.iter().map(byte).collect())
}

impl States {
    /// A file is named after its tokens and the backbone, so one that `folder` holds already is right.
    pub fn gather(session: &Session, encoder: &Encoder, sentences: &[&[u32]], folder: &Path) -> Result<Self> {
        let (width, advance) =
            (encoder.width(Taps::SPREAD), session.counter(Stage::Encoding, sentences.len()));
        let mut states = Self { files: Vec::new(), places: Vec::new() };
        for inputs in sentences.chunks(SENTENCES_A_FILE) {
            let name = format!("{:016x}", stable_hash(&format!("{}{inputs:?}", session.models.chinese.id)));
            let path = folder.join(&name);
            if !path.exists() {
                write_file(folder, &name, &encode(encoder, inputs, &|_| advance(0)).concat())?;
            }
            // SAFETY: these files are renamed into place whole and never written to again.
            let file = File::open(&path).and_then(|file| unsafe { Mmap::map(&file) });
            states.files.push(file.map_err(|error| Error::file(&path, error))?);
            inputs.iter().fold(0, |start, ids| {
                states.places.push(start..start + ids.len() * width);
                start + ids.len() * width
            });
            advance(inputs.len());
        }
        Ok(states)
    }

    pub fn of(&self, sentence: usize) -> &[u8] {
        &self.files[sentence / SENTENCES_A_FILE][self.places[sentence].clone()]
    }

    /// The mean of the first file's tokens.
    pub fn centre(&self, width: usize) -> Vec<f32> {
        let (mut centre, tokens) = (vec![0.0; width], self.files[0].chunks(width));
        let count = tokens.len() as f32;
        tokens.for_each(|token| {
            centre.iter_mut().zip(token).for_each(|(sum, &byte)| *sum += value(byte) / count)
        });
        centre
    }
}
