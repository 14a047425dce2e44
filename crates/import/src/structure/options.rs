//! The options of a choice question, on lines of their own or side by side.

use zhupi_domain::paper::Choice;

pub struct Found {
    pub stem: String,
    pub options: Vec<Choice>,
    /// The lines after the last option.
    pub rest: String,
}

struct Marker {
    index: usize,
    start: usize,
    end: usize,
    /// At the start of a line or a column.
    apart: bool,
    punctuated: bool,
}

fn markers(text: &str) -> Vec<Marker> {
    let marker = pattern!(r"[(（\[]\s?([A-K])\s?[)）\]][.．]?|([A-K])(?: ?[.．、:：)）]|(\t| +|\p{Han}))");
    let markers = marker.captures_iter(text).filter_map(|found| {
        let letter = found.get(1).or(found.get(2))?.as_str().as_bytes()[0];
        let start = found.get_match().start();
        let before = &text[..start];
        let apart = before.ends_with("  ")
            || before.trim_end_matches(' ').chars().next_back().is_none_or(|c| matches!(c, '\n' | '\t'));
        let punctuated = found.get(3).is_none();
        // `P(A)` and `DNA.` end in a letter too, and `（ B ）` at the end of a stem is its answer.
        let is_joined = before.ends_with(|c: char| {
            c.is_ascii_alphabetic() || "(（∠△".contains(c) || found.get(1).is_some() && c.is_alphanumeric()
        });
        let is_answer = found.get(1).is_some()
            && !apart
            && text[found.get_match().end()..].trim_start_matches([' ', '。', '.']).starts_with('\n');
        let end = found.get(3).map_or(found.get_match().end(), |next| next.start());
        (!is_joined && !is_answer && (apart || punctuated)).then_some(Marker {
            index: usize::from(letter - b'A'),
            start,
            end,
            apart,
            punctuated,
        })
    });
    markers.collect()
}

/// Whether a line, or its text after a number, holds the first option.
pub fn starts_options(after_label: &str, line: &str) -> bool {
    line.contains(['A', 'a'])
        && (pattern!(r"^\s*[(（]?A\s?[.．、)）]").is_match(line) || take_options(after_label).is_some())
}

pub fn take_options(text: &str) -> Option<Found> {
    let markers = markers(text);
    let starts = (0..markers.len()).filter(|at| markers[*at].index == 0).take(50);
    let run = starts
        .map(|at| run_from(&markers[at..], text))
        .filter(|run| is_credible(run, text))
        .max_by_key(|run| (run.len(), run[0].punctuated, run[0].apart))?;
    let last = run.last()?;
    // The last option ends with its line, but for indented or lower-case lines that carry it on.
    let end = pattern!(r"\n(?:[^a-z\s]|\s*\n|\s*[(（]?[0-9])")
        .find_at(text, last.end)
        .map_or(text.len(), |found| found.start());
    let ends = run.iter().skip(1).map(|marker| marker.start).chain([end]);
    let mut options: Vec<Choice> = run
        .iter()
        .zip(ends)
        .map(|(marker, end)| Choice {
            label: char::from(b'A' + marker.index as u8).to_string(),
            text: text[marker.end..end].trim().trim_end_matches(['；', ';']).to_owned(),
        })
        .collect();
    options.sort_by(|a, b| a.label.cmp(&b.label));
    Some(Found {
        stem: text[..run[0].start].trim_end().to_owned(),
        options,
        rest: text[end..].trim().to_owned(),
    })
}

/// A, B, C in order, or in any order where they stand in columns.
fn run_from<'a>(markers: &'a [Marker], text: &str) -> Vec<&'a Marker> {
    let mut run = vec![&markers[0]];
    for (at, marker) in markers.iter().enumerate().skip(1).take(60) {
        let is_new = run.iter().all(|taken| taken.index != marker.index);
        if !is_new && marker.index == 0 && marker.apart {
            break;
        }
        let is_next = run.last().is_some_and(|last| last.index + 1 == marker.index);
        // An option may mention a letter before that letter's own option comes.
        let comes_apart = !(marker.apart && marker.punctuated)
            && markers[at + 1..]
                .iter()
                .take(8)
                .any(|later| later.index == marker.index && later.apart && later.punctuated);
        let is_enumeration =
            !marker.apart && run.last().is_some_and(|last| text[last.end..marker.start].is_empty());
        let fits = if marker.punctuated { is_next || marker.apart } else { is_next };
        if is_new && fits && !comes_apart && !is_enumeration {
            run.push(marker);
        }
    }
    let complete = (0..).take_while(|index| run.iter().any(|marker| marker.index == *index)).count();
    run.retain(|marker| marker.index < complete);
    run
}

fn is_credible(run: &[&Marker], text: &str) -> bool {
    let apart = run.iter().all(|marker| marker.apart);
    let is_short_pair = run.len() == 2
        && text[run[0].end..run[1].start].chars().count() < 8
        && (run[0].apart || text[..run[0].start].trim_end().ends_with([')', '）', '?', '？']));
    let punctuated = run.iter().filter(|marker| marker.punctuated).count();
    punctuated >= 3 || punctuated == 2 && (apart || is_short_pair) || run.len() >= 4 && apart
}
