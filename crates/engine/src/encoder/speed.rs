//! Times the encoder alone on real text, at the shapes that the benchmark gives its peers.

use std::path::Path;
use std::time::Instant;

use zhupi_domain::Result;
use zhupi_domain::labels::Language;

use super::Taps;
use crate::essay::graded_essays;
use crate::session::Session;

/// Inputs, and the tokens of each.
const SHAPES: [(usize, usize); 3] = [(1, 32), (16, 64), (2, 512)];
const SECONDS_A_SHAPE: f64 = 3.0;

pub fn eval(session: &Session, data: &Path) -> Result<()> {
    let started = Instant::now();
    let encoder = session.encoder(Language::Zh)?;
    let load_seconds = started.elapsed().as_secs_f64();
    let essays = graded_essays(data)?;
    let paragraphs = essays.iter().take(50).flat_map(|essay| essay.text.lines());
    let ids: Vec<u32> = paragraphs.flat_map(|text| encoder.tokenizer.tokenize(text).ids).collect();
    let row = |(inputs, length): (usize, usize)| {
        let mut batches = ids.chunks_exact(inputs * length).cycle();
        let mut run = || {
            let rows: Vec<&[u32]> = batches.next().unwrap_or_default().chunks(length).collect();
            encoder.states(&rows, Taps::TOP, &|_| (), |_, _| ()).len() * length
        };
        run();
        let (started, mut tokens) = (Instant::now(), 0);
        while started.elapsed().as_secs_f64() < SECONDS_A_SHAPE {
            tokens += run();
        }
        (format!("{inputs} × {length}"), vec![tokens as f64 / started.elapsed().as_secs_f64(), load_seconds])
    };
    let title = format!("The encoder alone: {}", session.models.chinese.id);
    session.table(title, &["tokens a second", "load seconds"], SHAPES.map(row).into());
    Ok(())
}
