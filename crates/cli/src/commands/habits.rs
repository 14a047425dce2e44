//! `train essay` on the workspace: learning from the teacher's own verdicts and grades.

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::{ForgetHabits, GetHabits, HabitsView, LearnHabits};
use zhupi_domain::Result;
use zhupi_domain::habits::Leaning;

use super::header;
use crate::arguments::HabitsChoice;
use crate::session::Session;
use crate::table::table;

const SHOWN_CHANGES: usize = 20;

pub fn habits(Session { app, console }: &Session, choice: &HabitsChoice) -> Result<()> {
    let view = match choice {
        HabitsChoice { forget: true, .. } => app.run(ForgetHabits {}),
        HabitsChoice { show: true, .. } => app.run(GetHabits {}),
        _ => app.run(LearnHabits {}),
    }?;
    console.show(&view, |view| describe(view, &console.words));
    Ok(())
}

fn describe(view: &HabitsView, words: &Translator) -> String {
    let Some(learned) = &view.learned else { return words.text("habits-none") };
    let row = |name: String, Leaning { shift, accepted, rejected }| {
        vec![name, accepted.to_string(), rejected.to_string(), format!("{shift:+.2}")]
    };
    let types = learned.types.iter().map(|each| row(words.fault(each.fine), each.leaning));
    let changes = learned.changes.iter().take(SHOWN_CHANGES);
    let changes = changes.map(|each| row(format!("{}→{}", each.written, each.replacement), each.leaning));
    let columns = header(words, &["name", "accepted", "rejected", "shift"]);
    let mut parts = vec![
        words.with("habits-learned", json!(learned)),
        table([columns].into_iter().chain(types).chain(changes)),
    ];
    parts.extend(learned.cuts.map(|[average, excellent]| {
        let [shipped_average, shipped_excellent] = view.shipped_cuts;
        let cuts = json!({
            "average": average,
            "excellent": excellent,
            "shippedAverage": shipped_average,
            "shippedExcellent": shipped_excellent,
        });
        words.with("habits-cuts", cuts)
    }));
    parts.join("\n\n")
}
