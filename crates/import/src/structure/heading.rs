//! A numbered heading: the title of a section, or a question in its own right.

use super::cues;
use super::item::Item;
use super::label::{Standing, Style};
use super::marks::{self, Rubric};
use super::rows::Row;

#[derive(Clone)]
pub struct Heading {
    /// Tells it from another heading with the same number and words.
    pub id: usize,
    pub style: Style,
    pub value: u32,
    pub number: String,
    pub title: String,
    pub rubric: Rubric,
    /// Its row, without the number.
    pub row: Row,
    /// It names what stands under it, rather than setting a task itself.
    pub is_title: bool,
    /// Its row says more than a name and marks.
    pub has_stem: bool,
}

impl Heading {
    pub fn read(item: &Item, body: &[Row]) -> Self {
        let rest = item.rest();
        let about_marks = pattern!(
            r"[(（\[【][^()（）]*(?:[0-9]\s*(?:分|%|(?i:marks?|points?|pts?))|题)[^()（）]*[)）\]】]"
        );
        let words = about_marks.replace_all(rest, "\n");
        let words = words.trim_start_matches(|c: char| c.is_whitespace() || "、.．".contains(c));
        let (name, more) = words.split_at(words.find(['\n', ':', '：', '。']).unwrap_or(words.len()));
        let name = name.trim();

        let is_keyword =
            matches!(item.label.style, Style::Volume | Style::Part | Style::Section | Style::Plain);
        let is_short = pattern!(r"^(?:[\p{Han}、，,\s·]{2,12}|[A-Za-z&/,' -]{3,40})$").is_match(name);
        let counts = Rubric::states_each(rest);
        let is_name = is_keyword
            || cues::names_kind(name) && (is_short || counts || !cues::asks(name))
            || is_short && !(cues::asks(name) && name.len() > 18);
        let is_title = is_name || counts || points_below(rest) && name.chars().count() < 30;
        let said = if is_name { more } else { words };
        let has_words =
            said.chars().filter(|c| c.is_alphanumeric()).count() > 3 && !Rubric::states_each(said);

        let text = item.row.text().trim_end();
        let number = &text[..item.label.rest.min(text.len())];
        let title = match is_title {
            true if text.chars().count() <= 40 => text.to_owned(),
            true => format!("{number}{name}"),
            false => number.to_owned(),
        };
        Self {
            id: item.row.id,
            style: item.label.style,
            value: item.label.value,
            number: item.label.number.clone(),
            title: pattern!(r"\s+").replace_all(title.trim(), " ").chars().take(80).collect(),
            rubric: if is_title {
                rubric(rest, body)
            } else {
                Rubric { total: marks::take(rest).1, ..Rubric::default() }
            },
            row: item.row.with_text(rest),
            is_title,
            has_stem: has_words || !is_title && !item.row.line.pictures.is_empty(),
        }
    }

    /// Whether it is a question, given that its `body` holds no numbered ones.
    pub fn is_question(&self, body: &[Row]) -> bool {
        let text = self.row.text();
        let only_instructs =
            body.first().is_some_and(|row| !row.labels.is_empty() && cues::is_instruction(row.text()));
        let has_body =
            !only_instructs && body.iter().any(|row| row.asks || !cues::is_instruction(row.text()));
        // A paper may list marks that were earned elsewhere, such as coursework.
        let is_earned_elsewhere = pattern!(r"^\p{Han}{0,4}(?:考试|成绩|作业|卷面|书写|考勤)").is_match(text);
        let is_topic = text.contains(char::is_alphabetic) && !self.only_names_kind() && !is_earned_elsewhere;
        match self.style {
            Style::Volume => false,
            Style::Part | Style::Section | Style::Plain => has_body || self.has_stem,
            _ => has_body || self.has_stem || is_topic,
        }
    }

    pub fn only_names_kind(&self) -> bool {
        let text = self.row.text();
        self.is_title
            && !self.has_stem
            && cues::names_kind(text)
            && (cues::is_plain_heading(text) || !cues::asks(text) || text.contains('题'))
    }
}

/// `计算下列各题`, `Answer the following`.
fn points_below(text: &str) -> bool {
    pattern!(
        r"(?x) (?:下列|以下|下面)\p{Han}{0,8}(?:各|[:：。，（(]|$) | 各小?题 | 回答\p{Han}{0,4}问题 | 完成.{0,8}题
        | (?i:following|questions|below)"
    )
    .is_match(text)
}

/// The heading's own words come first, then the directions just below it.
fn rubric(heading: &str, body: &[Row]) -> Rubric {
    let is_unnumbered = |row: &&Row| row.labels.iter().all(|label| label.standing == Standing::Glued);
    let directions =
        body.iter().take(3).take_while(is_unnumbered).filter(|row| row.text().chars().count() < 300);
    directions.fold(Rubric::read(heading), |rubric, row| rubric.or(&Rubric::read_directions(row.text())))
}
