use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::fault::FineFault::{self, *};
use zhupi_domain::rewriting::sentences;
use zhupi_domain::submission::{ReviewedEdit, Verdict};

use super::*;

fn guarded(sentence: &str, candidate: &str) -> Option<String> {
    guarded_edits(sentence, candidate, &["米多多".into()]).map(|edits| apply_edits(sentence, &edits))
}

fn decided(span: std::ops::Range<usize>, replacement: &str, verdict: Verdict) -> ReviewedEdit {
    ReviewedEdit {
        edit: Edit::new(span, replacement.into(), WrongCharacter, 1.0),
        verdict: Some(verdict),
        own: false,
    }
}

#[test]
fn what_is_fixed_is_put_back_and_the_rest_is_mended() {
    for (kept, spoiled) in [
        ("米多多", "米朵朵"),
        ("李建国", "李建华"),
        ("3.5米", "35米"),
        ("三十米", "十米"),
        ("第一名", "第名"),
        ("iPad", "ipad"),
        ("😀", ""),
        ("“快来”", "“来吧”"),
        ("《背影》", "《背景》"),
        ("床前明月光", "窗前明月光"),
        ("那里", "那\u{fffd}"),
    ] {
        let mended =
            guarded(&format!("通过努力，使我记住了{kept}。"), &format!("通过努力，我记住了{spoiled}。"));
        assert_eq!(mended.unwrap(), format!("通过努力，我记住了{kept}。"));
    }
}

#[test]
fn a_name_may_move_but_numbers_keep_their_order() {
    assert_eq!(
        guarded("不但米多多会唱歌，而且会跳舞。", "米多多不但会唱歌，而且会跳舞。").unwrap(),
        "米多多不但会唱歌，而且会跳舞。"
    );
    assert_eq!(guarded("我有3本书和5支笔。", "我有5本书和3支笔。").unwrap(), "我有3本书和5支笔。");
    assert_eq!(guarded("我大约跑了30米左右。", "我大约跑了30米。").unwrap(), "我大约跑了30米。");
    assert_eq!(guarded("我明白了很多道理。", "我懂得了很多道理。").unwrap(), "我懂得了很多道理。");
    assert_eq!(guarded("我十分酷爱读书。", "我酷爱读书。").unwrap(), "我酷爱读书。");
}

#[test]
fn a_wording_that_strays_is_dropped() {
    let long = "春天来了，小草从地下探出头来，柳树也抽出了嫩绿的新枝条，孩子们在田野里放风筝，老人们坐在门口晒太阳。";
    assert_eq!(guarded("我们要认真学习。", "今天的天气真好。"), None);
    assert_eq!(guarded("我们要认真地学习语文。", "文语习学地真认要们我。"), None);
    assert_eq!(guarded(long, &long.replace("孩子们在田野里放风筝，老人们坐在门口", "")), None);
}

#[test]
fn edits_are_typed() {
    let cases: [(&str, &str, FineFault); 9] = [
        ("通过学习，使我进步了。", "通过学习，我进步了。", UnclearSubject),
        ("我们要解决并发现问题。", "我们要发现并解决问题。", WordOrder),
        ("我们要养成爱护公物。", "我们要养成爱护公物的习惯。", MissingObject),
        ("大约有五十人左右。", "大约有五十人。", ExtraOther),
        ("我们要改善学习效率。", "我们要提高学习效率。", VerbObjectMismatch),
        ("我以经做完了。", "我已经做完了。", WrongCharacter),
        ("他给我留下了深刻的印。", "他给我留下了深刻的印象。", MissingCharacter),
        ("下雨了我回家了。", "下雨了，我回家了。", MissingPunctuation),
        ("我正在看了书。", "我正在看书。", ExtraFunctionWord),
    ];
    for (sentence, candidate, fine) in cases {
        let kinds: Vec<_> =
            guarded_edits(sentence, candidate, &[]).unwrap().iter().map(|edit| edit.fine).collect();
        assert_eq!(kinds, [fine], "{sentence}");
    }
}

