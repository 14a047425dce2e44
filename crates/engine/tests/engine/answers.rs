//! Marking by content, on questions that are in none of the sets under `models/answers`.

use zhupi_domain::answers::{AnswerSuggestion, Coverage, MarkedBy, QuestionToMark, RubricPoint};
use zhupi_domain::engine::{Reply, Task};

use crate::{default_models, run};

fn question(text: &str, reference: &str, answers: &[&str]) -> QuestionToMark {
    QuestionToMark {
        text: text.into(),
        references: vec![reference.into()],
        answers: answers.iter().map(|&answer| answer.into()).collect(),
        ..QuestionToMark::default()
    }
}

fn suggest(questions: Vec<QuestionToMark>) -> Vec<Vec<AnswerSuggestion>> {
    let replies = run(default_models(), Task::SuggestMarks { questions }).into_iter().enumerate();
    let own = |(place, reply)| match reply {
        Reply::Suggestions { index, suggestions } if index == place => suggestions,
        other => panic!("{other:?}"),
    };
    replies.map(own).collect()
}

/// The question, its reference, a right answer in other words, then answers that deserve little.
const TRAPS: [&[&str]; 2] = [
    &[
        "What does a solar panel do?",
        "A solar panel converts light from the sun into electricity for the house.",
        "It uses sunshine to generate electrical power for a home.",
        "Yesterday my cousin and I walked to the market and bought some apples.",
        "electricity, sun, house, panel, light, converts",
        "A solar panel does not convert light from the sun into electricity for the house.",
        "A solar panel converts electricity from the sun into light for the house.",
        "It is on the roof. It is on the roof. It is on the roof. It is on the roof.",
    ],
    &[
        "太阳能电池板有什么作用？",
        "太阳能电池板把光能转化成电能，供家里的电器使用。",
        "它利用阳光来发电，给家用电器提供电力。",
        "昨天我和表弟去市场买了一些苹果，然后一起回家。",
        "电能 电池板 电器 光能 转化 太阳能",
        "太阳能电池板不能把光能转化成电能，不能供家里的电器使用。",
        "太阳能电池板把电能转化成光能，供家里的电器使用。",
        "装在屋顶上。装在屋顶上。装在屋顶上。装在屋顶上。",
    ],
];

#[test]
fn traps_score_well_below_a_right_answer_in_other_words() {
    let questions = TRAPS.map(|lines| question(lines[0], lines[1], &[lines, &[" "]].concat()));
    for (lines, marks) in TRAPS.iter().zip(suggest(questions.into())) {
        let shares: Vec<f32> = marks.iter().map(|mark| mark.share).collect();
        assert_eq!((shares[0], shares[1], shares[lines.len()]), (0.0, 1.0, 0.0));
        assert!(shares[2] > 0.65 && shares[3..].iter().all(|share| share + 0.35 < shares[2]), "{shares:?}");
        assert_eq!(marks[5].points[0].coverage, Coverage::Contradicted);
    }
}

#[test]
fn rubric_points_are_marked_one_by_one_with_their_words() {
    let answer = "😀 It keeps the brain safe from knocks.";
    let point = |text: &str, marks| RubricPoint { text: text.into(), marks };
    let points = vec![
        point("The skeleton protects organs such as the brain", 3.0),
        point("Marrow makes blood cells", 1.0),
    ];
    let mark =
        &suggest(vec![QuestionToMark { points, ..question("What is the skeleton for?", "", &[answer]) }])[0]
            [0];
    assert_eq!(
        Vec::from_iter(mark.points.iter().map(|point| point.coverage)),
        [Coverage::Covered, Coverage::Missed]
    );
    assert!((0.5..0.85).contains(&mark.share), "{mark:?}");
    let shown = mark.points[0]
        .spans
        .iter()
        .map(|span| String::from_iter(answer.chars().take(span.end).skip(span.start)));
    assert!(shown.collect::<String>().contains("brain") && mark.points[1].spans.is_empty(), "{mark:?}");
}

#[test]
fn a_deduction_costs_only_the_answers_that_make_its_mistake() {
    let (right, mistake) =
        ("The tilt of the axis causes the seasons.", "The earth is nearer the sun in summer.");
    let point = |text: &str, marks| RubricPoint { text: text.into(), marks };
    let asked = |points| QuestionToMark {
        points,
        full_marks: Some(4.0),
        ..question("Why are there seasons?", right, &[right, mistake, ""])
    };
    let marks = suggest(vec![
        asked(vec![point("The axis is tilted", 4.0), point(mistake, -1.0)]),
        asked(vec![point(mistake, -3.0)]),
    ]);
    let shares = Vec::from_iter(marks.iter().flatten().map(|mark| mark.share));
    assert_eq!(shares, [1.0, 0.0, 0.0, 1.0, 0.25, 0.0]);
}

#[test]
fn a_group_never_joins_a_negation_or_another_number_and_a_score_stands_alone() {
    let answers = [
        "Spiders have 8 legs.",
        "the spider has eight legs",
        "Spiders don't have 8 legs.",
        "Spiders have 6 legs.",
        "SPIDERS HAVE EIGHT LEGS!",
    ];
    let asked = |answers: &[&str]| {
        question("Why is a spider no insect?", "A spider has eight legs, but insects have six.", answers)
    };
    let marks = suggest(vec![asked(&answers)]).remove(0);
    assert_eq!([0, 2, 3, 4].map(|at| marks[at].group), [0, 2, 3, 0]);
    let alone = &suggest(vec![asked(&answers[3..4])])[0][0];
    assert!((alone.share - marks[3].share).abs() < 0.03, "{alone:?}");
}

#[test]
fn a_retelling_earns_more_the_more_it_keeps() {
    let story = "A sailor was washed up on an island after a storm. He built a hut from branches and lived on fish. \
        One night his hut caught fire and he wept. In the morning a ship arrived, because the crew had seen the smoke.";
    let whole = "After bad weather a seaman ended up on an island, where he made a shelter and ate fish. It burned down \
        one evening and he cried, but next day a boat came since its sailors noticed the smoke.";
    let start = "After bad weather a seaman ended up on an island.";
    let answers =
        [whole, start, &start.repeat(6), "sailor island storm hut branches fish fire ship crew smoke"];
    let marks = suggest(vec![question("Retell the story.", story, &answers)]).remove(0);
    let [whole, start, repeated, keywords] = [0, 1, 2, 3].map(|at| marks[at].share);
    assert_eq!(marks[0].marked_by, MarkedBy::Retelling);
    assert!(whole > 0.6 && [start, repeated, keywords].iter().all(|share| share + 0.3 < whole), "{marks:?}");
}

#[test]
fn the_dictionary_knows_other_names_for_a_term() {
    let marks =
        suggest(vec![question("Which gas do plants absorb?", "carbon dioxide", &["CO2", "carbon monoxide"])])
            .remove(0);
    assert_eq!((marks[0].share, marks[1].share, marks[0].marked_by), (1.0, 0.0, MarkedBy::Meaning));
}
