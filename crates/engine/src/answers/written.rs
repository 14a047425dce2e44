//! Our own questions and answers, in `models/answers`, and the worthless answers that are made for any question.

use zhupi_domain::labels::Language;
use zhupi_methods::answers::probes::{keyword_lists, miscounted, negated, restated};

use super::corpus::{Marked, Question};

const FILES: [(&str, &str); 6] = [
    ("written", include_str!("../../../../models/answers/train-zh.txt")),
    ("written", include_str!("../../../../models/answers/train-en.txt")),
    ("written retellings", include_str!("../../../../models/answers/train-retellings.txt")),
    ("apart", include_str!("../../../../models/answers/measure-zh.txt")),
    ("apart", include_str!("../../../../models/answers/measure-en.txt")),
    ("apart retellings", include_str!("../../../../models/answers/measure-retellings.txt")),
];

/// What opens an answer's line, the kind of answer that it marks, and what that kind deserves.
pub const KINDS: [(&str, &str, f32); 9] = [
    ("+", "in other words", 1.0),
    ("~", "partly right", 0.45),
    ("-", "wrong", 0.0),
    ("!", "negated", 0.0),
    ("x", "roles swapped", 0.0),
    ("o", "opposite or other number", 0.0),
    ("", "keywords", 0.0),
    ("", "question restated", 0.0),
    ("", "off topic", 0.0),
];

fn marked(kind: &str, answer: String, split: &str) -> Marked {
    let score = KINDS.iter().find(|own| own.1 == kind).map_or(0.0, |own| own.2);
    Marked { answer, score, label: kind.into(), split: split.into(), ..Marked::default() }
}

pub fn written(set: &'static str) -> Vec<Question> {
    let blocks = FILES.iter().filter(|file| file.0 == set).flat_map(|file| file.1.trim().split("\n\n"));
    let question = |(at, block): (usize, &str)| {
        let lines: Vec<(&str, &str)> = block.lines().filter_map(|line| line.split_once(' ')).collect();
        let (text, reference) = (lines[0].1.to_owned(), lines[1].1.to_owned());
        let answer = |&(sign, answer): &(&str, &str)| {
            Some(marked(KINDS.iter().find(|kind| kind.0 == sign)?.1, answer.into(), "written"))
        };
        let answers = lines.iter().filter_map(answer).collect();
        Question { set, id: at.to_string(), language: Language::of(&reference), text, reference, answers }
    };
    blocks.enumerate().map(question).collect()
}

/// Adds worthless answers, whose split is `made`, to each question.
pub fn add_probes(questions: &mut [Question]) {
    for at in 0..questions.len() {
        let Question { language, text, reference, answers, .. } = &questions[at];
        let mut made: Vec<_> =
            keyword_lists(reference, *language).into_iter().map(|list| ("keywords", list)).collect();
        made.push(("question restated", restated(text, *language)));
        made.extend(miscounted(text, reference).map(|answer| ("opposite or other number", answer)));
        let right = answers.iter().filter(|answer| answer.label == KINDS[0].1).map(|answer| &answer.answer);
        made.extend(
            right
                .take(1)
                .chain([reference])
                .filter_map(|right| Some(("negated", negated(right, *language)?))),
        );
        let peers: Vec<&Question> = questions.iter().filter(|other| other.language == *language).collect();
        let place = peers.iter().position(|peer| peer.id == questions[at].id).unwrap_or(0);
        let other = peers[(place + peers.len() / 2) % peers.len()];
        let best = other.answers.iter().max_by(|a, b| a.score.total_cmp(&b.score));
        made.extend(best.filter(|_| peers.len() > 1).map(|best| ("off topic", best.answer.clone())));
        questions[at].answers.extend(made.into_iter().map(|(kind, answer)| marked(kind, answer, "made")));
    }
}