#[test]
fn the_generator_reads_her_edits_and_wordings_leave_them() {
    let decided = [decided(9..10, "已", Verdict::Accepted), decided(13..14, "", Verdict::Rejected)];
    let draft = Draft::new("好。通过努力,使我以经进步了 很多。", &decided, &[]);
    let sentence = draft.sentence(2..18, |_| true);
    assert_eq!(sentence.text, "通过努力，使我已经进步了很多。");
    let candidates = [
        ("通过努力，我曾经进步很多。", -1.0),
        ("通过努力，我已经进步了很多。", -2.0),
        (&sentence.text, -3.0),
        ("努力使我已经进步了很多。", -9.0),
    ];
    let rewritten = sentence.rewritten(&candidates.map(|(text, chance)| (text.to_owned(), chance)), "");
    let texts: Vec<_> = rewritten.wordings.iter().map(|wording| &wording.text).collect();
    assert_eq!(texts, ["通过努力,我已经进步了 很多。"]);
    assert!(!rewritten.seems_right);
}

#[test]
fn a_quotation_is_fixed_through_all_its_sentences_and_so_is_an_unknown_character() {
    let draft = Draft::new("他说：“走吧。我们快点回家去。好吗？”我看见了一只犇牛。", &[], &[]);
    assert_eq!(draft.sentence(7..15, |_| true).edits_towards("我们快点回家。"), Some(vec![]));
    assert_eq!(draft.sentence(19..28, |c| c != '犇').edits_towards("我看见了一只牛。"), Some(vec![]));
}

#[test]
fn tokens_are_spelled_as_the_sentence_has_them() {
    let (ids, spans) = ([2, 10, 11, 1, 12, 1, 3], [0..0, 0..3, 4..7, 7..8, 8..9, 9..10, 0..0]);
    let piece = |id| Some(if id == 1 { "[UNK]" } else { "##了" }.to_owned());
    assert_eq!(
        spell("Tom Lee犇好😀", &ids, &spans, &[2, 12, 10, 11, 1, 13, 1, 1], piece),
        "好Tom Lee犇了😀\u{fffd}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 600, ..ProptestConfig::default() })]

    #[test]
    fn any_wording_is_plain_edits_that_keep_what_is_fixed(
        text in "([我们要学习的了，。 \n]{1,6}(米多多|37|Tom|“你好”|😀|犇)?){1,6}",
        slips in prop::collection::vec((any::<usize>(), 0..4usize, "[我学了，7o米]{0,2}"), 1..4),
        hers in (any::<usize>(), 0..3usize, "[好很]{0,2}"),
    ) {
        let length = text.chars().count();
        let start = hers.0 % length;
        let decided = [decided(start..length.min(start + hers.1), &hers.2, Verdict::Accepted)];
        let protected = ["米多多".to_owned()];
        let draft = Draft::new(&text, &decided, &protected);
        for span in sentences(&text) {
            let sentence = draft.sentence(span.clone(), |character| character != '犇');
            let mut candidate: Vec<char> = sentence.text.chars().collect();
            for (at, cut, typed) in &slips {
                let at = at % (candidate.len() + 1);
                candidate.splice(at..candidate.len().min(at + cut), typed.chars());
            }
            for wording in sentence.rewritten(&[(String::from_iter(candidate), 0.0)], "").wordings {
                prop_assert!(wording.edits.iter().all(|edit| span.start <= edit.start && edit.end <= span.end));
                let mut all: Vec<&Edit> = wording.edits.iter().chain([&decided[0].edit]).collect();
                all.sort_by_key(|edit| edit.start);
                prop_assert!(all.windows(2).all(|pair| !pair[0].overlaps(pair[1])), "{all:?}");
                let (before, after) = (apply_edits(&text, [&decided[0].edit]), apply_edits(&text, all));
                let is_cut_by_her = decided[0].edit.start < span.start && span.start < decided[0].edit.end
                    || decided[0].edit.start < span.end && span.end < decided[0].edit.end;
                prop_assert!(is_cut_by_her || after.contains(&wording.text), "{after} lacks {}", wording.text);
                for fixed in ["米多多", "“你好”", "犇", "37", "Tom", "😀"] {
                    prop_assert!(after.matches(fixed).count() >= before.matches(fixed).count(), "{before} → {after}");
                }
                let latin = |text: &str| text.chars().filter(char::is_ascii_alphanumeric).collect::<String>();
                prop_assert_eq!(latin(&before), latin(&after));
            }
        }
    }
}
