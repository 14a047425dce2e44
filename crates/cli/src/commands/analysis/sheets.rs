//! `sheet` and `items`, which store nothing.

use std::path::Path;

use serde_json::{Value, json};
use zhupi_app::api::GetAnalysisSettings;
use zhupi_app::{Translator, sheets};
use zhupi_domain::Result;
use zhupi_domain::exam::{ExamError, rounded};
use zhupi_domain::score_sheet::{ScoreSheet, SheetCorrections, SheetStudent, SheetWarning};

use super::figures;
use crate::arguments::analysis::SheetReading;
use crate::console::Console;
use crate::session::Session;
use crate::table::{figure, opening, table};

pub fn sheet(Session { console, .. }: &Session, file: &Path, reading: SheetReading) -> Result<()> {
    let (sheet, words) = (read(console, file, reading)?, &console.words);
    let mut value = json!(sheet);
    for (student, value) in sheet.students.iter().zip(value["students"].as_array_mut().into_iter().flatten())
    {
        if student.absent {
            value["marks"] = Value::Null;
        }
    }
    for (warning, value) in sheet.warnings.iter().zip(value["warnings"].as_array_mut().into_iter().flatten())
    {
        value["message"] = words.variant("sheet-warning", warning).into();
    }
    console.show(&value, |_| describe(&sheet, words));
    Ok(())
}

pub fn items(Session { app, console }: &Session, file: &Path, reading: SheetReading) -> Result<()> {
    let settings = app.run(GetAnalysisSettings {})?;
    let statistics = sheets::statistics(file, read(console, file, reading)?, &settings)?;
    figures::warn(&statistics, console);
    console.show(&statistics, |statistics| {
        let formulas = sheets::formulas(&settings, &|key, arguments| console.words.with(key, arguments));
        [figures::describe(statistics, &console.words), formulas.join("\n")].join("\n\n")
    });
    Ok(())
}

pub fn corrections(reading: &SheetReading) -> Result<SheetCorrections> {
    let listed =
        reading.questions.as_deref().map(sheets::read_question_list).transpose()?.unwrap_or_default();
    let maxima = listed.iter().filter_map(|it| Some((it.number.clone(), it.max?)));
    Ok(SheetCorrections {
        worksheet: reading.worksheet.clone(),
        header_row: reading.header_row,
        columns: reading.column.clone(),
        skipped_rows: reading.skip_row.clone(),
        maxima: maxima.chain(reading.max.iter().cloned()).collect(),
        keys: listed.iter().filter_map(|it| Some((it.number.clone(), it.key.clone()?))).collect(),
        dash_is_unmarked: reading.dash_is_unmarked,
    })
}

fn read(console: &Console, file: &Path, reading: SheetReading) -> Result<ScoreSheet> {
    let sheet = sheets::read_score_sheet(file, &corrections(&reading)?)?;
    if let Some((question, _)) =
        reading.max.into_iter().find(|(number, _)| sheet.questions.iter().all(|it| it.number != *number))
    {
        return Err(ExamError::NoSuchQuestion { question }.into());
    }
    let describe = |warning: &SheetWarning| {
        format!("{}: {}", file.display(), console.words.variant("sheet-warning", warning))
    };
    sheet.warnings.iter().for_each(|warning| console.warn(&describe(warning)));
    Ok(sheet)
}

fn describe(sheet: &ScoreSheet, words: &Translator) -> String {
    let columns = sheet.columns.iter().map(|column| {
        let role = [words.variant("column-role", column.role), column.question.clone().unwrap_or_default()];
        vec![column.letters.clone(), opening(&column.header), role.join(" ")]
    });
    let row = |id: String, name: String, cells: Vec<String>| [vec![id, name], cells].concat();
    let numbers = sheet.questions.iter().map(|it| it.number.clone()).chain([words.text("export-total")]);
    let header = row(words.text("export-number"), words.text("export-name"), numbers.collect());
    let maxima = row(
        String::new(),
        words.text("form-full-marks"),
        sheet.questions.iter().map(|it| figure(it.max)).collect(),
    );
    let student = |it: &SheetStudent| {
        let cell = |(mark, answer): (&Option<f64>, &Option<String>)| match (mark, answer) {
            (None, Some(answer)) => opening(answer).trim_end().to_owned(),
            _ => figure(*mark),
        };
        let cells = match it.absent {
            true => vec![it.absence_reason.clone().unwrap_or_else(|| words.text("gradebook-absent"))],
            false => {
                it.marks.iter().zip(&it.answers).map(cell).chain([figure(it.total().map(rounded))]).collect()
            }
        };
        row(it.id.clone().unwrap_or_default(), it.name.clone(), cells)
    };
    [table(columns), table([header, maxima].into_iter().chain(sheet.students.iter().map(student)))]
        .join("\n\n")
}
