//! The ways in which a key lists numbered answers.

pub fn is_table_row(text: &str) -> bool {
    pattern!(
        r"(?x) ^\s*(?:题\s*号|序\s*号|答\s*案|选\s*项|(?i:question|no\.?|answer|key))(?:\s+\S{1,4}){2,}\s*$
        | ^\s*[0-9]{1,3}(?:\s+[0-9]{1,3}){2,}\s*$"
    )
    .is_match(text)
}

/// A row of numbers with a row of answers under it.
pub fn table(numbers: &str, answers: &str) -> Option<Vec<(u32, String)>> {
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

pub fn is_choice(text: &str) -> bool {
    pattern!("^(?:[A-H]{1,6}|[TF√✓×✗对错])$").is_match(text)
}

/// The numbered answers in a text: `1-5 ABCDA`, `6. B 7. went`, `8C`.
pub fn entries(text: &str) -> Vec<(u32, String)> {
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
