use proptest::prelude::*;
use serde_json::Value;
use zhupi_domain::essay::apply_edits;
use zhupi_domain::fault::FineFault::{self, *};
use zhupi_domain::labels::Class;
use zhupi_export::{ClassFaults, class_faults, class_faults_docx, class_faults_pdf, fault_key};

use crate::support::{CHINESE, ENGLISH, any_essay, essay, read_back, seeded, words};

fn class() -> ClassFaults {
    let essays = [
        essay("张梓萌", "天亮了。我[以>已]经做完[做>作]业！他说：“走吧。”\n[做业>作业]很多。", &[]),
        essay("李明", "他说：“好。”王芳和梓萌[以>已]经走了。[张梓荫>张梓萌]也走了。", &[]),
        essay("孙悦", "[通过努力，使我>通过努力，使我]进步了[>。]", &[UnclearSubject, MissingPunctuation]),
    ];
    class_faults(&essays, &["王芳".to_owned()])
}

#[test]
fn faults_are_counted_by_type_and_by_character() {
    let faults = class();
    let types: Vec<_> = faults.types.iter().map(|group| (group.fault, group.faults, group.pupils)).collect();
    assert_eq!(types, [(WrongCharacter, 5, 2), (MissingPunctuation, 1, 1), (UnclearSubject, 1, 1)]);
    let characters = faults.wrong_characters.iter();
    let characters: Vec<_> =
        characters.map(|found| (&*found.written, &*found.right, found.faults, found.pupils)).collect();
    assert_eq!(characters, [("以", "已", 2, 2), ("做", "作", 2, 1)]);
}

#[test]
fn an_example_is_one_sentence_with_one_fault() {
    let faults = class();
    let example = |group: usize| {
        let example = &faults.types[group].examples[0];
        (example.sentence.as_str(), example.corrected.as_deref())
    };
    assert_eq!(example(0), ("我以经做完作业！", Some("我已经做完作业！")));
    assert_eq!(example(1), ("通过努力，使我进步了", Some("通过努力，使我进步了。")));
    assert_eq!(example(2), ("通过努力，使我进步了。", None));
}

#[test]
fn no_pupil_is_named() {
    let essays = [essay("张梓萌", "他说：“好。”王芳和梓萌[以>已]经走了。[王方>王芳]也走了。", &[])];
    let faults = class_faults(&essays, &["王芳".to_owned()]);
    let sentences: Vec<_> = faults.types[0].examples.iter().map(|example| &example.sentence).collect();
    assert_eq!(sentences, ["××和××以经走了。"]);
    assert_eq!(faults.wrong_characters.len(), 1);
}

#[test]
fn the_handout_reads_the_same_in_word_and_pdf() {
    for (source, name) in [(CHINESE, "错别字"), (ENGLISH, "Wrongcharacter")] {
        let words = words(source);
        let docx = read_back("a.docx", &class_faults_docx(&class(), "3班", "成长", &words).unwrap());
        let pdf = read_back("a.pdf", &class_faults_pdf(&class(), "3班", "成长", &words).unwrap());
        for text in [docx, pdf].map(|text| text.replace(char::is_whitespace, "")) {
            assert!(text.contains(&format!("{name}25")) && text.contains("我已经做完作业！"), "{text}");
        }
        assert!(class_faults_pdf(&class_faults(&[], &[]), "", "", &words).is_ok());
    }
}

#[test]
fn both_languages_name_every_fault_and_have_the_same_keys() {
    let keys = |source: &'static str| -> Vec<_> {
        source.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect()
    };
    assert_eq!(keys(CHINESE), keys(ENGLISH));
    assert_eq!(fault_key(VerbObjectMismatch), "fault-verb-object-mismatch");
    assert!(FineFault::ALL.iter().all(|&fault| !words(ENGLISH)(&fault_key(fault), Value::Null).is_empty()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn an_examples_edit_turns_its_sentence_into_its_fix(essay in any_essay()) {
        let faults = class_faults(std::slice::from_ref(&essay), &[]);
        prop_assert_eq!(faults.faults, essay.edits.len());
        for example in faults.types.iter().flat_map(|group| &group.examples) {
            let fixed = apply_edits(&example.sentence, [&example.edit]);
            prop_assert_eq!(&fixed, example.corrected.as_ref().unwrap_or(&example.sentence));
        }
    }
}
