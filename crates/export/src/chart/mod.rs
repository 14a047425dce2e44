//! Charts: plain data, drawn once as SVG that the window shows and that is saved as it is or as PNG.

mod bars;
mod canvas;
mod data;
mod heatmap;
mod inks;
mod line;
mod raster;

pub use canvas::Spot;
pub use data::{Chart, ChartFormat, Datum, Level, Plot, Scale, Series};
use serde::Serialize;
use ts_rs::TS;
use zhupi_domain::department::DepartmentError;
use zhupi_domain::{Error, Result};

use self::canvas::{Anchor, Canvas, Figure, SMALL, wrap};
use self::inks::{INK, SHEET, SOFT};

/// Ten classes of fifty by a hundred topics.
const MOST_FIGURES: usize = 50_000;
const FILE_WIDTH: f32 = 760.0;
const PANEL_WIDTH: f32 = 560.0;
const MARGIN: f32 = 24.0;

/// A plot for the window, as SVG documents that share one origin. Their colours are those of the light
/// theme, and `data-fill` and `data-stroke` name the window's tokens for them.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Drawing {
    pub body: String,
    /// The headings of the columns and of the rows, which stay in view while the body scrolls.
    pub top: String,
    pub left: String,
    pub spots: Vec<Spot>,
}

/// It is wider than `width` only if it could not be read otherwise.
pub fn draw_plot(plot: &Plot, width: f32) -> Result<Drawing> {
    check_size(plot)?;
    let Figure { body, top, left, spots } = figure(plot, width.clamp(280.0, 2400.0));
    Ok(Drawing { body: body.document(), top: top.document(), left: left.document(), spots })
}

/// The chart with its title and note, on white.
pub fn chart_file(chart: &Chart, format: ChartFormat) -> Result<Vec<u8>> {
    check_size(&chart.plot)?;
    let content = titled(chart, FILE_WIDTH, 17.0);
    let mut page = Canvas::new(content.width + 2.0 * MARGIN, content.height + 2.0 * MARGIN);
    page.backdrop(SHEET);
    page.place(&content, MARGIN, MARGIN);
    match format {
        ChartFormat::Svg => Ok(page.document().into_bytes()),
        ChartFormat::Png => raster::png(&page),
    }
}

fn check_size(plot: &Plot) -> Result<()> {
    fn figures(plot: &Plot) -> usize {
        match plot {
            Plot::Heatmap { rows, columns, .. } => rows.len().max(1) * columns.len().max(1),
            Plot::Bars { labels, .. } => labels.len(),
            Plot::Line { labels, series, .. } => labels.len() * series.len(),
            Plot::Panels { charts } => charts.iter().map(|chart| figures(&chart.plot)).sum(),
        }
    }
    let too_large = Error::Department(DepartmentError::ChartTooLarge { limit: MOST_FIGURES });
    if figures(plot) > MOST_FIGURES { Err(too_large) } else { Ok(()) }
}

fn figure(plot: &Plot, width: f32) -> Figure {
    match plot {
        Plot::Heatmap { rows, columns, cells, scale } => heatmap::draw(rows, columns, cells, *scale, width),
        Plot::Bars { labels, values, top, level } => bars::draw(labels, values, *top, level.as_ref(), width),
        Plot::Line { labels, series, level } => line::draw(labels, series, level.as_ref(), width),
        Plot::Panels { charts } => Figure::of(panels(charts), Vec::new()),
    }
}

fn titled(chart: &Chart, width: f32, title_size: f32) -> Canvas {
    let Figure { body, top, left, .. } = figure(&chart.plot, width);
    let mut canvas = Canvas::new(body.width.max(PANEL_WIDTH), 0.0);
    for (text, size, ink) in [(&chart.title, title_size, INK), (&chart.note, SMALL + 1.0, SOFT)] {
        for line in wrap(text, size, canvas.width, 4) {
            canvas.text((0.0, canvas.height + 0.6 * size), &line, size, Anchor::Start, ink);
            canvas.height += 1.55 * size;
        }
    }
    canvas.height += 8.0;
    [&body, &top, &left].into_iter().for_each(|layer| canvas.place(layer, 0.0, canvas.height));
    canvas.height += body.height;
    canvas
}

fn panels(charts: &[Chart]) -> Canvas {
    let drawn: Vec<_> = charts.iter().map(|chart| titled(chart, PANEL_WIDTH, 14.0)).collect();
    let step = drawn.iter().map(|panel| panel.width).fold(0.0, f32::max) + MARGIN;
    let across = if drawn.len() > 4 { 3 } else { 2 };
    let mut canvas = Canvas::new((step * drawn.len().min(across) as f32 - MARGIN).max(0.0), 0.0);
    for row in drawn.chunks(across) {
        for (index, panel) in row.iter().enumerate() {
            canvas.place(panel, index as f32 * step, canvas.height + MARGIN / 2.0);
        }
        canvas.height += row.iter().map(|panel| panel.height).fold(0.0, f32::max) + MARGIN / 2.0;
    }
    canvas
}
