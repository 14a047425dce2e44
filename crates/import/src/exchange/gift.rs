//! Moodle's GIFT: questions apart by blank lines, each with its answers in braces.

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::{Paper, Question};

use super::{BLANK, Bank, OR, joined, numeric_key, set_choices, set_pairs};
use crate::source::{Reading, split_lines};
use crate::structure::starts_question;

/// Escaped characters hide in this private plane while the syntax is read.
const HIDDEN: u32 = 0xF_0000;

/// Sets and programs have braces too, so most blocks must hold answers in GIFT's own syntax.
pub fn is_gift(text: &str) -> bool {
    let plain = pattern!(r"(?s)^::.*::|^\$CATEGORY|\{\s*([=~#][^{}]*|(TRUE|FALSE)\s*(#[^{}]*)?)\}");
    let faint = pattern!(r"\{\s*[TF]\s*(#[^{}]*)?\}|[\s?.？。]\{\s*\}\s*$");
    let has_answers = |block: &str| plain.is_match(block) || faint.is_match(block) && !starts_question(block);
    let is_formula = |block: &str| pattern!(r"(\\[a-z]+|[_^])\{").is_match(block);
    let blocks = blocks(text);
    let numbered = split_lines(text).filter(|line| starts_question(line)).count();
    let questions = blocks.iter().filter(|(_, block)| has_answers(block) && !is_formula(block)).count();
    questions * 2 > blocks.len() && numbered <= 2 * questions
}

pub fn read(text: &str) -> Reading<Paper> {
    let mut bank = Bank::default();
    for (line, block) in blocks(text) {
        if let Some(path) = block.strip_prefix("$CATEGORY:") {
            bank.start_category(path);
            continue;
        }
        let (name, body) =
            block.strip_prefix("::").and_then(|rest| rest.split_once("::")).unwrap_or(("", &block));
        // A block without answers is a description.
        let Some((before, rest)) = body.split_once('{') else { continue };
        let (answers, after) = rest
            .split_once('}')
            .ok_or_else(|| FileFault::BadLine { line, detail: "{ has no }".to_owned() })?;
        let mut question = Question::default();
        let has_gap = after.chars().any(char::is_alphanumeric)
            || after.starts_with(['.', '。']) && !before.trim_end().ends_with(['?', '？', '.', '。']);
        let stem = if has_gap { format!("{before}{BLANK}{after}") } else { before.to_owned() };
        let is_html = stem.trim_start().starts_with("[html]");
        let mut pictures = Vec::new();
        let stem = if stem.trim().is_empty() { name } else { &stem };
        question.text = shown(stem, is_html, &mut bank, &mut pictures);
        read_answers(answers, &mut question, &mut |text| shown(text, is_html, &mut bank, &mut pictures));
        question.pictures = pictures;
        bank.add(question)?;
    }
    Ok(bank.into_paper())
}

/// Each block with the line it starts on, without comments and with its escapes hidden.
fn blocks(text: &str) -> Vec<(usize, String)> {
    let mut blocks: Vec<(usize, String)> = Vec::new();
    let (mut open, mut in_braces) = (false, false);
    for (index, line) in
        split_lines(text).map(str::trim).enumerate().filter(|(_, line)| !line.starts_with("//"))
    {
        let line = pattern!(r"\\([\\:#={}~n])").replace_all(line, |escape: &regex::Captures| {
            let character = if &escape[1] == "n" { b'\n' } else { escape[1].as_bytes()[0] };
            char::from_u32(HIDDEN + u32::from(character)).map(String::from).unwrap_or_default()
        });
        let continues_answers = in_braces && line.starts_with(['=', '~', '}', '#']);
        match blocks.last_mut() {
            _ if line.is_empty() => {}
            Some((_, block)) if open && !line.starts_with("::") || continues_answers => {
                block.extend(["\n", &line])
            }
            _ => blocks.push((index + 1, line.to_string())),
        }
        open = !line.is_empty() && !line.starts_with("$CATEGORY");
        in_braces = line.rfind(['{', '}']).map_or(in_braces, |at| line[at..].starts_with('{'));
    }
    blocks
}

fn shown(text: &str, is_html: bool, bank: &mut Bank, pictures: &mut Vec<usize>) -> String {
    let reveal = |c: char| {
        (c as u32).checked_sub(HIDDEN).filter(|code| *code < 128).and_then(char::from_u32).unwrap_or(c)
    };
    let text: String = text.trim().chars().map(reveal).collect();
    let body = pattern!(r"^\[(html|moodle|plain|markdown)\]").replace(&text, "");
    if text.starts_with("[markdown]") {
        let lines = crate::document::markdown::read(&body).lines;
        lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join("\n")
    } else if text.starts_with("[html]") || is_html && !text.starts_with("[plain]") {
        bank.html(&body, pictures, &mut |_, extras| extras.keep_picture(None))
    } else {
        body.trim().to_owned()
    }
}

fn read_answers(answers: &str, question: &mut Question, shown: &mut dyn FnMut(&str) -> String) {
    let answers = answers.split("####").next().unwrap_or_default().trim();
    let numeric = answers.strip_prefix('#');
    let without_feedback = |text: &str| text.split('#').next().unwrap_or_default().trim().to_owned();
    let truth = without_feedback(answers).to_uppercase();
    if matches!(truth.as_str(), "T" | "TRUE" | "F" | "FALSE") {
        return set_choices(
            question,
            ["True", "False"].map(|text| (text.to_owned(), text[..1] == truth[..1])),
        );
    }
    let entries =
        pattern!(r"([=~]|^)\s*(?:%(-?[0-9.]+)%)?([^=~]*)").captures_iter(numeric.unwrap_or(answers));
    let entries: Vec<(String, f64)> = entries
        .filter(|entry| !entry[1].is_empty() || !entry[3].trim().is_empty())
        .map(|entry| {
            let credit = entry.get(2).and_then(|credit| credit.as_str().parse().ok());
            (without_feedback(&entry[3]), credit.unwrap_or(if &entry[1] == "~" { 0.0 } else { 100.0 }))
        })
        .collect();
    let best = entries.iter().map(|(_, credit)| *credit).fold(0.0, f64::max);
    // With no answer worth full marks, several are to be picked.
    let is_right = |credit: f64| credit > 0.0 && (credit == best || best < 100.0);
    if numeric.is_none() && answers.contains('~') {
        set_choices(question, entries.iter().map(|(text, credit)| (shown(text), is_right(*credit))));
    } else if entries.len() > 1 && entries.iter().all(|(text, _)| text.contains("->")) {
        let pairs = entries.iter().filter_map(|(text, _)| text.split_once("->"));
        set_pairs(question, pairs.map(|(left, right)| (shown(left), shown(right))).collect());
    } else {
        let right = entries.iter().filter(|(_, credit)| *credit == best).map(|(text, _)| match numeric {
            Some(_) => numeric_key(text),
            None => shown(text),
        });
        question.key = joined(right, OR);
    }
}
