//! `review`: one saved essay, and all that the teacher does to it.

use serde_json::json;
use zhupi_app::api::*;
use zhupi_app::{App, Translator};
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::roster::Owner;
use zhupi_domain::rubric::{AssessmentChange, Criterion, Rubric};
use zhupi_domain::submission::{Marking, Submission, Verdict};
use zhupi_domain::workspace::PhraseList;
use zhupi_domain::{Error, Result};

use super::essay::{describe_fluency, marked_text};
use super::{describe_pupil, read_text};
use crate::arguments::{GradeChoice, Review};
use crate::session::Session;
use crate::table::{figure, percent, table};

pub fn review(session: &Session, review: Review) -> Result<()> {
    let Session { app, console } = session;
    let submission = review.submission;
    let essay = app.run(GetSubmission { submission })?;
    let rubric = app.run(GetAssignment { assignment: essay.assignment })?.rubric;
    // Resolved first: a reopened edit may vanish, and a wrong number or mark must change nothing.
    let changes = assessment_changes(app, &review, &essay, &rubric)?;
    mark_up(app, &review, &essay)?;
    changes.into_iter().try_for_each(|change| app.run(Assess { submission, change }).map(drop))?;

    let pupil = RosterEntry { number: essay.summary.number, name: essay.summary.name };
    let new = (review.new_pupil && essay.whose.is_some()).then_some(Owner::NewPupil { pupil });
    if let Some(owner) = review.student.map(|student| Owner::Student { student }).or(new) {
        app.run(ChooseOwner { submission, owner })?;
    }
    if let Some(path) = &review.text {
        let lost = app.run(EditText { submission, text: read_text(path)? })?;
        if lost > 0 {
            console.warn(&console.words.with("marks-lost", json!({ "count": lost })));
        }
        app.run(MarkEssays { assignment: essay.assignment, again: false })?;
        session.finish_suggestions(app.finish_jobs())?;
    }
    if let Some(folder) = &review.save_photos {
        app.save_photos(submission, folder)?
            .iter()
            .for_each(|path| console.tell(&path.display().to_string()));
    }
    console.show(&app.run(GetSubmission { submission })?, |essay| {
        if review.corrected { essay.corrected.clone() } else { describe(essay, &rubric, &console.words) }
    });
    Ok(())
}

pub fn describe_marking(marking: &Marking, words: &Translator) -> String {
    match marking {
        Marking::Waiting => words.text("cli-waiting"),
        Marking::NotChinese => words.text("cli-not-chinese"),
        Marking::NoText => words.text("cli-no-text"),
        Marking::Marked { model } => words.with("cli-model", json!({ "model": model })),
    }
}

/// Numbers count from 1, as they are printed.
fn nth<T>(items: &[T], number: usize) -> Result<&T> {
    items.get(number.wrapping_sub(1)).ok_or(Error::NotFound)
}

fn mark_up(app: &App, review: &Review, essay: &Submission) -> Result<()> {
    let submission = review.submission;
    let edit = |number| nth(&essay.edits, number).map(|reviewed| &reviewed.edit);
    let verdicts = [
        (&review.accept, Some(Verdict::Accepted)),
        (&review.reject, Some(Verdict::Rejected)),
        (&review.reopen, None),
    ];
    let decisions =
        verdicts.into_iter().filter(|(numbers, _)| !numbers.is_empty()).map(|(numbers, verdict)| {
            let starts = numbers.iter().map(|&number| Ok(edit(number)?.start)).collect::<Result<_>>()?;
            Ok(DecideEdits { submission, starts, verdict })
        });
    let rewordings = review.reword.iter().cloned().map(|(number, replacement)| {
        let edit = edit(number)?;
        Ok(RewordEdit { submission, start: edit.start, replacement, fine: review.fine.unwrap_or(edit.fine) })
    });
    let notes = review
        .change_note
        .iter()
        .cloned()
        .map(|(number, text)| Ok(ChangeNote { submission, note: nth(&essay.notes, number)?.id, text }));
    let (decisions, rewordings, notes): (Vec<_>, Vec<_>, Vec<_>) = (
        decisions.collect::<Result<_>>()?,
        rewordings.collect::<Result<_>>()?,
        notes.collect::<Result<_>>()?,
    );

    decisions.into_iter().try_for_each(|command| app.run(command).map(drop))?;
    rewordings.into_iter().try_for_each(|command| app.run(command).map(drop))?;
    notes.into_iter().try_for_each(|command| app.run(command).map(drop))?;
    for ((span, replacement), fine) in review.mark.iter().cloned().zip(review.fine.into_iter().cycle()) {
        app.run(AddMark { submission, start: span.start, end: span.end, replacement, fine })?;
    }
    for (span, text) in review.note.iter().cloned() {
        app.run(AddNote { submission, start: span.start, end: span.end, text })?;
    }
    Ok(())
}

