//! Blocks as A4 pages, in the bundled font.

mod flow;
pub(crate) mod lines;

use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{self, Fill};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use zhupi_domain::Result;

use self::flow::Stroke;
use self::lines::{Cluster, FONT};
use crate::internal;
use crate::layout::{A4, Block, Ink, Look};

/// Starts a page, counts its own pages, and has a bookmark.
pub struct Section {
    pub name: String,
    pub blocks: Vec<Block>,
}

pub fn write(title: &str, sections: impl IntoIterator<Item = Result<Section>>) -> Result<Vec<u8>> {
    let font = Font::new(FONT.into(), 0).expect("the bundled font is valid");
    let mut document = krilla::Document::new();
    let mut outline = Outline::new();
    let mut count = 0;
    for section in sections {
        let Section { name, blocks } = section?;
        let pages = flow::pages(&name, &blocks);
        outline.push_child(OutlineNode::new(name, XyzDestination::new(count, Point::from_xy(0.0, 0.0))));
        count += pages.len();
        for strokes in pages {
            let mut page =
                document.start_page_with(PageSettings::from_wh(A4.0, A4.1).expect("A4 has an area"));
            let mut painter = Painter { surface: page.surface(), font: &font };
            strokes.iter().for_each(|stroke| painter.paint(stroke));
        }
    }
    document.set_outline(outline);
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Zhupi".to_owned()));
    document.finish().map_err(|error| internal(format!("{error:?}")))
}

struct Painter<'a> {
    surface: Surface<'a>,
    font: &'a Font,
}

impl Painter<'_> {
    fn paint(&mut self, stroke: &Stroke) {
        match *stroke {
            Stroke::Shade { corner, size } => {
                self.fill(Rect::from_xywh(corner.0, corner.1, size.0, size.1), Ink::Shade)
            }
            Stroke::Rule { from, to, ink } => self.rule(from, to, ink, 0.5),
            Stroke::Text { x, y, ref clusters, look, bold } => self.text(x, y, clusters, look, bold),
        }
    }

    fn pen(&mut self, fill: Option<Ink>, stroke: Option<(Ink, f32)>) {
        let colour = |ink: Ink| {
            let [red, green, blue] = ink.rgb();
            rgb::Color::new(red, green, blue).into()
        };
        self.surface.set_fill(fill.map(|ink| Fill { paint: colour(ink), ..Fill::default() }));
        let stroke =
            stroke.map(|(ink, width)| paint::Stroke { paint: colour(ink), width, ..Default::default() });
        self.surface.set_stroke(stroke);
    }

    fn path(&mut self, build: impl FnOnce(&mut PathBuilder)) {
        let mut path = PathBuilder::new();
        build(&mut path);
        path.finish().iter().for_each(|path| self.surface.draw_path(path));
    }

    fn fill(&mut self, area: Option<Rect>, ink: Ink) {
        if let Some(area) = area {
            self.pen(Some(ink), None);
            self.path(|path| path.push_rect(area));
        }
    }

    fn rule(&mut self, from: (f32, f32), to: (f32, f32), ink: Ink, width: f32) {
        self.pen(None, Some((ink, width)));
        self.path(|path| {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        });
    }

    fn wave(&mut self, left: f32, y: f32, width: f32) {
        let bends = (width / 2.1).round().max(1.0);
        let step = width / bends;
        self.pen(None, Some((Ink::Red, 0.7)));
        self.path(|path| {
            path.move_to(left, y);
            for bend in 0..bends as usize {
                let (x, height) = (left + bend as f32 * step, if bend % 2 == 0 { 1.6 } else { -1.6 });
                path.quad_to(x + step / 2.0, y + height, x + step, y);
            }
        });
    }

    fn text(&mut self, x: f32, y: f32, clusters: &[Cluster], look: Look, bold: bool) {
        let size = clusters[0].size;
        let width: f32 = clusters.iter().map(|cluster| cluster.width).sum();
        self.fill(Rect::from_xywh(x, y - size, width, 1.25 * size).filter(|_| look.tinted), Ink::Tint);
        let (mut text, mut glyphs) = (String::new(), Vec::new());
        for cluster in clusters {
            let range = text.len()..text.len() + cluster.text.len();
            text.push_str(&cluster.text);
            for (index, &(id, right, up)) in cluster.glyphs.iter().enumerate() {
                let advance = if index + 1 == cluster.glyphs.len() { cluster.width } else { 0.0 };
                let [advance, right, up] = [advance, right, up].map(|length| length / size);
                glyphs.push(KrillaGlyph::new(GlyphId::new(id), advance, right, up, 0.0, range.clone(), None));
            }
        }
        // One weight is bundled, so bold is an outline around it.
        self.pen(Some(look.ink), bold.then_some((look.ink, size / 50.0)));
        self.surface.draw_glyphs(Point::from_xy(x, y), &glyphs, self.font.clone(), &text, size, false);
        if look.struck {
            // It slants, so that it cannot hide in a stroke of 一.
            self.rule((x, y - 0.24 * size), (x + width, y - 0.48 * size), Ink::Red, 0.9);
        }
        if look.underlined {
            self.rule((x, y + 0.26 * size), (x + width, y + 0.26 * size), look.ink, 0.6);
        }
        if look.wavy {
            self.wave(x, y + 0.3 * size, width);
        }
    }
}
