use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;
use zhupi_domain::fluency::FluencyGrade;
use zhupi_export::{Comment, Deduction, MarkedEssay, Pupil, RubricLine};

pub const CHINESE: &str = include_str!("../../../../assets/i18n/zh-CN/export.ftl");
pub const ENGLISH: &str = include_str!("../../../../assets/i18n/en/export.ftl");

/// Panics on a missing key or argument.
pub fn words(source: &str) -> impl Fn(&str, Value) -> String {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(source.to_owned()).unwrap()).unwrap();
    move |key, facts| {
        let mut arguments = FluentArgs::new();
        for (name, value) in facts.as_object().into_iter().flatten() {
            match value.as_str() {
                Some(text) => arguments.set(name, text),
                None => arguments.set(name, value.as_f64()),
            }
        }
        let pattern = bundle.get_message(key).expect(key).value().unwrap();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        assert_eq!(errors, []);
        text
    }
}

/// In `marked`, `[written>fix]` is an edit of the next of `faults`, or else of a wrong character.
pub fn essay(name: &str, marked: &str, faults: &[FineFault]) -> MarkedEssay {
    let (mut text, mut edits) = (String::new(), Vec::new());
    for part in marked.split(['[', ']']) {
        let (written, fix) = part.split_once('>').map_or((part, None), |(written, fix)| (written, Some(fix)));
        let start = text.chars().count();
        text.push_str(written);
        let fault = faults.get(edits.len()).copied().unwrap_or(FineFault::WrongCharacter);
        edits.extend(fix.map(|fix| Edit::new(start..text.chars().count(), fix.to_owned(), fault, 1.0)));
    }
    let pupil = Pupil { number: None, name: name.to_owned() };
    MarkedEssay {
        pupil,
        class: "初二3班".into(),
        assignment: "成长".into(),
        text,
        edits,
        ..MarkedEssay::default()
    }
}

pub fn fully_marked() -> MarkedEssay {
    let marked = "那一刻\n我[以>已]经[去>]去了学校[>。]\n[通过努力，使我进步了>通过努力，使我进步了]。";
    let faults = [
        FineFault::WrongCharacter,
        FineFault::ExtraOther,
        FineFault::MissingPunctuation,
        FineFault::UnclearSubject,
    ];
    let line = |criterion: &str, points| RubricLine { criterion: criterion.into(), points, maximum: 20.0 };
    MarkedEssay {
        pupil: Pupil { number: Some("0429".into()), name: "张梓萌".into() },
        comments: vec![Comment { start: 4, end: 15, text: "开头<很好> & 自然".into() }],
        overall_comment: "感情真挚。".into(),
        fluency: Some(FluencyGrade::Average),
        rubric: vec![line("内容", Some(17.5)), line("表达", Some(0.0)), line("发展", None)],
        deductions: vec![Deduction { name: "缺标题".into(), points: 2.0 }],
        total: Some(15.5),
        ..essay("", marked, &faults)
    }
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Edits and comments anywhere, over paragraph breaks too.
pub fn any_essay() -> impl Strategy<Value = MarkedEssay> {
    const TEXT: &str = "[我好。”a&<😀 \t\n]{0,4}";
    let parts = prop::collection::vec((TEXT, TEXT, prop::option::of(TEXT)), 0..6);
    (parts, prop::collection::vec((0..30_usize, 0..30_usize), 0..4)).prop_map(|(parts, comments)| {
        let edit = |(kept, written, fix): &(String, String, Option<String>)| {
            format!("{kept}[{written}>{}]", fix.as_ref().unwrap_or(written))
        };
        let comment = |(start, end)| Comment { start, end, text: "好".into() };
        let comments = comments.into_iter().map(comment).collect();
        MarkedEssay { comments, ..essay("李明", &parts.iter().map(edit).collect::<String>(), &[]) }
    })
}

/// As Zhupi's own readers see the file.
pub fn read_back(name: &str, bytes: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    zhupi_import::read_hand_ins(&[path], &[], &mut |_| Ok(())).unwrap().remove(0).unwrap().essay.text
}
