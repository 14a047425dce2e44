//! What the teacher types into an exam.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::score_sheet::half_width;
use crate::workspace::Id;

/// One cell of the grid, as she typed or pasted it. An empty one unmarks, `-` is an unanswered question
/// worth 0, and 缺考 or `absent` makes the student absent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct CellEntry {
    pub student: Id,
    pub question: Id,
    pub text: String,
}

/// Reads `2026-11-05`, `2026/11/5`, `2026年11月5日` and `20261105`. The year comes first.
pub fn iso_date(text: &str) -> Option<String> {
    let text = half_width(text);
    let mut fields: Vec<_> =
        text.split(|c| "-/. 年月日".contains(c)).filter(|field| !field.is_empty()).collect();
    if let [digits] = fields[..] {
        fields = vec![digits.get(..4)?, digits.get(4..6)?, digits.get(6..).filter(|day| day.len() == 2)?];
    }
    let numbers: Vec<u32> = fields.iter().map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let [year @ 1900..=2999, month @ 1..=12, day] = numbers[..] else { return None };
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1];
    (1..=days).contains(&day).then(|| format!("{year}-{month:02}-{day:02}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_it_is_typed_unless_it_is_ambiguous_or_impossible() {
        for text in ["2028-02-29", "2028/2/29", "２０２８年2月29日", "20280229", " 2028.2.29 "] {
            assert_eq!(iso_date(text).as_deref(), Some("2028-02-29"), "{text}");
        }
        for text in ["2027-02-29", "5/11/2026", "2026-13-01", "2026111", "", "today", "二〇二六"] {
            assert_eq!(iso_date(text), None, "{text}");
        }
    }
}
