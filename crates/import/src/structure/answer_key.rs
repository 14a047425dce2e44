//! Keys that stand apart from their questions: at the end, in a table, or one block for several.

use zhupi_domain::paper::{Paper, Question};

use super::label::{Standing, Style};
use super::question::{split_answer, text_of};
use super::rows::Row;
use super::{cues, marks, sequence};
use crate::document::Line;

/// A line that titles a key or an answer sheet.
pub fn is_heading(text: &str) -> bool {
    let packed: String = text.split_whitespace().collect();
    let title = pattern!(
        r"(?x) ^[^，。？?]{0,50}?(?:答案|参考解答|试题解析|评分(?:标准|细则|参考)|答题[卡纸卷])(?:[与及和、]?(?:试题|详细)?(?:解析|详解|提示|解答|要点|评分\p{Han}{2})|部分|卷|页)*(?:[(（].{0,12}[)）])?[】\]:：]*$
        | (?i:^.{0,40}?(?:answerkeys?|answersheet|answers|solutions|mark(?:ing)?scheme)(?:(?:and|&)[a-z]+|\(.{0,20}\))?:?$|^keys?:?$)"
    );
    title.is_match(&packed)
        && (!cues::asks(text) || packed.contains("参考") || packed.contains("评分"))
        && !pattern!(r"^[(（]?[0-9一二三四五六七八九十]{1,2}[.．、)）]|[写填涂见选]|正确的?答案|最佳|(?i:your|the[a-z]*answers|all|show)").is_match(&packed)
}

/// The row at which the questions end and their key or answer sheet begins.
pub fn start(rows: &[Row]) -> usize {
    let styles =
        [Style::Part, Style::Han, Style::Ordinal, Style::Roman, Style::Named, Style::Arabic, Style::Close];
    let is_question =
        |row: &Row| (row.asks || row.has_marks || row.starts_options) && !cues::is_instruction(row.text());
    let Some(first) = rows.iter().position(|row| is_question(row) && !row.labels.is_empty()) else {
        return rows.len();
    };
    let headings: Vec<usize> = (first + 1..rows.len()).filter(|at| is_heading(rows[*at].text())).collect();
    let titled = headings.iter().copied().take(20).find(|&at| {
        let is_per_question =
            headings.iter().filter(|other| rows[**other].text() == rows[at].text()).count() > 1;
        let last_before =
            |style| sequence::find(&rows[..at], style, Some(0)).last().map(|item| item.label.value);
        let Some((style, last)) = styles.iter().find_map(|style| Some((*style, last_before(*style)?))) else {
            return false;
        };
        // Under one question's answer the paper's numbering goes on; under a key it starts over.
        let mut after = sequence::find(&rows[at..], style, Some(last)).into_iter();
        let restarts =
            rows[at..].iter().find_map(|row| row.label(style)).is_some_and(|label| label.value <= last);
        let goes_on = after.next().is_some_and(|item| item.label.value == last + 1 && item.is_task())
            || !restarts && rows[at..].iter().any(|row| row.label(style).is_some());
        let is_title = rows[at].answer.is_none();
        let lists_answers = rows[at + 1..].iter().take(2).any(|row| {
            is_table_row(row.text())
                || entries(row.text()).len() > 1
                || styles.iter().any(|style| row.label(*style).is_some())
        });
        let is_last_answer = rows[..at].iter().filter(|row| row.answer.is_some()).count() > 1
            && !is_title
            && rows[at].text().ends_with([':', '：', '】']);
        !is_per_question && !goes_on && !is_last_answer && (is_title || lists_answers)
    });
    let one_line = rows.len().checked_sub(1).filter(|last| {
        pattern!(r"^\s*(?:(?:参考)?答案|(?i:answers|answer key|key))\s*[:：]").is_match(rows[*last].text())
            && rows.iter().filter(|row| row.answer.is_some()).count() <= 1
            && entries(rows[*last].text()).len() > 1
    });
    let end = titled.or(one_line).unwrap_or(rows.len());
    untitled_start(&rows[..end]).unwrap_or(end)
}