fn assessment_changes(
    app: &App,
    review: &Review,
    essay: &Submission,
    rubric: &Rubric,
) -> Result<Vec<AssessmentChange>> {
    let mut changes = Vec::new();
    for (name, points) in review.points.iter().cloned() {
        let named = rubric.criteria.iter().find(|criterion| criterion.name.eq_ignore_ascii_case(&name));
        let criterion =
            named.map_or_else(|| nth(&rubric.criteria, name.parse().unwrap_or_default()), Ok)?.key;
        changes.push(AssessmentChange::Points { criterion, points });
    }
    changes.extend(
        review.deduct.iter().map(|&(deduction, points)| AssessmentChange::Deduction { deduction, points }),
    );
    changes.extend(review.fluency.map(|GradeChoice(grade)| AssessmentChange::Fluency { grade }));
    if review.comment.is_some() || !review.bank.is_empty() {
        let bank = app.run(GetPhrases { list: PhraseList::Comments })?;
        let mut text = review.comment.clone().unwrap_or_else(|| essay.assessment.comment.clone());
        for &number in &review.bank {
            text = format!("{text}\n{}", nth(&bank, number)?);
        }
        changes.push(AssessmentChange::Comment { text });
    }
    let mut trial = essay.assessment.clone();
    changes.iter().try_for_each(|change| trial.change(change.clone(), rubric)).map(|()| changes)
}

fn describe(essay: &Submission, rubric: &Rubric, words: &Translator) -> String {
    let Submission { summary, assessment, score, .. } = essay;
    let characters: Vec<char> = essay.text.chars().collect();
    let edits: Vec<_> = essay.edits.iter().map(|reviewed| reviewed.edit.clone()).collect();
    let mut parts = vec![format!("── {}", describe_pupil(&summary.number, &summary.name))];
    if let Some(whose) = &essay.whose {
        let candidates: Vec<_> = whose.candidates.iter().map(|id| format!("--student {id}")).collect();
        let options = [candidates, vec!["--new-pupil".into()]].concat().join(", ");
        parts.push(format!(
            "{} {} ({options})",
            words.text("cli-whose"),
            words.variant("whose", whose.doubt)
        ));
    }
    parts.push(marked_text(&essay.text, &edits, |index, _| format!(" #{}", index + 1)) + "\n");
    parts.push(table((1..).zip(&essay.edits).map(|(number, reviewed)| {
        let edit = &reviewed.edit;
        let state = match reviewed.verdict {
            Some(Verdict::Accepted) => words.text("cli-accepted"),
            Some(Verdict::Rejected) => words.text("cli-rejected"),
            None => percent(edit.confidence),
        };
        vec![format!("#{number}"), format!("{}-{}", edit.start, edit.end), words.fault(edit.fine), state]
    })));
    parts.extend((1..).zip(&essay.notes).map(|(number, note)| {
        let passage: String = characters[note.start..note.end].iter().collect();
        words.with("cli-note", json!({ "number": number, "passage": passage, "text": note.text }))
    }));
    parts.extend(essay.photos.iter().map(|photo| words.with("cli-photo", json!(photo))));
    parts.extend(essay.fluency.iter().map(|fluency| describe_fluency(fluency, &essay.text, words)));

    let points = |criterion: &Criterion| {
        let points = format!("{} / {}", figure(assessment.points_for(criterion)), figure(criterion.maximum));
        vec![criterion.name.clone(), points]
    };
    let deductions = score.deductions.iter().filter(|deduction| deduction.points > 0.0);
    let grade =
        assessment.fluency.map_or_else(|| figure(None), |grade| words.variant("export-fluency", grade));
    let rows = (rubric.criteria.iter().map(points))
        .chain(deductions.map(|each| vec![words.variant("deduction", each.kind), figure(-each.points)]))
        .chain([
            vec![
                words.text("export-total"),
                format!("{} / {}", figure(score.total), figure(rubric.full_marks())),
            ],
            vec![words.text("export-fluency"), grade],
        ]);
    parts.push(format!("\n{}", table(rows)));
    parts.extend([assessment.comment.clone(), describe_marking(&summary.marking, words)]);
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}
