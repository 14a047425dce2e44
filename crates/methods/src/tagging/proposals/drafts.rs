//! Turns the tagger's opinions into proposed insertions, deletions, replacements and reorderings.

use std::ops::Range;

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::is_han;

use super::opinion::WORTH_VERIFYING;
use super::{BLANK, MARKS, Opinion, Proposal, TYPES, crowding, highest};
use crate::learn::vector::add_scaled;
use crate::spelling::dictionary::segmentation;
use crate::spelling::passages::Passage;
use crate::tagging::choice::Source;
use crate::tagging::tags::{Action, GAPS, exchanged};

/// The least chance worth verifying in a passage that is suspect in `CROWDED` places or more, where faults are likelier than elsewhere.
const WORTH_VERIFYING_IN_A_CROWD: f32 = 0.25;
const CROWDED: usize = 2;
/// A reordering's odds are raised by each of these in turn, or a doubted one would shrink to two characters.
const REORDERING_BOOSTS: [f32; 2] = [1.0, 3.0];
const LONGEST_REPLACEMENT: usize = 4;
/// A title, a salutation or a signature needs no full stop.
const LONGEST_TITLE: usize = 20;

/// A source, a span and its replacement; the chances behind them; and, for an insertion, the chance of its length.
type Draft<'a> = (Source, Range<usize>, Vec<char>, &'a [f32], f32);

