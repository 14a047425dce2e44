//! One cell of marks, whether it was typed, pasted or found in a file.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::topics::narrow;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum CellReading {
    /// Not checked against any full marks, and possibly negative.
    Mark {
        mark: f64,
    },
    /// Empty, or says that it is not marked yet.
    Blank,
    /// `-` or `/`: an unanswered question among marks, an absence where a row holds nothing else.
    Dash,
    Absent {
        reason: String,
    },
    Unreadable,
}

/// Words that a longer remark may hold, as in 缺考，不计排名.
const ABSENCES: &str = "缺考 缓考 免考 旷考 弃考 未考 缺席 缺勤 未交 缺交 未提交 未参加 未参考 未到 未扫 病假 事假 \
请假 休学 退学 转学 免修 取消资格 取消考试资格 緩考 曠考 棄考 未繳 缺繳 請假";
const WHOLE_ABSENCES: &str = "缺|缓|免|假|旷|未开始|ab|abs|absent|absence|ex|exc|excused|exempt|exempted|missing|\
no show|dns|dna|did not sit|did not attend|did not attempt|not submitted|no submission|unsubmitted|not started|\
never submitted|not attempted|no attempt|not turned in|not taken|deferred|withdrawn|sick|ill|abwesend|fehlt|ausente";
const UNMARKED: &str = "?|未批|未批改|未批阅|未阅|未评|未评分|未打分|未录入|待批|待批改|待批阅|待阅|待评|待评分|待定|\
unmarked|ungraded|not marked|not graded|not yet graded|not yet marked|requires grading|needs grading|\
needs marking|pending|tbd|null|nan|na|n/a|#n/a|none";
const UNANSWERED: &str =
    "未答|未作答|未做|未选|空白|空|(空)|(跳过)|not answered|unanswered|no answer|skipped|omitted";
const UNITS: [&str; 7] = ["分", "points", "point", "pts", "pt", "marks", "mark"];

/// Reads `18.5`, `18,5`, `１８．５`, `24分` and `4/5` as marks, and 缺考 or `ABS` as an absence.
pub fn read_cell(text: &str) -> CellReading {
    let text = half_width(text);
    let text = text.trim_start_matches(['\'', '=']).trim_matches('"').trim();
    let lower = text.to_lowercase();
    if let Some(mark) = mark(&lower) {
        return CellReading::Mark { mark };
    }
    let is_one_of = |words: &str| words.split('|').any(|word| word == lower.trim_end_matches('.'));
    let joined = text.replace(' ', "");
    let absence = ABSENCES.split(' ').filter_map(|word| Some((joined.find(word)?, word))).min();
    let first_word = lower.split([' ', '(', ',', ':', '-']).next();
    if text.is_empty() || is_one_of(UNMARKED) {
        CellReading::Blank
    } else if text.chars().all(|c| "-/\\.".contains(c)) || is_one_of(UNANSWERED) {
        CellReading::Dash
    } else if let Some((_, word)) = absence.filter(|_| joined.chars().count() <= 20) {
        CellReading::Absent { reason: word.into() }
    } else if is_one_of(WHOLE_ABSENCES) || matches!(first_word, Some("absent" | "excused")) {
        CellReading::Absent { reason: text.into() }
    } else {
        CellReading::Unreadable
    }
}

fn mark(text: &str) -> Option<f64> {
    let text = UNITS.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text);
    match text.split_once('/') {
        Some((mark, out_of)) => number(mark).filter(|&mark| number(out_of).is_some_and(|max| mark <= max)),
        None => number(text),
    }
}

fn number(text: &str) -> Option<f64> {
    // A Chinese keyboard gives 。 for the point.
    let text = text.trim().replace([',', '。'], ".");
    let digits = text.replace("e+", "").replace("e-", "");
    let is_plain = text.len() <= 24 && digits.bytes().all(|c| c.is_ascii_digit() || b"+-.".contains(&c));
    // A formula's result carries binary noise, and may be minus zero.
    text.parse::<f64>()
        .ok()
        .filter(|mark| is_plain && mark.abs() < 1e24)
        .map(|mark| (mark * 1e9).round() / 1e9 + 0.0)
}

/// With ASCII for full-width characters, dashes and spaces, and without what cannot be seen.
pub fn half_width(text: &str) -> String {
    let shown = |c: char| match c {
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' => None,
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(narrow(c)),
    };
    text.chars().filter_map(shown).collect::<String>().trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_a_blank_and_an_absence_are_told_apart() {
        for (text, mark) in [
            ("0", 0.0),
            ("20\u{3000}", 20.0),
            ("７．５", 7.5),
            ("18,5", 18.5),
            ("7。5", 7.5),
            ("24 分", 24.0),
        ] {
            assert_eq!(read_cell(text), CellReading::Mark { mark }, "{text}");
        }
        assert_eq!(read_cell("4.00 / 5"), CellReading::Mark { mark: 4.0 });
        assert_eq!(read_cell("缺考，不计排名"), CellReading::Absent { reason: "缺考".into() });
        assert_eq!(read_cell("ABS"), CellReading::Absent { reason: "ABS".into() });
        assert_eq!(["", "\u{A0}", "Requires grading"].map(read_cell), [const { CellReading::Blank }; 3]);
        assert_eq!(["-", "/", "——"].map(read_cell), [const { CellReading::Dash }; 3]);
        for text in ["1O", "inf", "1e3", "3-5", "1.2.3", "50%", "5/4", "2026/6/20"] {
            assert_eq!(read_cell(text), CellReading::Unreadable, "{text}");
        }
    }
}
