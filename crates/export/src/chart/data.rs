//! What a chart says. Its words are in the user's language already.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Chart {
    /// Also the name of the saved file.
    pub title: String,
    /// Under the title: what the figures are, and what a dashed outline means.
    pub note: String,
    pub plot: Plot,
}

/// A click names a datum by row and column. A bar is in row 0, and a line's row is its series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Plot {
    /// `cells[row][column]`.
    Heatmap { rows: Vec<String>, columns: Vec<String>, cells: Vec<Vec<Datum>>, scale: Scale },
    /// From zero to `top`, or else to the largest value. They lie sideways if the labels are long.
    Bars { labels: Vec<String>, values: Vec<Datum>, top: Option<f64>, level: Option<Level> },
    /// Values from 0 to 1 at evenly spaced `labels`.
    Line { labels: Vec<String>, series: Vec<Series>, level: Option<Level> },
    /// Several charts side by side, for one file.
    Panels { charts: Vec<Chart> },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Datum {
    /// Decides colour or height. Without one, only the text shows: a total, or nothing known.
    pub value: Option<f64>,
    /// The number as printed. A datum without text shows a dash and cannot be clicked.
    pub text: String,
    /// A smaller second line in a cell, and part of every tooltip.
    pub detail: String,
    /// Suggested, or resting on little: a dashed outline, or a hollow point.
    pub tentative: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ChartSeries")]
pub struct Series {
    pub name: String,
    pub values: Vec<Datum>,
}

/// A dashed line across the plot, such as a threshold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ChartLevel")]
pub struct Level {
    pub value: f64,
    pub label: String,
}

/// The steps are fixed, so that two charts can be compared. All take fractions, and print percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ChartScale")]
pub enum Scale {
    /// A part of a whole: darker from 5, 10, 20 and 30%.
    Share,
    /// A score rate or mastery: orange below 60%, blue from there.
    Rate,
    /// A share less its target: blue below, orange above.
    Difference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ChartFormat {
    Png,
    Svg,
}

impl Datum {
    pub fn new(value: f64, text: impl Into<String>) -> Self {
        Self { value: Some(value), text: text.into(), ..Self::default() }
    }

    /// A fraction, printed as `62%`.
    pub fn percent(value: f64) -> Self {
        Self::new(value, format!("{}%", (value * 100.0).round() + 0.0))
    }
}
