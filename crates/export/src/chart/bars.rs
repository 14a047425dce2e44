//! Bars, each with its figure at its end.

use super::canvas::{Anchor, Area, Canvas, Figure, SMALL, Spot, TEXT, fitted, widest};
use super::inks::{BAR, EDGE, INK, SHEET};
use super::{Datum, Level};

const UPRIGHT_LENGTH: f32 = 150.0;
const ROW: f32 = 26.0;

/// Where a value lies along a bar of length 1. Negative values point the other way.
struct Axis {
    low: f64,
    high: f64,
}

impl Axis {
    fn at(&self, value: f64) -> f32 {
        ((value - self.low) / (self.high - self.low)) as f32
    }

    /// Where the bar starts and ends.
    fn span(&self, datum: &Datum) -> (f32, f32) {
        let value = datum.value.filter(|value| value.is_finite()).unwrap_or_default();
        (self.at(value.min(0.0)), self.at(value.max(0.0)))
    }
}

pub fn draw(
    labels: &[String],
    values: &[Datum],
    top: Option<f64>,
    level: Option<&Level>,
    width: f32,
) -> Figure {
    let all = values.iter().filter_map(|datum| datum.value).chain(top).chain(level.map(|level| level.value));
    let extremes = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
    let (low, high) = all.filter(|value| value.is_finite()).fold((0.0, f64::MIN_POSITIVE), extremes);
    let axis = Axis { low, high };
    let figures = widest(values.iter().map(|datum| &datum.text), TEXT);
    let upright = (widest(labels, SMALL).max(figures) + 4.0) * labels.len() as f32 <= width;
    let margin = if level.is_some() { 20.0 } else { 0.0 };
    let height = if upright { UPRIGHT_LENGTH + 42.0 } else { ROW * labels.len() as f32 };
    let mut figure = Figure::of(Canvas::new(width, margin + height), Vec::new());
    let canvas = &mut figure.body;
    level.iter().for_each(|level| canvas.level_key(level));

    let step = width / labels.len().max(1) as f32;
    let floor = margin + 20.0 + UPRIGHT_LENGTH;
    let left = widest(labels, TEXT).min(width * 0.4) + 10.0;
    let length = (width - left - figures - 10.0).max(40.0);
    let across = |value: f64| match (upright, axis.at(value)) {
        (true, at) => [0.0, width].map(|x| (x, floor - at * UPRIGHT_LENGTH)),
        (false, at) => [margin, margin + height].map(|y| (left + at * length, y)),
    };
    for (index, (label, datum)) in labels.iter().zip(values).enumerate() {
        let (start, end) = axis.span(datum);
        let text = if datum.text.is_empty() { "–" } else { &datum.text };
        let (bar, area) = if upright {
            let (middle, thickness) = (step * (index as f32 + 0.5), (step * 0.72).min(64.0));
            let (y, rise) = (floor - end * UPRIGHT_LENGTH, (end - start) * UPRIGHT_LENGTH);
            canvas.text((middle, y - 10.0), text, TEXT, Anchor::Middle, INK);
            canvas.text((middle, floor + 12.0), label, SMALL, Anchor::Middle, INK);
            let bar = Area { x: middle - thickness / 2.0, y, width: thickness, height: rise };
            (bar, Area { x: step * index as f32, y: margin, width: step, height })
        } else {
            let y = margin + ROW * index as f32;
            let middle = y + ROW / 2.0;
            canvas.text((left - 8.0, middle), &fitted(label, TEXT, left - 10.0), TEXT, Anchor::End, INK);
            canvas.text((left + end * length + 6.0, middle), text, TEXT, Anchor::Start, INK);
            let bar =
                Area { x: left + start * length, y: y + 4.0, width: (end - start) * length, height: 18.0 };
            (bar, Area { x: 0.0, y, width, height: ROW })
        };
        canvas.fill(bar, BAR);
        if datum.tentative {
            canvas.outline(bar, SHEET);
        }
        if !datum.text.is_empty() {
            figure.spots.push(Spot::new(area, (0, index), &[label], datum));
        }
    }
    canvas.line(&across(0.0), EDGE, 1.0, 0);
    level.iter().for_each(|level| canvas.line(&across(level.value), INK, 1.0, 4));
    figure
}
