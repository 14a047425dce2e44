//! A table of shaded cells that print their figures.

use super::canvas::{Anchor, Area, Canvas, Figure, SMALL, Spot, TEXT, fitted, text_width, widest, wrap};
use super::inks::{EDGE, INK, SOFT, WASH};
use super::{Datum, Scale};

const GAP: f32 = 2.0;
const WIDEST_CELL: f32 = 132.0;
const LONGEST_SLANT: f32 = 150.0;
const LEGEND_HEIGHT: f32 = 26.0;
/// Ways to set the columns' headings, the best first: size, lines, and the gap between two. Else they slant.
const HEADINGS: [(f32, usize, f32); 4] = [(11.5, 1, 4.0), (10.0, 1, 4.0), (11.5, 2, 4.0), (10.0, 2, -2.0)];

pub fn draw(rows: &[String], columns: &[String], cells: &[Vec<Datum>], scale: Scale, width: f32) -> Figure {
    let data = || cells.iter().flatten();
    let left = widest(rows, TEXT).min(width * 0.3).ceil() + 10.0;
    let figures = widest(data().map(|datum| &datum.text), TEXT + 1.0);
    let narrowest = figures.max(widest(data().map(|datum| &datum.detail), SMALL).min(48.0)).max(24.0) + 10.0;
    let share = |room: f32| (room / columns.len().max(1) as f32).min(WIDEST_CELL).max(narrowest).floor();
    let level = HEADINGS.into_iter().find_map(|(size, lines, gap)| {
        let wrapped: Vec<_> =
            columns.iter().map(|name| wrap(name, size, share(width - left) - gap, lines)).collect();
        wrapped.iter().flatten().all(|line| !line.ends_with('…')).then_some((size, wrapped))
    });
    let rise = widest(columns, TEXT).min(LONGEST_SLANT) * std::f32::consts::FRAC_1_SQRT_2;
    let (overhang, top) = match &level {
        Some((_, wrapped)) => (0.0, wrapped.iter().map(Vec::len).max().unwrap_or(0) as f32 * 15.0 + 6.0),
        None => ((rise - narrowest / 2.0).max(0.0), rise + 16.0),
    };
    let step = share(width - left - overhang);
    let height = if data().any(|datum| !datum.detail.is_empty()) { 42.0 } else { 30.0 };
    let bottom = top + height * rows.len() as f32;
    let legend: f32 = scale.steps().iter().map(|step| swatch_width(step.legend)).sum();
    let right = (left + step * columns.len() as f32).max(legend);

    let mut figure = Figure {
        body: Canvas::new(right + overhang, bottom + LEGEND_HEIGHT),
        top: Canvas::new(right + overhang, top),
        left: Canvas::new(left, bottom),
        spots: Vec::new(),
    };
    for (column, name) in columns.iter().enumerate() {
        let x = left + step * (column as f32 + 0.5);
        let Some((size, wrapped)) = &level else {
            figure.top.slanted_text((x - 4.0, top - 8.0), &fitted(name, TEXT, LONGEST_SLANT));
            continue;
        };
        for (up, line) in wrapped[column].iter().rev().enumerate() {
            figure.top.text((x, top - 12.0 - 15.0 * up as f32), line, *size, Anchor::Middle, INK);
        }
    }
    for (row, (name, data)) in rows.iter().zip(cells).enumerate() {
        let y = top + height * row as f32;
        let lines = wrap(name, TEXT, left - 10.0, if height > 30.0 { 2 } else { 1 });
        for (index, line) in lines.iter().enumerate() {
            let middle = y + height / 2.0 + 15.0 * (index as f32 - (lines.len() - 1) as f32 / 2.0);
            figure.left.text((left - 8.0, middle - 1.0), line, TEXT, Anchor::End, INK);
        }
        for (column, (heading, datum)) in columns.iter().zip(data).enumerate() {
            let area = Area { x: left + step * column as f32, y, width: step - GAP, height: height - GAP };
            cell(&mut figure.body, area, datum, scale);
            if !datum.text.is_empty() {
                figure.spots.push(Spot::new(area, (row, column), &[name, heading], datum));
            }
        }
    }
    draw_legend(&mut figure.body, scale, right - legend, bottom + 6.0);
    figure
}

fn cell(canvas: &mut Canvas, area: Area, datum: &Datum, scale: Scale) {
    let (x, y) = (area.x + area.width / 2.0, area.y + area.height / 2.0);
    if datum.text.is_empty() {
        canvas.fill(area, WASH);
        return canvas.text((x, y), "–", TEXT, Anchor::Middle, EDGE);
    }
    let step = datum.value.filter(|value| value.is_finite()).map(|value| scale.step_of(value));
    step.iter().for_each(|step| canvas.fill(area, step.fill));
    let ink = step.map_or(INK, |step| step.text);
    if datum.tentative {
        canvas.outline(area, ink);
    }
    if datum.detail.is_empty() {
        return canvas.text((x, y), &datum.text, TEXT + 1.0, Anchor::Middle, ink);
    }
    canvas.text((x, y - 7.0), &datum.text, TEXT + 1.0, Anchor::Middle, ink);
    let detail = fitted(&datum.detail, SMALL, area.width - 6.0);
    canvas.text((x, y + 8.0), &detail, SMALL, Anchor::Middle, step.map_or(SOFT, |step| step.text));
}

fn swatch_width(legend: &str) -> f32 {
    text_width(legend, SMALL).ceil() + 12.0
}

fn draw_legend(canvas: &mut Canvas, scale: Scale, mut x: f32, y: f32) {
    for step in scale.steps() {
        let width = swatch_width(step.legend) - GAP;
        canvas.fill(Area { x, y, width, height: 18.0 }, step.fill);
        canvas.text((x + width / 2.0, y + 9.0), step.legend, SMALL, Anchor::Middle, step.text);
        x += width + GAP;
    }
}