/// With no title, a key shows by repeating the first section's heading over lines that ask nothing new.
fn untitled_start(rows: &[Row]) -> Option<usize> {
    let name = |row: &Row| {
        Some(
            row.text()[row.label(Style::Han).filter(|label| label.value == 1)?.rest..]
                .chars()
                .take(2)
                .collect::<String>(),
        )
    };
    let (first, title) = rows.iter().enumerate().find_map(|(at, row)| {
        Some((
            at,
            name(row).filter(|_| {
                row.has_marks
                    || row.label(Style::Han).is_some_and(|label| cues::names_kind(&row.text()[label.rest..]))
            })?,
        ))
    })?;
    let again = (first + 1..rows.len()).find(|at| name(&rows[*at]).as_ref() == Some(&title))?;
    let tasks = |rows: &[Row]| {
        rows.iter()
            .filter(|row| {
                row.starts_options
                    || row.asks && row.text().trim_matches(|c: char| !c.is_alphabetic()).chars().count() > 6
            })
            .count()
    };
    let stem = |rows: &[Row]| {
        rows.iter().find_map(|row| Some(marks::take(&row.text()[row.label(Style::Arabic)?.rest..]).0))
    };
    let (paper, rest) = (&rows[first..again], &rows[again..]);
    (tasks(rest) * 3 < tasks(paper) || stem(paper).is_some_and(|text| Some(text) == stem(rest)))
        .then_some(again)
}

pub fn is_table_row(text: &str) -> bool {
    pattern!(r"^\s*(?:题\s*号|序\s*号|答\s*案|选\s*项|(?i:question|no\.?|answer|key))(?:\s+\S{1,4}){2,}\s*$|^\s*[0-9]{1,3}(?:\s+[0-9]{1,3}){2,}\s*$").is_match(text)
}

/// A row of numbers with a row of answers under it.
fn table(numbers: &str, answers: &str) -> Option<Vec<(u32, String)>> {
    let cells = |text: &str| -> Vec<String> {
        let cells: Vec<&str> = if text.contains('\t') {
            text.trim().split('\t').collect()
        } else {
            text.split_whitespace().collect()
        };
        let is_label =
            pattern!(r"^(?:题\s*号|序\s*号|答\s*案|选\s*项|(?i:questions?|no\.?|answers?|key))[:：]?$")
                .is_match(cells.first().unwrap_or(&"").trim());
        cells.into_iter().skip(is_label.into()).map(|cell| cell.trim().to_owned()).collect()
    };
    let is_labelled = pattern!(r"^\s*(?:答\s*案|(?i:answer|key))").is_match(answers);
    let numbers: Vec<u32> =
        cells(numbers).iter().map(|cell| cell.trim_end_matches('.').parse().ok()).collect::<Option<_>>()?;
    let answers = cells(answers);
    let counts_up =
        numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let are_answers = is_labelled || answers.iter().all(|answer| is_choice(answer));
    (counts_up && are_answers && answers.len() == numbers.len())
        .then(|| numbers.into_iter().zip(answers).collect())
}

fn is_choice(text: &str) -> bool {
    pattern!("^(?:[A-H]{1,6}|[TF√✓×✗对错])$").is_match(text)
}

/// The numbered answers in a text: `1-5 ABCDA`, `6. B 7. went`, `8C`.
fn entries(text: &str) -> Vec<(u32, String)> {
    let range =
        pattern!(r"([0-9]{1,3})\s*[-~～—–－]+\s*([0-9]{1,3})\s*[.．、:：]?\s*([A-HT√×][A-HT√×\s,，、]*)");
    let text = range.replace_all(text, |found: &regex::Captures| {
        let (first, last) = (found[1].parse::<usize>().unwrap_or(0), found[2].parse::<usize>().unwrap_or(0));
        let words: Vec<String> = found[3]
            .split([' ', '\t', '\n', ',', '，', '、'])
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect();
        let answers = if words.len() + first == last + 1 {
            words
        } else {
            words.concat().chars().map(String::from).collect()
        };
        if answers.len() + first != last + 1 {
            return found[0].to_owned();
        }
        (first..).zip(answers).map(|(number, answer)| format!(" {number}. {answer} ")).collect()
    });
    let marker = pattern!(r"([0-9]{1,3})(?:\s*[.．、:：)）]|\s?([A-H]{1,4})(?-u:\b)|( )[a-z])");
    let mut starts: Vec<(u32, usize, usize)> = Vec::new();
    for found in marker.captures_iter(&text) {
        let (start, end) = (
            found.get_match().start(),
            found.get(2).or(found.get(3)).map_or(found.get_match().end(), |letters| letters.start()),
        );
        let Ok(number) = found[1].parse::<u32>() else { continue };
        let before = &text[..start];
        let is_apart = before.is_empty()
            || before.ends_with(|c: char| {
                c.is_whitespace() || "；;，,。:：】√×".contains(c) || c.is_ascii_uppercase()
            });
        let is_decimal = text[..end].ends_with('.')
            && text[end..].starts_with(|c: char| c.is_ascii_digit())
            && !before.ends_with("  ")
            && !before.ends_with('\t')
            && !before.is_empty();
        let fits = starts.last().map_or(
            before.trim().is_empty() || before.trim_end().ends_with([':', '：', '】', '）', ')', '题']),
            |last| number == last.0 + 1 && !text[last.2..start].trim().is_empty(),
        );
        let lacks_stop =
            found.get(3).is_some() && !(before.ends_with(['\n', '\t']) || before.ends_with("  "));
        if is_apart && fits && !is_decimal && !lacks_stop {
            starts.push((number, start, end));
        }
    }
    let ends = starts.iter().skip(1).map(|(_, start, _)| *start).chain([text.len()]);
    starts
        .iter()
        .zip(ends)
        .map(|((number, _, from), to)| {
            (*number, text[*from..to].trim().trim_end_matches([';', '；', ',', '，']).to_owned())
        })
        .collect()
}

