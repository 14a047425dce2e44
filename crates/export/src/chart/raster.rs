//! SVG as PNG, in the bundled font.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};
use zhupi_domain::Result;

use super::canvas::Canvas;
use crate::internal;
use crate::pdf::lines::FONT;

/// Sharp in print. A very large chart gets fewer pixels, to stay within `MOST_PIXELS`.
const ZOOM: f32 = 2.5;
const MOST_PIXELS: f32 = 64e6;

pub fn png(page: &Canvas) -> Result<Vec<u8>> {
    let mut fonts = Database::new();
    fonts.load_font_source(Source::Binary(Arc::new(FONT)));
    let font = FontdbResolver::new(|| fonts);
    let resolvers = Resolvers { font: &font, ..Resolvers::default() };
    let tree = Tree::from_str(&page.document(), &Options::default(), &resolvers).map_err(internal)?;
    let zoom = ZOOM.min((MOST_PIXELS / (page.width * page.height)).sqrt());
    let pixmap = Pixmap::new((page.width * zoom) as u32, (page.height * zoom) as u32);
    let mut pixmap = pixmap.ok_or_else(|| internal("the chart has no area"))?;
    resvg::render(&tree, Transform::from_scale(zoom, zoom), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(internal)
}
