//! What a PDF page draws: characters, rules and pictures, measured from its top left corner.

use std::collections::HashSet;

use hayro_interpret::font::{Glyph as FontGlyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::{BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, SoftMask};
use kurbo::{Affine, BezPath, Point, Rect, Shape};
use zhupi_domain::file_fault::FileFault;

use crate::document::symbols::Font;
use crate::source::give_up;

pub const UNKNOWN: &str = "□";

#[derive(Clone)]
pub struct Glyph {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
    /// Its place in the order of drawing.
    pub order: usize,
    pub after_space: bool,
}

#[derive(Default)]
pub struct Drawing {
    /// By the quarter turns of their direction of writing.
    glyphs: [Vec<Glyph>; 4],
    drawn: HashSet<(i64, i64, String)>,
    after_space: bool,
    /// Thin horizontal lines: blanks and fraction bars.
    pub rules: Vec<Rect>,
    pub pictures: Vec<Rect>,
    pub unknown: usize,
    pub invisible: usize,
    pub shapes: usize,
    pub effort: usize,
    most_effort: usize,
}

impl Drawing {
    pub fn within(most_effort: usize) -> Self {
        Self { most_effort, ..Self::default() }
    }

    fn spend(&mut self, effort: usize) {
        self.effort += effort;
        if self.effort > self.most_effort {
            give_up(FileFault::TooIntricate);
        }
    }

    /// The text in the page's main direction. That leaves out binding lines and watermarks.
    pub fn take_glyphs(&mut self) -> Vec<Glyph> {
        self.glyphs.iter_mut().rev().max_by_key(|glyphs| glyphs.len()).map(std::mem::take).unwrap_or_default()
    }

    fn add(&mut self, text: Option<String>, transform: Affine, advance: Option<f32>) {
        let [a, b, ..] = transform.as_coeffs();
        let turns = b.atan2(a) / std::f64::consts::FRAC_PI_2;
        if (turns - turns.round()).abs() > 0.1 {
            return;
        }
        if text.as_ref().is_some_and(|text| text.trim().is_empty()) {
            self.after_space = true;
            return;
        }
        // Glyphs are drawn on a grid of 1000 units to the em.
        let upright = Affine::rotate(-turns.round() * std::f64::consts::FRAC_PI_2) * transform;
        let origin = upright * Point::ZERO;
        let size = (upright * Point::new(0.0, 1000.0) - origin).y.abs();
        let right =
            (upright * Point::new(advance.filter(|width| *width > 0.0).unwrap_or(500.0).into(), 0.0)).x;
        if !(origin.is_finite() && right.is_finite() && size.is_normal()) {
            return;
        }
        let is_readable = |c: char| !c.is_control() && !matches!(c, '\u{E000}'..='\u{F8FF}' | '\u{FFFD}');
        let text = text.map(|text| text.chars().map(|c| Font::Text.shows(c)).collect::<String>());
        let text = text.filter(|text| text.chars().all(is_readable)).unwrap_or_else(|| UNKNOWN.to_owned());
        // Bold is often faked by drawing a character again, slightly moved.
        let (x, y) = ((origin.x * 2.0) as i64, (origin.y * 2.0) as i64);
        let near = [-1, 0, 1]
            .into_iter()
            .flat_map(|dx| [-1, 0, 1].map(|dy| (x.saturating_add(dx), y.saturating_add(dy))));
        let mut key = (x, y, text);
        for place in near {
            (key.0, key.1) = place;
            if self.drawn.contains(&key) {
                return;
            }
        }
        let text = key.2;
        self.drawn.insert((x, y, text.clone()));
        self.unknown += usize::from(text == UNKNOWN);
        let glyphs = &mut self.glyphs[(turns.round() as i32).rem_euclid(4) as usize];
        let after_space = std::mem::take(&mut self.after_space);
        glyphs.push(Glyph {
            text,
            left: origin.x,
            right,
            baseline: origin.y,
            size,
            order: glyphs.len(),
            after_space,
        });
    }
}

impl<'a> Device<'a> for Drawing {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        self.spend(10 * run.glyphs().len());
        for glyph in run.glyphs() {
            let text = glyph.as_unicode().map(|text| match text {
                BfString::Char(character) => character.to_string(),
                BfString::String(text) => text,
            });
            let advance = match &**glyph {
                FontGlyph::Outline(outline) => outline.advance_width(),
                FontGlyph::Type3(drawn) => drawn.advance_width(),
            };
            self.invisible += usize::from(matches!(mode, DrawMode::Invisible));
            let drop = match &**glyph {
                FontGlyph::Outline(outline)
                    if text.as_ref().is_none_or(|text| "√()[]{}|∑∏∫".contains(text)) =>
                {
                    hanging(outline.outline().bounding_box())
                }
                _ => 0.0,
            };
            self.add(text, props.transform * glyph.transform() * Affine::translate((0.0, drop)), advance);
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, _: &DrawMode) {
        let bounds = props.transform.transform_rect_bbox(path.bounding_box());
        self.spend(1);
        self.shapes += 1;
        if bounds.height() < 1.5 && bounds.width() > 3.0 && self.rules.len() < 2000 {
            self.rules.push(bounds);
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.spend(5);
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.pictures.push(props.transform.transform_rect_bbox(pixels));
    }

    fn push_clip_path(&mut self, _: &ClipPath) {
        self.spend(20);
    }

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}

/// TeX's roots and large brackets hang below their origin. This is how far down their true baseline lies.
fn hanging(outline: Rect) -> f64 {
    const AXIS: f64 = 250.0;
    if outline.y1 < 200.0 && outline.y0 < -500.0 { outline.center().y - AXIS } else { 0.0 }
}
