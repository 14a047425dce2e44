//! Aiken: a question, its lettered options, then `ANSWER: B`.

use zhupi_domain::paper::{Choice, Paper, Question};

use super::Bank;
use crate::source::split_lines;
use crate::structure::starts_question;

/// `None` unless the whole text is Aiken. A numbered paper in this style is read as a paper.
pub fn read(text: &str) -> Option<Paper> {
    let mut bank = Bank::default();
    let mut question = Question::default();
    for line in split_lines(text).map(str::trim).filter(|line| !line.is_empty()) {
        let option = pattern!(r"^([A-Z])[.)]\s+(.*)").captures(line).filter(|_| !question.text.is_empty());
        if let Some(answer) = pattern!(r"^(?i:ANSWER)\s*:\s*([A-Za-z])$").captures(line) {
            question.options.get(1)?;
            question.key = Some(answer[1].to_uppercase());
            bank.add(std::mem::take(&mut question)).ok()?;
        } else if let Some(option) =
            option.filter(|option| option[1] == super::letter(question.options.len()))
        {
            question.options.push(Choice { label: option[1].to_owned(), text: option[2].to_owned() });
        } else if question.options.is_empty() && !starts_question(line) {
            question.text.push_str(if question.text.is_empty() { "" } else { "\n" });
            question.text.push_str(line);
        } else {
            return None;
        }
    }
    question.text.is_empty().then(|| bank.into_paper())
}
