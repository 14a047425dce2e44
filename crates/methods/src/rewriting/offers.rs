//! Whole wordings, put together from ranked suggestions.

use zhupi_domain::essay::Edit;

use crate::tagging::choice::{Source, Suggestion, choose};

/// On held-out sentences this loses hardly a right wording, and nine in ten of those offered for correct sentences.
const WORTH_OFFERING: f32 = 0.02;

/// First the fixes that would show, which may be none. Then those with each other fix in turn, the likeliest first.
pub fn offers(mut suggestions: Vec<Suggestion>) -> Vec<Vec<Edit>> {
    suggestions.retain(|one| one.source != Source::Underline && one.edit.confidence >= WORTH_OFFERING);
    suggestions.sort_by(|a, b| b.edit.confidence.total_cmp(&a.edit.confidence));
    let shown = choose(suggestions.clone(), 0.0);
    let with = |other: &Suggestion| {
        let is_rival = |edit: &Edit| suggestions.iter().any(|one| one.edit == *edit && other.rules_out(one));
        let mut all: Vec<Edit> = shown.iter().filter(|edit| !is_rival(edit)).cloned().collect();
        all.push(other.edit.clone());
        all.sort_by_key(|edit| edit.start);
        all
    };
    let others = suggestions.iter().filter(|one| !shown.contains(&one.edit)).map(with);
    std::iter::once(shown.clone()).chain(others).collect()
}

#[cfg(test)]
mod tests {
    use zhupi_domain::essay::apply_edits;
    use zhupi_domain::fault::FineFault;

    use super::*;

    #[test]
    fn a_rival_takes_a_fixs_place_and_a_hopeless_one_is_not_offered() {
        let text = "通过努力，使我的的成绩提高了。";
        let deletion = |span, fine, confidence| Suggestion {
            edit: Edit::new(span, String::new(), fine, confidence),
            source: Source::Deletion,
            cures: Vec::new(),
        };
        let suggestions = vec![
            deletion(0..2, FineFault::UnclearSubject, 0.3),
            deletion(5..6, FineFault::UnclearSubject, 0.8),
            deletion(8..9, FineFault::ExtraFunctionWord, 0.9),
            deletion(13..14, FineFault::ExtraFunctionWord, 0.01),
        ];
        let texts: Vec<String> = offers(suggestions).iter().map(|edits| apply_edits(text, edits)).collect();
        assert_eq!(texts, ["通过努力，我的成绩提高了。", "努力，使我的成绩提高了。"]);
    }
}
