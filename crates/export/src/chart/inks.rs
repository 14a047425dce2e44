//! Colours. A scale runs in lightness, or from orange to blue, which every kind of colour vision tells apart.

use super::Scale;

/// The window's token, and its colour in a file.
#[derive(Clone, Copy)]
pub struct Ink(pub &'static str, pub &'static str);

pub const INK: Ink = Ink("ink", "#24211d");
pub const SOFT: Ink = Ink("soft-ink", "#686156");
pub const EDGE: Ink = Ink("edge", "#c6bfb1");
pub const RULE: Ink = Ink("rule", "#e4dfd4");
pub const WASH: Ink = Ink("wash", "#f3f2f1");
pub const SHEET: Ink = Ink("sheet", "#ffffff");
const HEAT: [Ink; 5] = [
    Ink("heat-1", "#fcebe2"),
    Ink("heat-2", "#f8cbb6"),
    Ink("heat-3", "#ee9878"),
    Ink("heat-4", "#c43f22"),
    Ink("heat-5", "#82200f"),
];
const COOL: [Ink; 3] = [Ink("cool-1", "#e1edf6"), Ink("cool-2", "#a6cbe6"), Ink("cool-3", "#2a6a9e")];
pub const BAR: Ink = COOL[2];
/// Lines also differ in their dashes.
pub const LINES: [Ink; 4] = [COOL[2], HEAT[3], INK, HEAT[2]];

pub struct Step {
    /// In percent.
    from: f64,
    pub fill: Ink,
    /// For what is written on it.
    pub text: Ink,
    pub legend: &'static str,
}

const fn step(from: f64, fill: Ink, text: Ink, legend: &'static str) -> Step {
    Step { from, fill, text, legend }
}

const SHARE: &[Step] = &[
    step(0.0, HEAT[0], INK, "< 5%"),
    step(5.0, HEAT[1], INK, "≥ 5%"),
    step(10.0, HEAT[2], INK, "≥ 10%"),
    step(20.0, HEAT[3], SHEET, "≥ 20%"),
    step(30.0, HEAT[4], SHEET, "≥ 30%"),
];
const RATE: &[Step] = &[
    step(0.0, HEAT[3], SHEET, "< 30%"),
    step(30.0, HEAT[2], INK, "≥ 30%"),
    step(45.0, HEAT[1], INK, "≥ 45%"),
    step(60.0, COOL[0], INK, "≥ 60%"),
    step(75.0, COOL[1], INK, "≥ 75%"),
    step(90.0, COOL[2], SHEET, "≥ 90%"),
];
const DIFFERENCE: &[Step] = &[
    step(-100.0, COOL[2], SHEET, "< −20"),
    step(-20.0, COOL[1], INK, "< −10"),
    step(-10.0, COOL[0], INK, "< −5"),
    step(-5.0, WASH, INK, "± 5"),
    step(6.0, HEAT[0], INK, "> +5"),
    step(11.0, HEAT[2], INK, "> +10"),
    step(21.0, HEAT[3], SHEET, "> +20"),
];

impl Scale {
    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            Self::Share => SHARE,
            Self::Rate => RATE,
            Self::Difference => DIFFERENCE,
        }
    }

    /// It follows the percentage as printed.
    pub(super) fn step_of(self, value: f64) -> &'static Step {
        let steps = self.steps();
        steps.iter().rfind(|step| (value * 100.0).round() >= step.from).unwrap_or(&steps[0])
    }
}
