//! Puts a block's characters together into rows of text.

use kurbo::Rect;

use super::glyphs::Glyph;
use crate::document::symbols::{Script, fraction};

pub struct Row {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
}

pub fn median_size(glyphs: &[Glyph]) -> f64 {
    size_at(glyphs, 0.5)
}

fn size_at(glyphs: &[Glyph], share: f64) -> f64 {
    let mut sizes: Vec<f64> = glyphs.iter().map(|glyph| glyph.size).collect();
    sizes.sort_by(f64::total_cmp);
    sizes.get((sizes.len() as f64 * share) as usize).copied().unwrap_or(10.0)
}

/// Top to bottom, each from left to right.
pub fn by_baseline(mut glyphs: Vec<Glyph>) -> Vec<Vec<Glyph>> {
    glyphs.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    let mut rows: Vec<Vec<Glyph>> = Vec::new();
    for glyph in glyphs {
        match rows.last_mut() {
            Some(row) if glyph.baseline - row[0].baseline < 0.12 * glyph.size => row.push(glyph),
            _ => rows.push(vec![glyph]),
        }
    }
    for row in &mut rows {
        row.sort_by(|a, b| a.left.total_cmp(&b.left));
    }
    rows
}

pub fn plain_text<'a>(glyphs: impl Iterator<Item = &'a Glyph>) -> String {
    let mut text = String::new();
    let mut previous = None;
    for glyph in glyphs {
        text.push_str(previous.map_or("", |previous| spacing(previous, glyph)));
        text.push_str(&glyph.text);
        previous = Some(glyph);
    }
    text
}

/// Indices and the halves of fractions join the fuller row beside them.
pub fn assemble(mut glyphs: Vec<Glyph>, rules: &[Rect]) -> Vec<Row> {
    glyphs.sort_by_key(|glyph| glyph.order);
    let rules = read_overbars(&mut glyphs, rules);
    let mut pieces = by_baseline(glyphs);
    let is_stacked = |glyph: &Glyph| {
        let is_near = |rule: &Rect| (-0.7..1.1).contains(&((glyph.baseline - rule.y0) / glyph.size));
        rules.iter().any(|rule| (rule.x0 - 1.0..rule.x1).contains(&glyph.left) && is_near(rule))
    };
    let weight = |piece: &[Glyph]| {
        piece.iter().map(|glyph| glyph.size.powi(3) * if is_stacked(glyph) { 0.1 } else { 1.0 }).sum::<f64>()
    };
    pieces.sort_by_cached_key(|piece| std::cmp::Reverse(weight(piece) as u64));
    let mut rows: Vec<(f64, f64, Vec<Glyph>)> = Vec::new();
    for piece in pieces {
        let baseline = piece[piece.len() / 2].baseline;
        let at = rows.partition_point(|row| row.0 < baseline);
        let distance = |index: &usize| (rows[*index].0 - baseline).abs() / rows[*index].1;
        let nearest =
            (at.saturating_sub(1)..rows.len().min(at + 1)).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let size = size_at(&piece, 0.75);
        let is_stray = |index: &usize| {
            let is_mark = size < 0.85 * rows[*index].1;
            distance(index) < if is_mark { 1.25 } else { 0.85 }
                && (distance(index) < 0.85 || piece.len() < 12)
        };
        match nearest.filter(is_stray) {
            Some(index) => rows[index].2.extend(piece),
            None => rows.insert(at, (baseline, size, piece)),
        }
    }
    rows.into_iter()
        .map(|(baseline, size, glyphs)| write_row(&in_reading_order(glyphs), baseline, size, &rules))
        .collect()
}

/// Left to right, but what was drawn in one go stays together: a numerator comes before its denominator.
fn in_reading_order(mut glyphs: Vec<Glyph>) -> Vec<Glyph> {
    glyphs.sort_by_key(|glyph| glyph.order);
    let together = |a: &Glyph, b: &Glyph| {
        let stacked = (a.baseline - b.baseline).abs() > 0.3 * a.size;
        b.order == a.order + 1 && b.left - a.right < a.size && (b.left >= a.left || stacked)
    };
    let mut runs: Vec<&[Glyph]> = glyphs.chunk_by(together).collect();
    runs.sort_by(|a, b| a[0].left.total_cmp(&b[0].left));
    runs.concat()
}

fn spacing(before: &Glyph, after: &Glyph) -> &'static str {
    let gap = (after.left - before.right) / before.size.max(after.size);
    let is_wide = |glyph: &Glyph| glyph.text.starts_with(|c: char| c >= '\u{2E80}');
    match () {
        () if gap > 1.4 => "\t",
        () if gap > 0.8 && after.after_space => "  ",
        () if is_wide(before) && is_wide(after) && gap < 0.45 => "",
        () if gap > 0.17 || after.after_space && gap > 0.03 => " ",
        () => "",
    }
}

