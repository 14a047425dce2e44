//! Commands about a whole class's essays: roster, list, rubric, phrases, faults and exports.

use std::path::PathBuf;

use serde_json::json;
use zhupi_app::api::*;
use zhupi_app::{ClassFaults, Translator};
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::submission::{Assignment, Marking, SubmissionSummary};
use zhupi_domain::workspace::{Id, PhraseList, Student};
use zhupi_domain::{Error, Result};

use super::essay::marked_text;
use super::submission::{describe_marking, review};
use super::{describe_pupil, header, read_json, read_text};
use crate::arguments::{MarkingCommand, PhrasesCommand};
use crate::session::Session;
use crate::table::{figure, percent, table};

pub fn run(session: &Session, command: MarkingCommand) -> Result<()> {
    let Session { app, console } = session;
    let words = &console.words;
    match command {
        MarkingCommand::Roster { class, import, name, number, student } => {
            roster(session, class, import, name.map(|name| RosterEntry { number, name }), student)?;
        }
        MarkingCommand::Submissions { assignment } => submissions(session, assignment)?,
        MarkingCommand::Review(arguments) => review(session, *arguments)?,
        MarkingCommand::Rubric { assignment, set, reset } => {
            let default = reset.then(|| app.run(GetDefaultRubric {}));
            if let Some(rubric) = set.map(|path| read_json(&path)).or(default) {
                app.run(SetRubric { assignment, rubric: rubric? })?;
            }
            let rubric = app.run(GetAssignment { assignment })?.rubric;
            console.show(&rubric, |rubric| serde_json::to_string_pretty(rubric).unwrap_or_default());
        }
        MarkingCommand::Words { command } => phrases(session, PhraseList::Words, command)?,
        MarkingCommand::Comments { command } => phrases(session, PhraseList::Comments, command)?,
        MarkingCommand::Faults { assignment } => {
            console.show(&app.run(GetClassFaults { assignment })?, |faults| describe_faults(faults, words));
        }
        MarkingCommand::Export { assignment, kind, out } => {
            let exported = app.run(Export { assignment, kind, folder: out })?;
            if exported.undecided > 0 {
                console.warn(&words.with("undecided-left-out", json!({ "count": exported.undecided })));
            }
            console.show(&exported, |exported| exported.path.display().to_string());
        }
    }
    Ok(())
}

pub fn submissions(Session { app, console }: &Session, assignment: Id) -> Result<()> {
    let words = &console.words;
    let work = app.run(GetAssignment { assignment })?;
    let resemblances = app.run(GetResemblances { assignment })?;
    let row = |essay: &SubmissionSummary| {
        let counts = [essay.version as usize, essay.length, essay.undecided, essay.accepted, essay.rejected];
        let like = resemblances.iter().find(|found| found.submission == essay.id);
        let remarks = [
            essay.student.is_none().then(|| words.text("cli-whose")),
            (!matches!(essay.marking, Marking::Marked { .. }))
                .then(|| describe_marking(&essay.marking, words)),
            like.map(|like| {
                words.with("cli-resembles", json!({ "id": like.other, "share": percent(like.share) }))
            }),
        ];
        let cells = [essay.id.to_string(), describe_pupil(&essay.number, &essay.name)].into_iter();
        let remarks = remarks.into_iter().flatten().collect::<Vec<_>>().join(" ");
        cells.chain(counts.map(|count| count.to_string())).chain([figure(essay.total), remarks]).collect()
    };
    let mut shown = json!(work);
    shown["resemblances"] = json!(resemblances);
    console.show(&shown, |_| {
        let Assignment { id, title, submissions, missing, .. } = &work;
        let columns = ["id", "name", "version", "characters", "undecided", "accepted", "rejected", "total"];
        let rows = table([header(words, &columns)].into_iter().chain(submissions.iter().map(row)));
        let names: Vec<_> =
            missing.iter().map(|student| describe_pupil(&student.number, &student.name)).collect();
        let missing = words.with("cli-missing", json!({ "count": names.len(), "names": names.join(", ") }));
        format!("assignment:{id}  {title}\n\n{rows}\n\n{missing}")
    });
    Ok(())
}

fn roster(
    Session { app, console }: &Session,
    class: Id,
    import: Option<PathBuf>,
    pupil: Option<RosterEntry>,
    student: Option<Id>,
) -> Result<()> {
    let students = || {
        let mut classes = app.run(GetWorkspace {})?.courses.into_iter().flat_map(|course| course.classes);
        classes.find(|known| known.id == class).map(|class| class.students).ok_or(Error::NotFound)
    };
    let from = match (import, pupil, student) {
        (Some(path), ..) if path.as_os_str() == "-" => Some(RosterSource::Text { text: read_text(&path)? }),
        (Some(path), ..) => Some(RosterSource::File { path }),
        (None, Some(mut pupil), Some(student)) => {
            let known = students()?.into_iter().find(|known| known.id == student).ok_or(Error::NotFound)?;
            pupil.number = pupil.number.or(known.number);
            app.run(SetStudent { student, pupil }).map(|()| None)?
        }
        (None, pupil, _) => pupil.map(|pupil| RosterSource::Pupil { pupil }),
    };
    let words = &console.words;
    if let Some(from) = from {
        console.tell(&words.with("roster-change", json!(app.run(ExtendRoster { class, from })?)));
    }
    let students = students()?;
    let row = |student: &Student| {
        let remark = if student.listed { String::new() } else { words.text("from-a-file") };
        vec![format!("student:{}", student.id), describe_pupil(&student.number, &student.name), remark]
    };
    console.show(&json!({ "students": students }), |_| table(students.iter().map(row)));
    Ok(())
}

fn phrases(
    Session { app, console }: &Session,
    list: PhraseList,
    command: Option<PhrasesCommand>,
) -> Result<()> {
    match command.unwrap_or(PhrasesCommand::List) {
        PhrasesCommand::List => {}
        PhrasesCommand::Add { texts } => app.run(ChangePhrases { list, add: texts, remove: Vec::new() })?,
        PhrasesCommand::Remove { texts } => {
            app.run(ChangePhrases { list, add: Vec::new(), remove: texts })?
        }
    }
    let phrases = app.run(GetPhrases { list })?;
    console.show(&json!({ "phrases": phrases }), |_| {
        table((1..).zip(&phrases).map(|(number, text)| vec![format!("{number}"), text.clone()]))
    });
    Ok(())
}

fn describe_faults(faults: &ClassFaults, words: &Translator) -> String {
    let counts = |faults: usize, pupils: usize| {
        words.with("fault-counts", json!({ "faults": faults, "pupils": pupils }))
    };
    let mut lines = vec![words.with("export-review-summary", json!(faults))];
    for group in &faults.types {
        lines.push(format!("\n{}  {}", words.fault(group.fault), counts(group.faults, group.pupils)));
        for example in &group.examples {
            let edits = std::slice::from_ref(&example.edit);
            lines.push(format!("  {}", marked_text(&example.sentence, edits, |_, _| String::new())));
        }
    }
    if !faults.wrong_characters.is_empty() {
        lines.push(format!("\n{}", words.text("export-review-wrong-characters")));
        lines.push(table(faults.wrong_characters.iter().map(|slip| {
            let change = format!("  {}→{}", slip.written, slip.right);
            vec![change, slip.context.clone(), counts(slip.faults, slip.pupils)]
        })));
    }
    lines.join("\n")
}
