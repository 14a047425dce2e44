//! The names, credits and times in a log's cells.

use zhupi_domain::exam::iso_date;
use zhupi_domain::score_sheet::{CellReading, half_width, read_cell};
use zhupi_domain::tracing::seconds_at;

/// In the year 5138. A larger number counts thousandths of a second, or finer units.
const MOST_SECONDS: f64 = 1e11;

/// Without what spreadsheets put around a name: `="0429"`, `'0429`, `72.0`.
pub fn name(text: &str) -> String {
    let text = half_width(text);
    let name = text.trim_matches([' ', '=', '"', '\'']);
    name.strip_suffix(".0").filter(|whole| whole.parse::<u64>().is_ok()).unwrap_or(name).to_owned()
}

/// `None` where the cell says that there is nothing, as `NA`, `-` and 缺考 do.
pub fn filled(text: &str) -> Option<String> {
    // Most cells of a long log are plain digits.
    let is_plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (is_plain || matches!(read_cell(text), CellReading::Mark { .. } | CellReading::Unreadable))
        .then(|| name(text))
}

pub fn number(text: &str) -> Option<f64> {
    let grouped =
        pattern!(r"^-?[1-9][0-9]{0,2}(?:(?:[, '][0-9]{3})+([.,][0-9]+)?|(?:\.[0-9]{3}){2,}(,[0-9]+)?)$");
    let plain = match grouped.captures(text) {
        Some(parts) => {
            let fraction = parts.get(1).or(parts.get(2)).map_or("", |fraction| fraction.as_str());
            text[..text.len() - fraction.len()].replace([',', ' ', '\'', '.'], "") + fraction
        }
        None => text.to_owned(),
    };
    plain.replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number + 0.0)
}

/// From 0 to 1. With `max` the text is a mark.
pub fn credit(text: &str, max: Option<&str>) -> Option<f32> {
    let mark = |text: &str| match read_cell(text) {
        CellReading::Mark { mark } => Some(mark),
        _ => number(text),
    };
    let share = if pattern!("(?i)^(true|t|yes|y|right|correct|wahr|vrai|是|对|正确|[√✓✔])$").is_match(text)
    {
        1.0
    } else if pattern!("(?i)^(false|f|no|n|wrong|incorrect|falsch|faux|否|错|错误|[x×✗✘])$").is_match(text)
    {
        0.0
    } else if let Some(percent) = text.strip_suffix('%') {
        mark(percent)? / 100.0
    } else if let Some((earned, out_of)) = text.split_once('/') {
        mark(earned)? / mark(out_of)?
    } else {
        mark(text)? / max.map_or(Some(1.0), mark)?
    };
    (0.0..=1.0).contains(&share).then_some(share as f32)
}

/// Seconds, milliseconds since 1970, or a date that begins with its year.
pub fn time(text: &str) -> Option<f64> {
    let moment = pattern!(
        r"(?xi)^([0-9]{4}[-/.年][0-9]{1,2}[-/.月][0-9]{1,2}日?)
        (?:[T\ ]*(上午|下午)?\ ?([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9](?:[.,][0-9]+)?))?\ ?(am|pm)?
        \ ?(?:Z|UTC|GMT)?(?:([+-])([0-9]{2}):?([0-9]{2})?)?)?$"
    );
    let Some(parts) = moment.captures(text) else {
        let time = number(text)?;
        return [1.0, 1e3, 1e6, 1e9]
            .map(|unit| time / unit)
            .into_iter()
            .find(|time| time.abs() < MOST_SECONDS);
    };
    let field = |at: usize| parts.get(at).and_then(|field| number(field.as_str())).unwrap_or(0.0);
    let hour = match parts.get(2).or(parts.get(6)).map(|half| half.as_str().to_lowercase()).as_deref() {
        Some("pm" | "下午") => field(3) % 12.0 + 12.0,
        Some(_) => field(3) % 12.0,
        None => field(3),
    };
    let east = if parts.get(7).is_some_and(|sign| sign.as_str() == "-") { -1.0 } else { 1.0 };
    let minutes = 60.0 * hour + field(4) - east * (60.0 * field(8) + field(9));
    Some(seconds_at(&iso_date(&parts[1])?)? + 60.0 * minutes + field(5))
}