/// `【答案】21. C 22. B 23. B` under question 23 answers all three.
pub fn share_out(questions: &mut [Question]) {
    for last in 0..questions.len() {
        let found = questions[last].key.as_deref().map(entries).unwrap_or_default();
        let Some(first) = (last + 1).checked_sub(found.len()).filter(|_| !found.is_empty()) else { continue };
        let run = &mut questions[first..=last];
        let fits =
            run.iter().zip(&found).all(|(question, (number, _))| question.number.parse() == Ok(*number));
        if fits && run[..found.len() - 1].iter().all(|question| question.key.is_none()) {
            run.iter_mut().zip(found).for_each(|(question, (_, answer))| question.key = Some(answer));
        }
    }
}

/// `(1) … (2) …` in a question's key also gives each part its own.
pub fn share_among_parts(question: &mut Question) {
    let Some(key) = &question.key else { return };
    let mut starts = Vec::new();
    for found in pattern!(r"(?m)(?:^|[\s；;。])[(（]([0-9a-zⅠ-Ⅻ]{1,3})[)）]\.?").captures_iter(key) {
        if question.parts.get(starts.len()).is_some_and(|part| part.number == found[1]) {
            starts.push(found.get_match().range());
        }
    }
    if starts.len() == question.parts.len() {
        let ends = starts.iter().skip(1).map(|next| next.start).chain([key.len()]);
        for ((part, marker), end) in question.parts.iter_mut().zip(&starts).zip(ends) {
            let answer = key[marker.end..end].trim();
            part.key = part.key.take().or((!answer.is_empty()).then(|| answer.to_owned()));
        }
    }
}

/// A filled-in table of answers among a section's own rows.
pub fn apply_tables(rows: &[Row], questions: &mut [Question]) {
    for pair in rows.windows(2).filter(|pair| is_table_row(pair[0].text())) {
        let found = table(pair[0].text(), pair[1].text()).unwrap_or_default();
        let is_data = !pattern!("题|答|(?i:question|answer)").is_match(&text_of(pair));
        for question in questions.iter_mut().filter(|_| !is_data && !found.is_empty()) {
            let answer = found.iter().find(|(number, _)| question.number.parse() == Ok(*number));
            question.key = question.key.take().or(answer.map(|(_, answer)| answer.clone()));
            question.text = question.text.replace(&text_of(pair), "").trim_end().to_owned();
        }
    }
}