/// `opinions` has one for each character and one for the end. `is_known` says which characters may be changed.
/// Another model's edits of the essay may be `dictated`, to gather the same evidence as the tagger's own.
pub fn propose(
    passage: &Passage,
    opinions: &[Opinion],
    dictated: &[Edit],
    is_known: impl Fn(char) -> bool,
) -> Vec<Proposal> {
    let text = &passage.characters;
    let chances = |chance: &dyn Fn(&Opinion) -> f32| opinions.iter().map(chance).collect::<Vec<f32>>();
    let (missing, moving) = (chances(&Opinion::missing), chances(&Opinion::moving));
    let [deleting, replacing] =
        [Action::Delete, Action::Replace].map(|action| chances(&|o| o.chance(action)));

    let suspects =
        opinions.chunk_by(|a, b| a.is_suspect() == b.is_suspect()).filter(|run| run[0].is_suspect());
    let least = if suspects.count() >= CROWDED { WORTH_VERIFYING_IN_A_CROWD } else { WORTH_VERIFYING };

    let mut found: Vec<Draft> = Vec::new();
    for (at, opinion) in opinions.iter().enumerate().filter(|(at, _)| missing[*at] >= least) {
        for length in (1..GAPS).filter(|&length| opinion.gaps[length] >= missing[at] / 4.0) {
            found.push((Source::Insertion, at..at, vec![BLANK; length], &missing, opinion.gaps[length]));
        }
    }
    for span in runs(&deleting[..text.len()], least) {
        found.push((Source::Deletion, span, Vec::new(), &deleting, 0.0));
    }
    for span in
        runs(&replacing[..text.len()], least).into_iter().filter(|span| span.len() <= LONGEST_REPLACEMENT)
    {
        let is_word = is_han(text[span.start]);
        let lengths = [span.len(), if span.len() == 2 { 1 } else { 2 }];
        for &length in &lengths[..1 + usize::from(is_word)] {
            found.push((Source::Replacement, span.clone(), vec![BLANK; length], &replacing, 0.0));
        }
    }
    if moving.iter().any(|&chance| chance >= least) {
        let mut orders = REORDERING_BOOSTS.map(|boost| reordering(&opinions[..text.len()], boost)).to_vec();
        orders.dedup();
        for (span, parts) in orders.into_iter().flatten() {
            found.push((Source::Reordering, span.clone(), exchanged(&text[span], parts), &moving, 0.0));
        }
    }
    let mut found: Vec<(Draft, Option<Vec<char>>)> = found.into_iter().map(|draft| (draft, None)).collect();
    let whole = passage.span();
    for edit in dictated.iter().filter(|edit| whole.start <= edit.start && edit.end <= whole.end) {
        let (span, fix) = (passage.places(&(edit.start..edit.end)), Vec::from_iter(edit.replacement.chars()));
        let (blanks, share) = (vec![BLANK; fix.len()], opinions[span.start].gaps[fix.len().min(GAPS - 1)]);
        let draft: Draft = match (span.len(), fix.len()) {
            (0, 0) => continue,
            (0, _) => (Source::Insertion, span, blanks, &missing, share),
            (_, 0) => (Source::Deletion, span, blanks, &deleting, 0.0),
            _ if edit.fine == FineFault::WordOrder => (Source::Reordering, span, fix.clone(), &moving, 0.0),
            _ => (Source::Replacement, span, blanks, &replacing, 0.0),
        };
        found.push((draft, Some(fix)));
    }
    found.retain(|((source, span, ..), _)| may_change(passage, *source, span, &is_known));
    if found.is_empty() {
        return Vec::new();
    }

    let mut word_starts = vec![false; text.len() + 1];
    let words = segmentation(text);
    let next_word = |&at: &usize| words.get(at).map(|word| at + word.1);
    std::iter::successors(Some(0), next_word).for_each(|at| word_starts[at] = true);
    let describe = |((source, span, replacement, chances, share), dictated): (Draft, _)| {
        let places = span.start..span.end.max(span.start + 1);
        let inside = &chances[places.clone()];
        let beside = [places.start.wrapping_sub(1), places.end].map(|at| chances.get(at).map_or(0.0, |&c| c));
        let elsewhere = (0..opinions.len()).filter(|at| !places.contains(at));
        let mut types = [0.0; TYPES];
        places.clone().for_each(|at| add_scaled(&mut types, &opinions[at].types, 1.0 / places.len() as f32));
        let written = &text[span.clone()];
        let mut evidence = vec![
            f32::from(source as u8),
            highest(inside.iter().copied()),
            inside.iter().copied().fold(1.0, f32::min),
            inside.iter().sum::<f32>() / inside.len() as f32,
            highest(beside),
            highest(opinions[places.clone()].iter().map(Opinion::suspicion)),
            highest(elsewhere.map(|at| opinions[at].suspicion())),
            share,
            highest(types),
            span.len() as f32,
            replacement.len() as f32 - span.len() as f32,
            f32::from(span.end == text.len()),
            f32::from(span.start == 0),
            f32::from(word_starts[span.start]) + f32::from(word_starts[span.end]),
            f32::from(words.get(span.start).is_some_and(|word| word.0)),
            f32::from(!written.is_empty() && text[..span.start].ends_with(written)),
        ];
        evidence.extend(crowding(opinions, &span));
        Proposal { source, span, replacement, dictated, evidence, cures: Vec::new(), types }
    };
    found.into_iter().map(describe).collect()
}

/// Around each peak, the tight run of likely characters and the wide one.
fn runs(chances: &[f32], least: f32) -> Vec<Range<usize>> {
    let mut peaks: Vec<usize> = (0..chances.len()).filter(|&at| chances[at] >= least).collect();
    peaks.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    let mut runs: Vec<Range<usize>> = Vec::new();
    for peak in peaks {
        if runs.iter().any(|run| run.contains(&peak)) {
            continue;
        }
        for share in [0.7, 0.3] {
            let likely = |chance: &&f32| **chance >= share * chances[peak];
            let before = chances[..peak].iter().rev().take_while(likely).count();
            runs.push(peak - before..peak + chances[peak..].iter().take_while(likely).count());
        }
        runs.dedup();
    }
    runs
}

