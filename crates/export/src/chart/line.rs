//! Rates over time.

use super::canvas::{Anchor, Area, Canvas, Figure, SMALL, Spot, fitted, text_width, widest};
use super::inks::{INK, LINES, RULE, SOFT};
use super::{Level, Series};

const LEFT: f32 = 40.0;
const HEIGHT: f32 = 170.0;
const KEY_LINE: f32 = 18.0;
const LONGEST_LABEL: f32 = 120.0;

pub fn draw(labels: &[String], series: &[Series], level: Option<&Level>, width: f32) -> Figure {
    let mut canvas = Canvas::new(width, 0.0);
    level.iter().for_each(|level| canvas.level_key(level));
    let top = draw_key(&mut canvas, series, if level.is_some() { KEY_LINE } else { 0.0 }) + 22.0;
    canvas.height = top + HEIGHT + 24.0;
    let step = (width - LEFT) / labels.len().max(1) as f32;
    let x_of = |column: usize| LEFT + step * (column as f32 + 0.5);
    let y_of = |value: f64| top + HEIGHT * (1.0 - value.clamp(0.0, 1.0) as f32);
    for quarter in 0..=4 {
        let y = y_of(f64::from(quarter) / 4.0);
        canvas.line(&[(LEFT, y), (width, y)], RULE, 1.0, 0);
        canvas.text((LEFT - 6.0, y), &format!("{}%", quarter * 25), SMALL, Anchor::End, SOFT);
    }
    if let Some(y) = level.map(|level| y_of(level.value)) {
        canvas.line(&[(LEFT, y), (width, y)], INK, 1.0, 4);
    }
    let room = widest(labels, SMALL).min(LONGEST_LABEL);
    let every = ((room + 10.0) / step).ceil() as usize;
    for (column, label) in labels.iter().enumerate().step_by(every.max(1)) {
        let x = x_of(column).min(width - room / 2.0).max(room / 2.0);
        canvas.text((x, top + HEIGHT + 14.0), &fitted(label, SMALL, room), SMALL, Anchor::Middle, INK);
    }

    let mut spots = Vec::new();
    let mut printed: Vec<(f32, f32)> = Vec::new();
    for (row, Series { name, values }) in series.iter().enumerate() {
        let ink = LINES[row % LINES.len()];
        let known = values.iter().zip(labels).enumerate().filter_map(|(column, (datum, label))| {
            let value = datum.value.filter(|value| value.is_finite())?;
            Some(((x_of(column), y_of(value)), column, datum, label))
        });
        canvas.line(&known.clone().map(|(point, ..)| point).collect::<Vec<_>>(), ink, 2.0, dash(row));
        let reach = step.min(20.0);
        for ((x, y), column, datum, label) in known.clone() {
            canvas.dot((x, y), if step < 9.0 { 1.5 } else { 3.5 }, ink, datum.tentative);
            let area = Area { x: x - reach / 2.0, y: y - 10.0, width: reach, height: 20.0 };
            spots.push(Spot::new(area, (row, column), &[name, label], datum));
        }
        // Where figures would collide, the later one is printed.
        for ((x, y), _, datum, _) in known.rev() {
            let room = text_width(&datum.text, SMALL) + 6.0;
            let x = x.min(width - room / 2.0);
            if printed.iter().all(|other| (other.0 - x).abs() >= room || (other.1 - y).abs() >= 14.0) {
                canvas.text((x, y - 13.0), &datum.text, SMALL, Anchor::Middle, INK);
                printed.push((x, y));
            }
        }
    }
    Figure::of(canvas, spots)
}

fn dash(row: usize) -> usize {
    [0, 8, 2][row % 3]
}

/// Names the lines if there are several, and returns where that ends.
fn draw_key(canvas: &mut Canvas, series: &[Series], top: f32) -> f32 {
    if series.len() < 2 {
        return top;
    }
    let (mut x, mut y) = (LEFT, top + 8.0);
    for (row, Series { name, .. }) in series.iter().enumerate() {
        let name = fitted(name, SMALL, 180.0);
        let width = text_width(&name, SMALL) + 44.0;
        if x + width > canvas.width && x > LEFT {
            (x, y) = (LEFT, y + KEY_LINE);
        }
        canvas.line(&[(x, y), (x + 24.0, y)], LINES[row % LINES.len()], 2.0, dash(row));
        canvas.text((x + 29.0, y), &name, SMALL, Anchor::Start, INK);
        x += width;
    }
    y + 8.0
}
