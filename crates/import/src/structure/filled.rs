//! Answers written into the question itself: `（ B ）` and `__快速排序__`.

use zhupi_domain::paper::{Paper, Question};

pub fn lift_answers(paper: &mut Paper) {
    for section in &mut paper.sections {
        let filled = has_filled_blanks(&section.questions);
        section.questions.iter_mut().for_each(|question| lift(question, filled));
    }
}

/// Runs of underscores, but not those of `a_b` or `U_{AB}`.
fn underscores(text: &str) -> Vec<std::ops::Range<usize>> {
    let is_word = |c: char| c.is_ascii_alphanumeric();
    let runs = pattern!("_+").find_iter(text).map(|run| run.range());
    runs.filter(|run| {
        let (before, after) = (&text[..run.start], &text[run.end..]);
        run.len() > 1 || !(after.starts_with('{') || before.ends_with(is_word) && after.starts_with(is_word))
    })
    .collect()
}

/// `甲____乙____丙` may be two blanks or one that is filled. It is filled where nearly all the section's runs
/// pair up, and are as ragged as typing over a blank leaves them.
fn has_filled_blanks(questions: &[Question]) -> bool {
    let blanks = questions
        .iter()
        .filter(|question| question.passage.is_none())
        .map(|question| (&question.text, underscores(&question.text)));
    let blanks: Vec<_> = blanks.filter(|(_, runs)| !runs.is_empty()).collect();
    let paired = blanks.iter().filter(|(_, runs)| runs.len() % 2 == 0).count();
    let ragged = blanks.iter().filter(|(text, runs)| {
        runs.chunks_exact(2).any(|pair| {
            let inside = &text[pair[0].end..pair[1].start];
            let is_program = pair[0].len() == 2
                && pair[1].len() == 2
                && inside.bytes().all(|byte| byte.is_ascii_lowercase());
            pair[0].len().min(pair[1].len()) <= 2 && !is_program && !text.contains(['$', ';'])
        })
    });
    paired * 5 >= blanks.len() * 4 && ragged.count() * 2 >= blanks.len()
}

fn lift(question: &mut Question, filled: bool) {
    question.parts.iter_mut().for_each(|part| lift(part, filled));
    let bracket = pattern!(
        r"[(（]\s*([A-H](?:[\s,，、]*[A-H])*|[√✓✔×✗✘对错TF]|正确|错误)\s*[)）]|_+\s*([A-H]{1,5})\s*_+"
    );
    let answer = bracket.captures_iter(&question.text).filter_map(|found| {
        let (whole, [answer]) = found.extract();
        let range = found.get_match().range();
        let letters: String =
            answer.chars().filter(|c| c.is_alphanumeric() || !c.is_ascii() && !"，、".contains(*c)).collect();
        let is_last = question.text[range.end..]
            .trim_start_matches([' ', '。', '.'])
            .chars()
            .next()
            .is_none_or(|c| c == '\n');
        // `P(A)` is a function's argument.
        let is_argument = question.text[..range.start].ends_with(|c: char| c.is_ascii_alphanumeric())
            && !whole.contains(' ');
        let is_option = letters
            .chars()
            .all(|letter| question.options.iter().any(|option| option.label.starts_with(letter)));
        let is_verdict = question.options.is_empty()
            && (is_last || range.start == 0)
            && !pattern!("[A-EGH]").is_match(answer);
        let stands_out = is_last || whole.contains([' ', '_', '（']);
        (!is_argument && (is_option && stands_out || is_verdict)).then_some((range, letters))
    });
    if let Some((range, letters)) = answer.last() {
        let empty = if question.text[range.clone()].starts_with('_') {
            "____"
        } else if question.text.is_ascii() {
            "( )"
        } else {
            "（ ）"
        };
        question.text.replace_range(range, empty);
        question.key.get_or_insert(letters);
        return;
    }
    let runs = underscores(&question.text);
    if !filled
        || question.key.is_some()
        || question.passage.is_some()
        || runs.is_empty()
        || runs.len() % 2 == 1
    {
        return;
    }
    let answers: Vec<String> =
        runs.chunks(2).map(|pair| question.text[pair[0].end..pair[1].start].trim().to_owned()).collect();
    if answers
        .iter()
        .all(|answer| !answer.contains('\n') && answer.chars().count() <= 60 && !answer.is_empty())
    {
        runs.chunks(2).rev().for_each(|pair| question.text.replace_range(pair[0].start..pair[1].end, "____"));
        question.key = Some(answers.join("; "));
    }
}
