//! Shapes a paragraph and breaks it into lines.

use std::collections::HashMap;
use std::sync::LazyLock;

use rustybuzz::{Direction, Face, Feature, UnicodeBuffer, ttf_parser::Tag};
use unicode_linebreak::{BreakOpportunity, linebreaks};
use zhupi_domain::submission::is_chinese_essay;

use crate::layout::{Align, Paragraph};

pub const FONT: &[u8] = include_bytes!("../../../../assets/fonts/NotoSansSC-Regular.otf");
pub static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::from_slice(FONT, 0).expect("the bundled font is valid"));

/// A note's number, against the size of the text.
const RAISED_SIZE: f32 = 0.62;

/// A character with its accents. Lengths are in points.
#[derive(Clone)]
pub struct Cluster {
    /// The index of its span in the paragraph.
    pub span: usize,
    pub text: String,
    /// Each with its offset from the cluster's origin.
    pub glyphs: Vec<(u32, f32, f32)>,
    pub size: f32,
    pub width: f32,
    /// Whether a line may, or must, start here.
    before: Option<BreakOpportunity>,
}

pub struct Line {
    /// From the left edge of the column.
    pub left: f32,
    pub clusters: Vec<Cluster>,
}

impl Line {
    pub fn width(&self) -> f32 {
        width(&self.clusters)
    }
}

/// Never empty: an empty paragraph takes a line too.
pub fn break_lines(paragraph: &Paragraph, column: f32) -> Vec<Line> {
    let size = paragraph.role.metrics().size;
    let clusters = shape(paragraph, size);
    let mut rest = &clusters[..];
    let mut lines = Vec::new();
    while lines.is_empty() || !rest.is_empty() {
        let indent = size * if lines.is_empty() { paragraph.indent.0 } else { paragraph.indent.1 };
        let (line, after) = rest.split_at(fitting(rest, column - indent));
        rest = after;
        let mut clusters = line.to_vec();
        while clusters.pop_if(|last| last.text == " ").is_some() {}
        let slack = (column - indent - width(&clusters)).max(0.0);
        let wraps = rest.first().is_some_and(|next| next.before != Some(BreakOpportunity::Mandatory));
        let shift = match paragraph.align {
            Align::Centre => slack / 2.0,
            Align::Right => slack,
            Align::Justified if wraps && slack < 4.0 * size => {
                spread(&mut clusters, slack);
                0.0
            }
            _ => 0.0,
        };
        lines.push(Line { left: indent + shift, clusters });
    }
    lines
}

fn width(clusters: &[Cluster]) -> f32 {
    clusters.iter().map(|cluster| cluster.width).sum()
}

/// How many clusters go on the line. A word longer than the line is cut where it reaches the edge.
fn fitting(clusters: &[Cluster], room: f32) -> usize {
    let (mut used, mut last_break) = (0.0, None);
    for (index, cluster) in clusters.iter().enumerate() {
        match cluster.before.filter(|_| index > 0) {
            Some(BreakOpportunity::Mandatory) => return index,
            Some(BreakOpportunity::Allowed) => last_break = Some(index),
            None => {}
        }
        used += cluster.width;
        if used > room + 0.01 && cluster.text != " " {
            return last_break.unwrap_or(index.max(1));
        }
    }
    clusters.len()
}

fn spread(clusters: &mut [Cluster], slack: f32) {
    let gaps: Vec<usize> = (1..clusters.len()).filter(|&index| clusters[index].before.is_some()).collect();
    gaps.iter().for_each(|&index| clusters[index - 1].width += slack / gaps.len() as f32);
}