/// Writes the bar over a root as brackets, and one over a letter as an accent. Returns the other rules.
fn read_overbars(glyphs: &mut [Glyph], rules: &[Rect]) -> Vec<Rect> {
    let mut is_overbar = |rule: &Rect| {
        let is_under = |glyph: &Glyph| (0.4..1.2).contains(&((glyph.baseline - rule.y1) / glyph.size));
        let Some(at) = glyphs.iter().position(|glyph| {
            let edge = if glyph.text == "√" { glyph.right } else { glyph.left };
            (edge - rule.x0).abs() < 0.1 * glyph.size && is_under(glyph)
        }) else {
            return false;
        };
        if glyphs[at].text == "√" {
            let covered = glyphs[at + 1..]
                .iter()
                .take_while(|glyph| (rule.x0 - 1.0..rule.x1 - 1.0).contains(&glyph.left))
                .count();
            if !glyphs[at + 1..=at + covered]
                .iter()
                .all(|glyph| glyph.text.chars().all(char::is_alphanumeric))
            {
                glyphs[at].text.push('(');
                glyphs[at + covered].text.push(')');
            }
            return true;
        }
        let glyph = &glyphs[at];
        let is_numerator = |above: &Glyph| {
            (0.0..0.5).contains(&((rule.y0 - above.baseline) / above.size))
                && above.right > rule.x0
                && above.left < rule.x1
        };
        let is_accent = (glyph.right - rule.x1).abs() < 0.15 * glyph.size
            && glyph.text.starts_with(|c: char| c.is_ascii_alphabetic())
            && !glyphs[at.saturating_sub(3)..at].iter().any(is_numerator);
        if is_accent {
            glyphs[at].text.push('\u{305}');
        }
        is_accent
    };
    rules.iter().filter(|rule| !is_overbar(rule)).copied().collect()
}

fn write_row(glyphs: &[Glyph], baseline: f64, size: f64, rules: &[Rect]) -> Row {
    let rules_between = |from: f64, to: f64| -> Vec<&Rect> {
        rules.iter().filter(|rule| (from..to).contains(&((rule.center().y - baseline) / size))).collect()
    };
    let (bars, underlines) = (rules_between(-0.45, -0.1), rules_between(-0.1, 0.3));
    let rise = |glyph: &Glyph| (baseline - glyph.baseline) / size;
    let bar = |glyph: &Glyph| {
        let middle = (glyph.left + glyph.right) / 2.0;
        bars.iter().position(|bar| rise(glyph).abs() > 0.15 && (bar.x0..bar.x1).contains(&middle))
    };
    let script = |glyph: &Glyph| match rise(glyph) {
        _ if glyph.size > 0.88 * size => Script::Baseline,
        0.2.. => Script::Raised,
        ..-0.08 => Script::Lowered,
        _ => Script::Baseline,
    };
    let has_blank =
        |from: f64, to: f64| underlines.iter().any(|rule| rule.x1.min(to) - rule.x0.max(from) > 0.9 * size);
    let is_blank_between = |a: &Glyph, b: &Glyph| has_blank(a.right, b.left);
    let left = glyphs.iter().map(|glyph| glyph.left).fold(f64::MAX, f64::min);
    let right = glyphs.iter().map(|glyph| glyph.right).fold(f64::MIN, f64::max);
    let mut text = String::from(if has_blank(left - 1.5 * size, left) { "____" } else { "" });
    let mut previous: Option<&Glyph> = None;
    let alike = |a: &Glyph, b: &Glyph| {
        bar(a) == bar(b) && (bar(a).is_some() || script(a) == script(b)) && !is_blank_between(a, b)
    };
    for run in glyphs.chunk_by(alike) {
        let first = &run[0];
        text.push_str(
            previous
                .map_or("", |last| if is_blank_between(last, first) { "____" } else { spacing(last, first) }),
        );
        let half = |upper: bool| {
            let half: Vec<Glyph> = run.iter().filter(|glyph| (rise(glyph) > 0.0) == upper).cloned().collect();
            let largest = half.iter().max_by(|a, b| a.size.total_cmp(&b.size))?;
            Some(write_row(&half, largest.baseline, largest.size, &[]).text)
        };
        text.push_str(&match bar(first).and_then(|_| half(true).zip(half(false))) {
            Some((top, bottom)) => fraction(&top, &bottom),
            None => script(first).apply(&plain_text(run.iter())),
        });
        previous = run.iter().max_by(|a, b| a.right.total_cmp(&b.right));
    }
    if has_blank(right, right + 1.5 * size) {
        text.push_str("____");
    }
    Row { text, left, right, baseline, size }
}
