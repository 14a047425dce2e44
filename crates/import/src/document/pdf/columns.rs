//! Splits a page into blocks that are read one after the other.

use super::glyphs::Glyph;
use super::rows::{self, median_size};
use crate::structure::starts_question;

pub fn blocks(glyphs: Vec<Glyph>) -> Vec<Vec<Glyph>> {
    split(glyphs, 2)
}

fn split(glyphs: Vec<Glyph>, depth: usize) -> Vec<Vec<Glyph>> {
    let em = median_size(&glyphs);
    let rows = rows::by_baseline(glyphs);
    let Some(gutter) = gutters(&rows, em).into_iter().find(|x| depth > 0 && parts_columns(&rows, *x, em))
    else {
        return vec![rows.concat()];
    };
    // A row across the gutter, such as a title, ends the columns above it.
    let mut blocks = Vec::new();
    for band in rows.chunk_by(|a, b| crosses(a, gutter, em) == crosses(b, gutter, em)) {
        if crosses(&band[0], gutter, em) {
            blocks.push(band.concat());
        } else {
            let (left, right) = band.concat().into_iter().partition(|glyph| glyph.left < gutter);
            blocks.extend([left, right].into_iter().flat_map(|side| split(side, depth - 1)));
        }
    }
    blocks
}

fn crosses(row: &[Glyph], x: f64, em: f64) -> bool {
    row.iter().any(|glyph| glyph.left < x + 0.4 * em && glyph.right > x - 0.4 * em)
}

/// The middle of each upright strip that few rows cross, emptiest first.
fn gutters(rows: &[Vec<Glyph>], em: f64) -> Vec<f64> {
    const STEPS: usize = 240;
    let left = rows.iter().flatten().map(|glyph| glyph.left).fold(f64::MAX, f64::min);
    let right = rows.iter().flatten().map(|glyph| glyph.right).fold(f64::MIN, f64::max);
    if rows.len() < 3 || right - left < 24.0 * em {
        return Vec::new();
    }
    let places = (STEPS / 5..STEPS * 7 / 8).map(|step| left + (right - left) * step as f64 / STEPS as f64);
    let counts: Vec<_> = places.map(|x| (rows.iter().filter(|row| crosses(row, x, em)).count(), x)).collect();
    let strips: Vec<_> = counts.chunk_by(|a, b| a.0 == b.0).collect();
    let is_valley = |at: &usize| {
        strips[at.saturating_sub(1)..strips.len().min(at + 2)]
            .iter()
            .all(|near| near[0].0 >= strips[*at][0].0)
    };
    let mut valleys: Vec<_> =
        (0..strips.len()).filter(is_valley).map(|at| strips[at][strips[at].len() / 2]).collect();
    valleys.retain(|(crossing, _)| crossing * 3 <= rows.len());
    valleys.sort_by_key(|(crossing, _)| *crossing);
    valleys.into_iter().take(6).map(|(_, x)| x).collect()
}

/// Options and tables leave strips empty too, but they are drawn row by row and columns one after the other.
fn parts_columns(rows: &[Vec<Glyph>], x: f64, em: f64) -> bool {
    let clear: Vec<_> = rows.iter().filter(|row| !crosses(row, x, em)).collect();
    let right_rows: Vec<String> = clear
        .iter()
        .map(|row| rows::plain_text(row.iter().filter(|glyph| glyph.left >= x)))
        .filter(|text| !text.is_empty())
        .collect();
    let mut drawn: Vec<_> =
        clear.iter().copied().flatten().map(|glyph| (glyph.order, glyph.left >= x)).collect();
    drawn.sort_unstable();
    let changes = drawn.windows(2).filter(|pair| pair[0].1 != pair[1].1).count();
    let is_prose = |text: &&String| text.len() >= 24;
    let questions = right_rows.iter().filter(|text| starts_question(text)).count();
    let has_text = right_rows.iter().filter(is_prose).count() >= 2 || questions > 0;
    changes > 0 && (has_text && changes <= 1.max(right_rows.len() / 3) || questions >= 2)
}
