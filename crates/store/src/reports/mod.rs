//! What the teacher adds to the figures: thresholds, weights and her own words.

use rusqlite::{Connection, OptionalExtension, Params, params};
use serde::de::DeserializeOwned;
use zhupi_domain::Result;
use zhupi_domain::analysis::{AnalysisSettings, AttainmentPlan, ReportDetails};
use zhupi_domain::workspace::{Action, Id, Item};

use crate::Store;
use crate::columns::{Json, one};

impl Store {
    pub fn analysis_settings(&self) -> Result<AnalysisSettings> {
        self.read(|db| stored(db, "SELECT settings FROM analysis_settings", []))
            .map(Option::unwrap_or_default)
    }

    pub fn set_analysis_settings(&mut self, settings: &AnalysisSettings) -> Result<()> {
        settings.check()?;
        let sql = "INSERT INTO analysis_settings VALUES (1, ?1) ON CONFLICT DO UPDATE SET settings = ?1";
        self.edit(Action::EditReport, |db| db.execute(sql, [Json(settings)]).map(|_| (None, ())))
    }

    /// An exam that has none takes the school and the teacher from the newest that has.
    pub fn report_details(&self, exam: Id) -> Result<ReportDetails> {
        self.read(|db| {
            if let Some(own) = stored(db, "SELECT details FROM exam_reports WHERE exam = ?1", [exam])? {
                return Ok(own);
            }
            let newest = stored(db, "SELECT details FROM exam_reports ORDER BY id DESC LIMIT 1", [])?;
            Ok(ReportDetails { term: String::new(), written: None, ..newest.unwrap_or_default() })
        })
    }

    pub fn set_report_details(&mut self, exam: Id, details: &ReportDetails) -> Result<()> {
        details.check()?;
        let sql =
            "INSERT INTO exam_reports (exam, details) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET details = ?2";
        self.edit(Action::EditReport, |db| {
            db.execute(sql, params![exam, Json(details)]).map(|_| (Item::Exam(exam), ()))
        })
    }

    pub fn attainment_plan(&self, class: Id) -> Result<AttainmentPlan> {
        let sql = "SELECT plan FROM attainment_plans WHERE class = ?1";
        self.read(|db| stored(db, sql, [class])).map(Option::unwrap_or_default)
    }

    /// For the class that sat `exam`, to which undo then leads back.
    pub fn set_attainment_plan(&mut self, exam: Id, plan: &AttainmentPlan) -> Result<()> {
        plan.check()?;
        self.edit(Action::EditReport, |db| {
            let class: Id = one(db, "SELECT class FROM exams WHERE id = ?1", [exam])?;
            let sql = "INSERT INTO attainment_plans (class, plan) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET plan = ?2";
            db.execute(sql, params![class, Json(plan)]).map(|_| (Item::Exam(exam), ()))
        })
    }
}

fn stored<T: DeserializeOwned>(
    db: &Connection,
    sql: &str,
    params: impl Params,
) -> rusqlite::Result<Option<T>> {
    Ok(one::<Json<T>>(db, sql, params).optional()?.map(|json| json.0))
}