fn shape(paragraph: &Paragraph, size: f32) -> Vec<Cluster> {
    let texts: Vec<String> =
        paragraph.spans.iter().map(|span| span.text.chars().filter_map(printable).collect()).collect();
    // A note's number stays with the word before it, and lets the line break as if it were not there.
    let prose = paragraph.spans.iter().zip(&texts).filter(|(span, _)| span.note.is_none());
    let prose: String = prose.map(|(_, text)| text.as_str()).collect();
    let is_chinese = is_chinese_essay(&prose);
    // In Chinese, quotation marks open and close as brackets do. Each pair here is as long in UTF-8.
    let as_brackets = || prose.replace(['“', '‘'], "「").replace(['”', '’'], "」");
    let breaks: HashMap<_, _> = linebreaks(&if is_chinese { as_brackets() } else { prose.clone() }).collect();
    let is_latin = !is_chinese && prose.contains(|c: char| c.is_ascii_alphabetic());
    let mut clusters = Vec::new();
    let mut offset = 0;
    for (index, (span, text)) in paragraph.spans.iter().zip(&texts).enumerate() {
        if span.note.is_some() {
            // The space keeps two numbers in a row apart.
            let number = shape_span(index, &format!("{text}\u{A0}"), size * RAISED_SIZE, true);
            clusters.extend(number.into_iter().map(|(_, cluster)| cluster));
        } else {
            let shaped = shape_span(index, text, size, is_latin).into_iter();
            clusters.extend(
                shaped
                    .map(|(at, cluster)| Cluster { before: breaks.get(&(offset + at)).copied(), ..cluster }),
            );
            offset += text.len();
        }
    }
    clusters
}

/// A character that the font lacks is shown as a box.
fn printable(character: char) -> Option<char> {
    match character {
        '\n' => Some('\n'),
        '\t' => Some('\u{3000}'),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' => None,
        '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{1F3FB}'..='\u{1F3FF}' | '\u{E0000}'..='\u{E01EF}' => None,
        _ if character.is_control() => None,
        _ if FACE.glyph_index(character).is_some() => Some(character),
        _ => Some(if character.is_whitespace() { ' ' } else { '□' }),
    }
}

/// The clusters, each with its place in `text`.
fn shape_span(span: usize, text: &str, size: f32, narrow_punctuation: bool) -> Vec<(usize, Cluster)> {
    let text = text.replace('\n', " ");
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&text);
    buffer.set_direction(Direction::LeftToRight);
    let narrow = Feature::new(Tag::from_bytes(b"pwid"), narrow_punctuation.into(), ..);
    let shaped = rustybuzz::shape(&FACE, &[narrow], buffer);
    let scale = size / FACE.units_per_em() as f32;
    let glyphs: Vec<_> = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).collect();
    let groups: Vec<_> = glyphs.chunk_by(|one, next| one.0.cluster == next.0.cluster).collect();
    let ends = groups.iter().skip(1).map(|group| group[0].0.cluster as usize).chain([text.len()]);
    let clusters = groups.iter().zip(ends).map(|(group, end)| {
        let start = group[0].0.cluster as usize;
        let mut cluster = Cluster {
            span,
            text: text[start..end].to_owned(),
            glyphs: Vec::new(),
            size,
            width: 0.0,
            before: None,
        };
        for (glyph, position) in *group {
            let [x, y] = [position.x_offset, position.y_offset].map(|offset| offset as f32 * scale);
            cluster.glyphs.push((glyph.glyph_id, cluster.width + x, y));
            cluster.width += position.x_advance as f32 * scale;
        }
        (start, cluster)
    });
    clusters.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::{Role, Span};

    fn broken(spans: &[Span], ems: f32) -> Vec<String> {
        let lines = break_lines(&Paragraph::new(Role::Essay, spans), ems * Role::Essay.metrics().size);
        lines
            .iter()
            .map(|line| line.clusters.iter().map(|cluster| cluster.text.trim_matches('\u{A0}')).collect())
            .collect()
    }

    #[test]
    fn chinese_punctuation_stays_with_its_words() {
        assert_eq!(broken(&[Span::plain("春天来了。他：“走吧”")], 4.0), ["春天来", "了。他：", "“走吧”"]);
        assert_eq!(broken(&[Span::plain("我读了《春》")], 4.0), ["我读了", "《春》"]);
    }

    #[test]
    fn a_notes_number_never_starts_a_line() {
        let number = Span { note: Some(Vec::new()), ..Span::plain("1") };
        assert_eq!(broken(&[Span::plain("春天来了"), number, Span::plain("。")], 4.0), ["春天来", "了1。"]);
    }

    #[test]
    fn english_breaks_between_words_unless_one_fills_the_line() {
        assert_eq!(broken(&[Span::plain("Don’t stop here")], 5.5), ["Don’t stop", "here"]);
        assert_eq!(broken(&[Span::plain("m".repeat(7))], 4.0), ["mmmm", "mmm"]);
    }
}
