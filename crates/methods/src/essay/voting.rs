//! Pools what a generator's wordings and the edit pipeline say of each edit.

use zhupi_domain::essay::{Edit, apply_edits};

use crate::tagging::choice::{Source, Suggestion, choose};

/// A wording's edits, and its probability.
pub struct Vote {
    pub edits: Vec<Edit>,
    pub weight: f32,
}

/// Every edit once. Its confidence is the share of the weight that is for it.
pub fn chances(votes: &[Vote]) -> Vec<Edit> {
    let total = votes.iter().map(|vote| vote.weight).sum::<f32>().max(f32::MIN_POSITIVE);
    let mut pooled: Vec<Edit> = Vec::new();
    for Vote { edits, weight } in votes {
        for edit in edits {
            let is_same = |other: &&mut Edit| {
                (other.start, other.end, &other.replacement) == (edit.start, edit.end, &edit.replacement)
            };
            match pooled.iter_mut().find(is_same) {
                Some(same) => same.confidence += weight / total,
                None => pooled.push(Edit { confidence: weight / total, ..edit.clone() }),
            }
        }
    }
    pooled
}

/// Rules and spelling stand as the pipeline has them, and any other edit shows if the mean of its two confidences
/// reaches `threshold`. Two edits are the same if they give the same text.
pub fn combine(text: &str, suggestions: &[Suggestion], rewriters: &[Edit], threshold: f32) -> Vec<Edit> {
    let (mut pooled, grammar): (Vec<_>, Vec<_>) = (suggestions.iter().cloned())
        .partition(|one| matches!(one.source, Source::Rule | Source::Spelling | Source::Underline));
    let own = rewriters.iter().map(|edit| Suggestion {
        edit: edit.clone(),
        source: Source::Replacement,
        cures: Vec::new(),
    });
    let judged = |edit: &Edit| (apply_edits(text, [edit]), edit.confidence);
    let judges: [Vec<_>; 2] =
        [suggestions.iter().map(|one| judged(&one.edit)).collect(), rewriters.iter().map(judged).collect()];
    for mut suggestion in grammar.into_iter().chain(own) {
        let result = apply_edits(text, [&suggestion.edit]);
        let belief = |judge: &Vec<(String, f32)>| {
            judge.iter().filter(|one| one.0 == result).map(|one| one.1).fold(0.0, f32::max)
        };
        let mean = judges.iter().map(belief).sum::<f32>() / 2.0;
        if mean >= threshold {
            suggestion.edit.confidence = mean.max(suggestion.source.threshold());
            pooled.push(suggestion);
        }
    }
    choose(pooled, 0.0)
}

#[cfg(test)]
mod tests {
    use zhupi_domain::fault::FineFault;

    use super::*;

    fn deletion(at: usize, confidence: f32) -> Edit {
        Edit::new(at..at + 1, String::new(), FineFault::ExtraOther, confidence)
    }

    #[test]
    fn an_edit_gathers_the_weight_of_its_wordings() {
        let vote = |places: &[usize], weight| Vote {
            edits: places.iter().map(|&at| deletion(at, 1.0)).collect(),
            weight,
        };
        let votes = [vote(&[], 0.125), vote(&[1], 0.25), vote(&[1, 4], 0.125)];
        assert_eq!(chances(&votes), [deletion(1, 0.75), deletion(4, 0.25)]);
    }

    #[test]
    fn two_who_agree_outweigh_one_who_is_surer() {
        let suggestion = |at, confidence| Suggestion {
            edit: deletion(at, confidence),
            source: Source::Deletion,
            cures: Vec::new(),
        };
        let text = "我的的书在桌子上";
        let edits = combine(text, &[suggestion(1, 0.4), suggestion(6, 0.7)], &[deletion(2, 0.5)], 0.4);
        assert_eq!(apply_edits(text, &edits), "我的书在桌子上");
    }
}