/// Walks the key at the paper's end beside the questions. `headings` are the numbers of the paper's sections.
pub fn apply(rows: &[Row], paper: &mut Paper, headings: &[Option<(Style, u32)>]) {
    let sections: Vec<usize> = paper
        .sections
        .iter()
        .enumerate()
        .flat_map(|(index, section)| vec![index; section.questions.len()])
        .collect();
    let questions = paper.sections.iter_mut().flat_map(|section| &mut section.questions).collect();
    let mut walk =
        Walk { questions, answers: vec![Vec::new(); sections.len()], next: 0, open: None, inner: 0 };
    let mut section = 0;
    let mut index = 0;
    while let Some(row) = rows.get(index) {
        index += 1;
        let mut text = row.text();
        let heading = row
            .labels
            .iter()
            .filter(|label| label.standing == Standing::Firm && label.style != Style::Arabic)
            .find_map(|label| {
                let found = headings
                    .iter()
                    .skip(section)
                    .position(|heading| *heading == Some((label.style, label.value)));
                Some((found.map(|offset| section + offset), label))
                    .filter(|_| found.is_some() || walk.is_heading_of_question(&label.number))
            });
        if let Some((found, label)) = heading {
            text = pattern!(
                r"^(?:\p{Han}{0,8}题|名词解释|作文)?\s*(?:[(（][^()（）]*分[^()（）]*[)）])?[\s:：。]*"
            )
            .find(&text[label.rest..])
            .map_or("", |name| &text[label.rest + name.end()..]);
            if let Some(found) = found {
                section = found + 1;
                walk.next = sections.partition_point(|own| *own < found);
            }
            walk.open = None;
            walk.open_if(|question| {
                question.number == label.number && label.number.parse::<u32>().is_err()
                    || found.is_some()
                        && sections.iter().filter(|own| Some(**own) == found).count() == 1
                        && question.number.parse::<u32>().is_err()
            });
        }
        if let Some(found) = rows.get(index).and_then(|below| table(text, below.text())) {
            walk.enter(found);
            index += 1;
        } else if let Some(label) = row.label(Style::Named) {
            walk.enter(vec![(label.value, text[label.rest..].to_owned())]);
        } else if walk.is_step(text) || !walk.enter(entries(text)) && !walk.enter_letters(text) {
            walk.append(text, row);
        }
    }
    for (question, rows) in walk.questions.into_iter().zip(walk.answers) {
        let (text, marked) = split_answer(&rows);
        // A key may print the question again before its answer.
        let repeats = text.chars().count() > 8
            && question.text.chars().take(8).eq(marks::take(&text).0.trim().chars().take(8));
        let own =
            Some(marks::leading(&text).map_or(text.as_str(), |(_, end)| &text[end..]).trim().to_owned());
        let own = own.filter(|text| {
            !repeats
                && text.contains(|c: char| !c.is_whitespace() && !"_()（）[]".contains(c))
                && !text.contains("[A]")
        });
        question.key = question.key.take().or(own).or(marked);
        question.marks = question
            .marks
            .or(marks::leading(&text).map(|(marks, _)| marks).filter(|_| question.full_marks().is_none()));
        share_among_parts(question);
    }
}

struct Walk<'a> {
    questions: Vec<&'a mut Question>,
    answers: Vec<Vec<Row>>,
    /// The first question that the key has not reached.
    next: usize,
    /// The question whose answer is being read.
    open: Option<usize>,
    /// The last number of a list inside that answer.
    inner: u32,
}

impl Walk<'_> {
    fn is_heading_of_question(&self, number: &str) -> bool {
        !number.is_ascii()
            && self.questions.iter().skip(self.next).take(3).any(|question| question.number == number)
    }

    fn open_if(&mut self, wanted: impl Fn(&Question) -> bool) -> bool {
        let found = self.questions.iter().skip(self.next).take(40).position(|question| wanted(question));
        if let Some(offset) = found {
            self.open = Some(self.next + offset);
            self.next += offset + 1;
            self.inner = 0;
        }
        found.is_some()
    }

    /// Whether the line numbers a step of the open answer rather than a question.
    fn is_step(&mut self, text: &str) -> bool {
        let Some((number, _)) = entries(text).into_iter().next().filter(|_| self.open.is_some()) else {
            return false;
        };
        let is_expected =
            self.questions.get(self.next).is_some_and(|question| question.number.parse() == Ok(number));
        let is_step = number == self.inner + 1 && !is_expected;
        self.inner += u32::from(is_step);
        is_step
    }

    fn enter(&mut self, entries: Vec<(u32, String)>) -> bool {
        let mut entered = false;
        for (number, answer) in entries {
            if self.open_if(|question| question.number.parse() == Ok(number)) {
                entered = true;
            } else if !entered {
                return false;
            }
            if let Some(open) = self.open {
                self.answers[open].push(Row::new(Line::new(answer)));
            }
        }
        entered
    }

    /// `ABCDA BBCAD` with no numbers answers the choice questions that come next.
    fn enter_letters(&mut self, text: &str) -> bool {
        let letters: Vec<String> =
            text.chars().filter(|c| !c.is_whitespace() && !",，、".contains(*c)).map(String::from).collect();
        let waiting = self
            .questions
            .iter()
            .skip(self.next)
            .take_while(|question| !question.options.is_empty() || !text.is_ascii())
            .count();
        let fits = self.open.is_none()
            && (2..=waiting).contains(&letters.len())
            && letters.iter().all(|letter| is_choice(letter));
        for letter in letters.into_iter().filter(|_| fits) {
            self.answers[self.next].push(Row::new(Line::new(letter)));
            self.next += 1;
        }
        fits
    }

    fn append(&mut self, text: &str, row: &Row) {
        let is_heading = [Style::Volume, Style::Part, Style::Section, Style::Plain]
            .iter()
            .any(|style| row.label(*style).is_some());
        self.open = self.open.filter(|_| !is_heading);
        if let Some(open) = self.open.filter(|_| !text.is_empty()) {
            self.answers[open].push(row.with_text(text));
        }
    }
}