/// The likeliest reordering: its span, and the lengths of the two parts that change places.
fn reordering(opinions: &[Opinion], boost: f32) -> Option<(Range<usize>, [usize; 2])> {
    // A path has its log-odds against staying, and where its three parts begin.
    type Path = (f32, [usize; 3]);
    let better = |a: Path, b: Path| if b.0 > a.0 { b } else { a };
    let [mut later, mut pivot, mut earlier] = [(f32::NEG_INFINITY, [0; 3]); 3];
    let mut best = (earlier, 0);
    for (at, opinion) in opinions.iter().enumerate() {
        let step = |(odds, starts): Path, action| {
            (odds + (boost * opinion.chance(action) / (1.0 - opinion.moving()).max(1e-6)).ln(), starts)
        };
        let after_later = (later.0, [later.1[0], at, at]);
        let after_pivot = (pivot.0, [pivot.1[0], pivot.1[1], at]);
        earlier = step(better(earlier, better(after_later, after_pivot)), Action::MoveEarlier);
        pivot = step(better(pivot, after_later), Action::Pivot);
        later = step(better(later, (0.0, [at; 3])), Action::MoveLater);
        if earlier.0 > best.0.0 {
            best = (earlier, at + 1);
        }
    }
    let ((odds, [start, pivot, earlier]), end) = best;
    odds.is_finite().then(|| (start..end, [pivot - start, end - earlier]))
}

fn may_change(
    passage: &Passage,
    source: Source,
    span: &Range<usize>,
    is_known: impl Fn(char) -> bool,
) -> bool {
    let (text, protected) = (&passage.characters, &passage.protected);
    let is_fixed = |at: usize| protected[at] || text[at].is_ascii_alphanumeric() || text[at] == ' ';
    let splits_a_word = |at: usize| at > 0 && at < text.len() && is_fixed(at - 1) && is_fixed(at);
    // The sentence goes on in the next passage, so the tagger has not seen its end.
    let is_cut = span.end == text.len() && text.last().is_some_and(|&last| "，,、；;：:".contains(last));
    let ends_a_title = *span == (text.len()..text.len()) && text.len() <= LONGEST_TITLE;
    let changeable = |at: usize| !protected[at] && (is_known(text[at]) || MARKS.contains(text[at]));
    !(is_cut || ends_a_title || splits_a_word(span.start) || splits_a_word(span.end))
        && (source == Source::Reordering || span.clone().all(changeable))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::essay::annotated::Annotated;
    use crate::spelling::passages::passages;
    use crate::tagging::tags::{Tag, tags};

    /// What a tagger that is sure of the right tags leads to.
    fn proposed(line: &str, protected: &[String]) -> Vec<String> {
        let sentence = Annotated::parse(line).unwrap();
        let sure = |tag: &Tag| {
            let mut opinion = Opinion::default();
            (opinion.actions[tag.action as usize], opinion.gaps[tag.gap]) = (1.0, 1.0);
            opinion
        };
        let opinions: Vec<Opinion> = tags(&sentence).iter().map(sure).collect();
        let passage = &passages(&sentence.text, protected)[0];
        let show = |proposal: &Proposal| String::from_iter(proposal.applied(&passage.characters));
        propose(passage, &opinions, &[], is_han)
            .iter()
            .map(|proposal| show(proposal).replace(BLANK, "_"))
            .collect()
    }

    #[test]
    fn tags_lead_back_to_their_edits() {
        assert_eq!(proposed("要{解决并发现>发现并解决|语序不当}问题", &[]), ["要发现并解决问题"]);
        assert_eq!(proposed("我{把它没>没把它|语序不当}写完", &[]), ["我没把它写完"]);
        assert_eq!(proposed("大约十人{左右>|其他成分多余}。", &[]), ["大约十人。"]);
        assert_eq!(proposed("深刻的印{>象|缺字漏字}。", &[]), ["深刻的印_。"]);
        assert_eq!(proposed("{改善>提高|动宾搭配不当}效率", &[]), ["__效率", "_效率"]);
    }

    #[test]
    fn names_and_latin_words_are_left_alone() {
        assert!(proposed("王丽{丽>|其他成分多余}来了", &["王丽丽".into()]).is_empty());
        assert!(proposed("跑了8{>的|其他成分残缺}00米{OK>|其他成分多余}", &[]).is_empty());
    }
}
