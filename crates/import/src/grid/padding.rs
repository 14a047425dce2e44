//! The id 0429 may be the number 429 in the format `0000`.

use std::collections::HashMap;
use std::fmt::Display;

/// How many digits a number is shown with, by sheet, row and column.
pub type Padding = HashMap<(usize, usize, usize), usize>;

pub fn digits(format_code: &str) -> usize {
    if format_code.bytes().all(|code| code == b'0') { format_code.len() } else { 0 }
}

pub fn padded(number: impl Display, digits: usize) -> String {
    format!("{:0>1$}", number.to_string(), digits.min(30))
}
