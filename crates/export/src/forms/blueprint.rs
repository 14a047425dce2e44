//! 双向细目表: topics down, cognitive levels across.

use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::analysis::{AnalysisError, BlueprintRow, ExamAnalysis, FormFormat, ReportDetails};
use zhupi_domain::labels::{Class, Cognitive};

use super::{Form, marks, percent, question_list, variant};
use crate::Words;
use crate::grid::Field;
use crate::layout::TEXT_WIDTH;
use crate::pdf::lines::break_lines;
use crate::words::label;

// In points. The topics get what the other columns leave.
const FIGURE_WIDTH: f32 = 38.0;
const NUMBERS_WIDTH: f32 = 48.0;

pub fn blueprint_form(
    exam: &ExamAnalysis,
    details: &ReportDetails,
    format: FormFormat,
    words: Words,
) -> Result<Vec<u8>> {
    let blueprint = &exam.blueprint;
    if blueprint.rows.is_empty() {
        return Err(AnalysisError::NoExamQuestions.into());
    }
    let unlabelled = exam.facts.iter().any(|facts| facts.cognitive.is_none());
    let levels = Cognitive::ALL.len() + usize::from(unlabelled);
    let names = Cognitive::ALL
        .iter()
        .map(|level| variant(words, "cognitive", level))
        .chain([label(words, "form-unlabelled")]);
    let names: Vec<Field> = names.take(levels).map(Field::label).collect();
    // Word may fall back on a wider font.
    let width =
        |name: &Field| (break_lines(&name.paragraph(), TEXT_WIDTH)[0].width() * 1.1 + 8.0).max(FIGURE_WIDTH);
    let mut columns =
        [vec![NUMBERS_WIDTH], names.iter().map(width).collect(), vec![FIGURE_WIDTH; 2]].concat();
    columns.insert(0, TEXT_WIDTH - columns.iter().sum::<f32>());
    let first = if columns[0] > 2.0 * FIGURE_WIDTH { 1 } else { 2 };
    let pairs = [first, 5 - first, 2, columns.len() - 7];
    let mut form = Form::new("form-blueprint", &details.school, columns, pairs, words);
    form.exam_facts(exam, details);

    let share = |marks: f64| percent(Some(marks / blueprint.total()).filter(|share| share.is_finite()));
    let header =
        [form.header(&[("topic", 1), ("question", 1)]), names, form.header(&[("total", 1), ("share", 1)])];
    let row = |row: &BlueprintRow| {
        let topic = if row.topic.is_empty() { form.word("untagged") } else { row.topic.clone() };
        let numbers = exam.statistics.questions.iter().map(|item| item.number.clone());
        let numbers: Vec<String> =
            numbers.filter(|number| row.levels.iter().any(|(_, own)| own.contains(number))).collect();
        let cells = row.levels[..levels]
            .iter()
            .map(|(own, numbers)| if numbers.is_empty() { Field::text("") } else { marks(*own) });
        [
            vec![Field::text(topic).left(), Field::text(question_list(&numbers))],
            cells.collect(),
            vec![marks(row.total()), share(row.total())],
        ]
        .concat()
    };
    let totals = || (0..levels).map(|level| blueprint.level_total(level)).chain([blueprint.total()]);
    let foot =
        |key, cells: Vec<Field>| [vec![form.label(key).over(2)], cells, vec![Field::text("")]].concat();
    let feet = [foot("total", totals().map(marks).collect()), foot("share", totals().map(share).collect())];
    let rows = [header.concat()].into_iter().chain(blueprint.rows.iter().map(row)).chain(feet).collect();
    form.heading("marks-by-level");
    form.grid(rows);

    let suggested = exam.facts.iter().filter(|facts| facts.suggested).count();
    let caution = (suggested > 0).then(|| words("form-suggested-labels", json!({ "count": suggested })));
    form.note(
        [words("formula-blueprint", json!({}))].into_iter().chain(caution).collect::<Vec<_>>().join("\n"),
    );
    form.signed(None, format)
}
