//! A first written analysis. It states only what the figures show; the causes are the teacher's to add.

use serde_json::{Value, json};
use zhupi_domain::analysis::{
    Attainment, DifficultyGrade, DiscriminationGrade, ExamAnalysis, GroupRate, ItemStatistics,
};

use super::{coefficient, marks, percent, question_list, variant};
use crate::Words;
use crate::words::label;

/// The usual floor for a classroom test.
const SOUND_ALPHA: f64 = 0.7;
const NAMED_GROUPS: usize = 3;

/// Empty while nobody has a total.
pub fn draft_analysis(exam: &ExamAnalysis, words: Words) -> String {
    let (statistics, settings) = (&exam.statistics, &exam.settings);
    let Some(totals) = &statistics.totals else { return String::new() };
    let say = |key: &str, facts: Value| Some(words(&format!("draft-{key}"), facts));
    let about = |key, test: &dyn Fn(&ItemStatistics) -> bool| {
        let numbers: Vec<String> =
            statistics.questions.iter().filter(|it| test(it)).map(|it| it.number.clone()).collect();
        say(key, json!({ "questions": question_list(&numbers), "count": numbers.len() }))
            .filter(|_| !numbers.is_empty())
    };
    let fullest = totals.bands.iter().max_by_key(|band| band.count);
    let fullest = fullest.filter(|band| totals.bands.iter().filter(|it| it.count == band.count).count() == 1);
    let results = [
        say(
            "results",
            json!({
                "expected": statistics.expected,
                "present": statistics.present,
                "max": marks(totals.max).text,
                "mean": marks(totals.mean).text,
                "highest": marks(totals.highest).text,
                "lowest": marks(totals.lowest).text,
                "pass": percent(totals.pass_rate).text,
            }),
        ),
        say("counted", json!({ "count": statistics.counted }))
            .filter(|_| statistics.counted < statistics.present),
        fullest.and_then(|band| {
            say(
                "band",
                json!({ "band": band.label(), "count": band.count, "share": percent(band.share).text }),
            )
        }),
    ];
    let grade = variant(words, "difficulty", totals.difficulty_grade).to_lowercase();
    let poor = |it: &ItemStatistics| {
        matches!(it.discrimination_grade, Some(DiscriminationGrade::Revise | DiscriminationGrade::Discard))
    };
    let mut quality = vec![
        say("difficulty", json!({ "difficulty": coefficient(totals.difficulty).text, "grade": grade })),
        statistics.alpha.and_then(|alpha| {
            say(
                if alpha >= SOUND_ALPHA { "reliable" } else { "unreliable" },
                json!({ "alpha": coefficient(alpha).text }),
            )
        }),
        about("hard", &|it| it.difficulty_grade == Some(DifficultyGrade::Hard)),
        about("poor", &poor),
    ];
    quality.extend(
        statistics
            .questions
            .iter()
            .map(|it| say("key", json!({ "question": it.number, "option": it.likelier_key.as_ref()? }))),
    );

    let groups = [&exam.topics, &exam.objectives, &exam.sections].into_iter().find(|groups| groups.len() > 1);
    let mut groups: Vec<&GroupRate> =
        groups.into_iter().flatten().filter(|it| it.rate.is_some() && !it.name.is_empty()).collect();
    groups.sort_by(|a, b| a.rate.unwrap_or_default().total_cmp(&b.rate.unwrap_or_default()));
    let (weak, sound) = groups.split_at(groups.partition_point(|it| it.rate < Some(settings.pass)));
    let listed = |key, groups: Vec<&&GroupRate>| {
        let named = groups.iter().take(NAMED_GROUPS).map(|it| rated(&it.name, percent(it.rate).text, words));
        say(key, json!({ "list": named.collect::<Vec<_>>().join(&label(words, "draft-comma")) }))
            .filter(|_| !groups.is_empty())
    };
    let learning = [listed("strong", sound.iter().rev().collect()), listed("weak", weak.iter().collect())];
    paragraphs([&results, &quality, &learning], words)
}

pub fn draft_attainment(attainment: &Attainment, words: Words) -> String {
    let Some(course) = attainment.course else { return String::new() };
    let listed = |key: &str, attained: bool| {
        let objectives =
            attainment.objectives.iter().filter(|it| it.value.is_some() && it.attained == attained);
        let named: Vec<String> =
            objectives.map(|it| rated(&it.name, coefficient(it.value).text, words)).collect();
        (!named.is_empty()).then(|| words(key, json!({ "list": named.join(&label(words, "draft-comma")) })))
    };
    let weakest = attainment.objectives.iter().find(|it| it.value == Some(course)).map(|it| &it.name);
    let facts =
        json!({ "value": coefficient(course).text, "threshold": attainment.threshold, "weakest": weakest });
    let verdict =
        words(if attainment.attained { "draft-course-attained" } else { "draft-course-short" }, facts);
    paragraphs([&[Some(verdict)], &[listed("draft-attained", true), listed("draft-short", false)]], words)
}

fn rated(name: &str, rate: String, words: Words) -> String {
    words("draft-rated", json!({ "name": name, "rate": rate }))
}

fn paragraphs<const N: usize>(paragraphs: [&[Option<String>]; N], words: Words) -> String {
    let gap = label(words, "draft-gap");
    let joined =
        paragraphs.map(|sentences| sentences.iter().flatten().cloned().collect::<Vec<_>>().join(&gap));
    joined.into_iter().filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n")
}
