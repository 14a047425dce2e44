//! A generator's wordings, pooled into a share for each edit.

use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::fault::FineFault;

/// Each edit that is kept costs a pass or more to verify.
const LEAST_SHARE: f32 = 0.04;
const MOST_EDITS: usize = 6;

/// Each wording is its edits of `text`, and its probability. An edit's confidence is the share that is for it.
pub fn pooled(text: &[char], wordings: Vec<(Vec<Edit>, f32)>) -> Vec<Edit> {
    let total = wordings.iter().map(|wording| wording.1).sum::<f32>().max(f32::MIN_POSITIVE);
    let mut pooled: Vec<Edit> = Vec::new();
    for (edits, weight) in wordings {
        for edit in with_whole_moves(text, edits) {
            let is_same = |other: &&mut Edit| {
                (other.start, other.end, &other.replacement) == (edit.start, edit.end, &edit.replacement)
            };
            match pooled.iter_mut().find(is_same) {
                Some(same) => same.confidence += weight / total,
                None => pooled.push(Edit { confidence: weight / total, ..edit }),
            }
        }
    }
    pooled.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    pooled.into_iter().filter(|edit| edit.confidence >= LEAST_SHARE).take(MOST_EDITS).collect()
}

/// A phrase that is cut in one edit and put back in another must be judged as one.
fn with_whole_moves(text: &[char], mut edits: Vec<Edit>) -> Vec<Edit> {
    let is_half = |edit: &Edit| {
        edit.fine == FineFault::WordOrder && (edit.start == edit.end || edit.replacement.is_empty())
    };
    if let Some((first, last)) = edits.iter().position(is_half).zip(edits.iter().rposition(is_half)) {
        let span = edits[first].start..edits[last].end;
        let moved = apply_edits(&String::from_iter(&text[..span.end]), &edits[first..=last]);
        let whole =
            Edit::new(span.clone(), moved.chars().skip(span.start).collect(), FineFault::WordOrder, 1.0);
        edits.splice(first..=last, [whole]);
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deletion(at: usize, confidence: f32) -> Edit {
        Edit::new(at..at + 1, String::new(), FineFault::ExtraOther, confidence)
    }

    #[test]
    fn an_edit_gathers_the_weight_of_its_wordings() {
        let wording =
            |places: &[usize], weight| (places.iter().map(|&at| deletion(at, 1.0)).collect(), weight);
        let wordings = vec![wording(&[], 0.125), wording(&[1], 0.25), wording(&[1, 4], 0.125)];
        assert_eq!(pooled(&['的'; 6], wordings), [deletion(1, 0.75), deletion(4, 0.25)]);
    }

    #[test]
    fn the_halves_of_a_move_are_one_edit() {
        let order = |span, replacement: &str| Edit::new(span, replacement.into(), FineFault::WordOrder, 1.0);
        let text: Vec<char> = "我去公园散步昨天。".chars().collect();
        let halves = vec![order(1..1, "昨天"), order(6..8, "")];
        assert_eq!(pooled(&text, vec![(halves, 1.0)]), [order(1..8, "昨天去公园散步")]);
    }
}
