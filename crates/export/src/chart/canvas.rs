//! Writing SVG, and measuring its text.

use serde::Serialize;
use ts_rs::TS;
use unicode_linebreak::linebreaks;

use super::inks::{INK, Ink, SHEET};
use super::{Datum, Level};
use crate::pdf::lines::FACE;

pub const TEXT: f32 = 12.5;
pub const SMALL: f32 = 11.0;
const FONTS: &str = "'Noto Sans SC','Noto Sans CJK SC','PingFang SC','Microsoft YaHei',sans-serif";

pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ChartArea")]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// Where a datum can be clicked.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ChartSpot")]
pub struct Spot {
    pub area: Area,
    pub row: usize,
    pub column: usize,
    /// All that it says, for a tooltip or a screen reader.
    pub label: String,
}

impl Spot {
    pub fn new(area: Area, (row, column): (usize, usize), names: &[&str], datum: &Datum) -> Self {
        let facts = names.iter().copied().chain([&*datum.text, &datum.detail]);
        let label = facts.filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ");
        Self { area, row, column, label }
    }
}

pub struct Figure {
    pub body: Canvas,
    pub top: Canvas,
    pub left: Canvas,
    pub spots: Vec<Spot>,
}

impl Figure {
    pub fn of(body: Canvas, spots: Vec<Spot>) -> Self {
        Self { body, top: Canvas::new(0.0, 0.0), left: Canvas::new(0.0, 0.0), spots }
    }
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Canvas {
    pub width: f32,
    pub height: f32,
    elements: String,
}

impl Canvas {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, elements: String::new() }
    }

    pub fn document(&self) -> String {
        let (width, height, elements) = (self.width.ceil(), self.height.ceil(), &self.elements);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\">\n{elements}</svg>\n"
        )
    }

    pub fn place(&mut self, other: &Self, x: f32, y: f32) {
        self.elements += &format!("<g transform=\"translate({x:.1} {y:.1})\">\n{}</g>\n", other.elements);
    }

    pub fn backdrop(&mut self, ink: Ink) {
        self.elements += &format!("<rect width=\"100%\" height=\"100%\" {}/>\n", paint("fill", ink));
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        self.rectangle(area, &paint("fill", ink));
    }

    /// A dashed line just inside the area.
    pub fn outline(&mut self, Area { x, y, width, height }: Area, ink: Ink) {
        let (width, height) = ((width - 4.0).max(0.0), (height - 4.0).max(0.0));
        let pen =
            format!("fill=\"none\" stroke-opacity=\"0.6\" stroke-dasharray=\"3 3\" {}", paint("stroke", ink));
        self.rectangle(Area { x: x + 2.0, y: y + 2.0, width, height }, &pen);
    }

    /// `dash` is the length of a dash; 0 draws a solid line.
    pub fn line(&mut self, points: &[Point], ink: Ink, width: f32, dash: usize) {
        let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        let dashes = if dash > 0 { format!(" stroke-dasharray=\"{dash} 3\"") } else { String::new() };
        self.elements += &format!(
            "<polyline points=\"{}\" fill=\"none\" stroke-width=\"{width}\"{dashes} {}/>\n",
            points.join(" "),
            paint("stroke", ink)
        );
    }

    pub fn dot(&mut self, (x, y): Point, radius: f32, ink: Ink, hollow: bool) {
        let (fill, stroke) = (paint("fill", if hollow { SHEET } else { ink }), paint("stroke", ink));
        self.elements += &format!(
            "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius}\" stroke-width=\"1.5\" {fill} {stroke}/>\n"
        );
    }

    /// The point is halfway up the text.
    pub fn text(&mut self, (x, y): Point, text: &str, size: f32, anchor: Anchor, ink: Ink) {
        let anchor = ["start", "middle", "end"][anchor as usize];
        self.elements += &format!(
            "<text x=\"{x:.1}\" y=\"{:.1}\" font-size=\"{size}\" text-anchor=\"{anchor}\" {}>{}</text>\n",
            y + 0.36 * size,
            paint("fill", ink),
            escaped(text)
        );
    }

    /// Text that rises to the right from the point.
    pub fn slanted_text(&mut self, (x, y): Point, text: &str) {
        self.elements += &format!("<g transform=\"translate({x:.1} {y:.1}) rotate(-45)\">");
        self.text((0.0, 0.0), text, TEXT, Anchor::Start, INK);
        self.elements += "</g>\n";
    }

    /// What the dashed line means, at the right end of the top margin.
    pub fn level_key(&mut self, level: &Level) {
        let label = fitted(&level.label, SMALL, self.width / 2.0);
        let start = self.width - text_width(&label, SMALL) - 6.0;
        self.line(&[(start - 22.0, 8.0), (start, 8.0)], INK, 1.0, 4);
        self.text((self.width, 8.0), &label, SMALL, Anchor::End, INK);
    }

    fn rectangle(&mut self, Area { x, y, width, height }: Area, paint: &str) {
        self.elements += &format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"3\" {paint}/>\n"
        );
    }
}

fn paint(attribute: &str, Ink(token, colour): Ink) -> String {
    format!("{attribute}=\"{colour}\" data-{attribute}=\"{token}\"")
}

/// XML has no way to write control characters.
fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A little generous, as the window's own font may be wider.
pub fn text_width(text: &str, size: f32) -> f32 {
    let em = FACE.units_per_em() as f32;
    let advance =
        |c| FACE.glyph_index(c).and_then(|glyph| FACE.glyph_hor_advance(glyph)).map_or(em, f32::from);
    text.chars().map(advance).sum::<f32>() / em * size * 1.03
}

pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>, size: f32) -> f32 {
    texts.into_iter().map(|text| text_width(text, size)).fold(0.0, f32::max)
}

/// Cut short with an ellipsis where it needs more than `room`.
pub fn fitted(text: &str, size: f32, room: f32) -> String {
    if text_width(text, size) <= room + 0.5 {
        return text.to_owned();
    }
    let mut used = text_width("…", size);
    let fits = |character: &char| {
        used += text_width(character.encode_utf8(&mut [0; 4]), size);
        used <= room
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// At most `most` lines.
pub fn wrap(text: &str, size: f32, room: f32, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut start, mut end) = (0, 0);
    for (next, _) in linebreaks(text) {
        if lines.len() + 1 < most && end > start && text_width(text[start..next].trim_end(), size) > room {
            lines.push(&text[start..end]);
            start = end;
        }
        end = next;
    }
    lines.extend(Some(&text[start..]).filter(|rest| !rest.trim().is_empty()));
    lines.into_iter().map(|line| fitted(line.trim_end(), size, room)).collect()
}
