use zhupi_domain::engine::{Reply, Task};
use zhupi_domain::essay::{EssayMarks, apply_edits};
use zhupi_domain::fault::FineFault;
use zhupi_domain::fluency::FluencyGrade;
use zhupi_domain::habits::Habits;

use crate::{default_models, run};

const ESSAY: &str = "外婆的菜园\n\
    清晨的雾还没有散，外婆已经在菜园里忙开了。她弯着腰，把杂草一棵一棵地拔掉。\n\
    我问她为什么不休息，她笑着告诉我，蔬菜和孩子一样，都需要耐心的照顾。\n\
    从那以后，每当遇到困难，我就会想起外婆的话，心里便充满了力量。";

fn mark(texts: &[&str], protected: &[&str]) -> Vec<EssayMarks> {
    let owned = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    let task =
        Task::MarkEssays { texts: owned(texts), protected: owned(protected), habits: Habits::default() };
    let marks = run(default_models(), task).into_iter().map(|reply| match reply {
        Reply::Essay { marks, .. } => marks,
        other => panic!("{other:?}"),
    });
    marks.collect()
}

#[test]
fn faults_that_other_tools_shipped() {
    let long = format!("😀{}\n他说：“走吧……”我很高心。", [ESSAY; 6].join("\n"));
    let cases = [
        ("同桌张梓萌很开朗。", "同桌张梓萌很开朗。"),
        ("我爱看World Cup，跑了800米。", "我爱看World Cup，跑了800米。"),
        ("他说：“走吧……”我很高心。", "他说：“走吧……”我很高兴。"),
        ("😀他说：“走吧……”我很高心。", "😀他说：“走吧……”我很高兴。"),
        (&long, &long.replace("高心", "高兴")),
        ("我们 因该 努力。", "我们 应该 努力。"),
        ("这话振聋发聩。", "这话振聋发聩。"),
        ("我们去去图书馆看书。", "我们去图书馆看书。"),
        ("床前名月光", "床前明月光"),
        ("床前明月光，疑是地上霜。", "床前明月光，疑是地上霜。"),
        ("我以经做完做业，很高心。", "我已经做完作业，很高兴。"),
    ];
    for ((text, corrected), marks) in cases.iter().zip(mark(&cases.map(|case| case.0), &[])) {
        assert_eq!(apply_edits(text, &marks.edits), *corrected);
        assert_eq!(marks.edits.is_empty(), text == corrected, "{text}");
    }
}

#[test]
fn each_kind_of_edit_comes_with_its_type() {
    let cases = [
        ("我这里的一切都感到非常熟悉。", "我对这里的一切都感到非常熟悉。", FineFault::MissingOther),
        ("我们要努力改善学习效率。", "我们要努力提高学习效率。", FineFault::VerbObjectMismatch),
        ("不但他学习好，而且乐于助人。", "他不但学习好，而且乐于助人。", FineFault::WordOrder),
        ("我们学校大约有两千名学生左右。", "我们学校大约有两千名学生。", FineFault::ExtraOther),
        ("他读过《西游记，觉得很有意思。", "他读过《西游记，觉得很有意思。", FineFault::MissingPunctuation),
    ];
    for ((text, corrected, fine), marks) in cases.iter().zip(mark(&cases.map(|case| case.0), &[])) {
        assert_eq!(apply_edits(text, &marks.edits), *corrected);
        assert_eq!(marks.edits.iter().map(|edit| edit.fine).collect::<Vec<_>>(), [*fine], "{text}");
    }
}

#[test]
fn a_protected_word_is_never_marked() {
    let text = "今天能见到大家，我很高心。";
    assert_eq!(mark(&[text], &[])[0].edits.len(), 1);
    assert_eq!(mark(&[text], &["高心"])[0].edits, []);
}

#[test]
fn faults_lower_fluency_and_repeating_does_not_raise_it() {
    let faulty = ESSAY.replace("已经", "以经").replace("耐心的", "耐心的的").replace("困难", "困南");
    let repeated = format!("{ESSAY}\n{}", ESSAY.lines().last().unwrap());
    let scores: Vec<f32> = mark(&[ESSAY, &faulty, &repeated], &[]).iter().map(|m| m.fluency.score).collect();
    assert!(scores[1] < scores[0] && scores[2] < scores[0], "{scores:?}");
}

#[test]
fn a_plain_story_loses_nothing_for_its_register() {
    let fluency = &mark(&[ESSAY], &[])[0].fluency;
    assert!(fluency.wording >= 50.0 && fluency.grade == FluencyGrade::Average, "{fluency:?}");
}

#[test]
fn any_text_gets_ordered_edits_within_it() {
    let mut random = fastrand::Rng::with_seed(8);
    let pieces = [
        "我们", "的", "了了", "因该", "，", "。", "“", "》", " ", "\n", "😀", "ab", "7", "龘", "\u{200b}",
        "，，",
    ];
    let text = |length| (0..length).map(|_| random.choice(pieces).unwrap()).collect();
    let texts: Vec<String> = (0..40).map(text).collect();
    for (text, marks) in texts.iter().zip(mark(&texts.iter().map(String::as_str).collect::<Vec<_>>(), &[])) {
        assert!(
            marks.edits.windows(2).all(|pair| pair[0].start < pair[1].start && !pair[0].overlaps(&pair[1]))
        );
        assert!(marks.edits.iter().all(|edit| edit.start <= edit.end && edit.end <= text.chars().count()));
        assert!((0.0..=100.0).contains(&marks.fluency.score), "{text}");
    }
}
