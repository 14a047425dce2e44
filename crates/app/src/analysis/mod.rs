//! An exam's figures, its class's course objectives, and the forms that report them.

mod charts;
mod gathering;

use std::path::PathBuf;

use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::analysis::{AnalysisSettings, AttainmentPlan, FormFormat, FormKind, ReportDetails};
use zhupi_domain::workspace::Id;
use zhupi_export::{Words, forms};

use crate::App;
use crate::api::{AnalysisView, AttainmentView};
use crate::exports::fresh;

impl App {
    pub(crate) fn get_analysis(&self, exam: Id) -> Result<AnalysisView> {
        let (analysis, details) =
            self.with_store(|store| Ok((gathering::analysis(store, exam)?, store.report_details(exam)?)))?;
        let translator = self.translator();
        let words: Words = &|key, arguments| translator.with(key, arguments);
        Ok(AnalysisView {
            unmarked: analysis.statistics.unmarked(),
            details,
            draft: forms::draft_analysis(&analysis, words),
            formulas: forms::formulas(&analysis.settings, words),
            charts: charts::of_exam(&analysis, &translator),
            analysis,
        })
    }

    pub(crate) fn set_report_details(&self, exam: Id, details: ReportDetails) -> Result<()> {
        self.change(|store| store.set_report_details(exam, &details))
    }

    /// Makes no workspace where there is none.
    pub(crate) fn get_analysis_settings(&self) -> Result<AnalysisSettings> {
        if self.has_workspace() {
            self.with_store(|store| store.analysis_settings())
        } else {
            Ok(AnalysisSettings::default())
        }
    }

    pub(crate) fn set_analysis_settings(&self, settings: Option<AnalysisSettings>) -> Result<()> {
        self.change(|store| store.set_analysis_settings(&settings.unwrap_or_default()))
    }

    pub(crate) fn get_attainment(&self, exam: Id) -> Result<AttainmentView> {
        let (attainment, plan) = self.with_store(|store| gathering::attainment(store, exam))?;
        let translator = self.translator();
        Ok(AttainmentView {
            unmarked: attainment.unmarked(),
            draft: forms::draft_attainment(&attainment, &|key, arguments| translator.with(key, arguments)),
            chart: charts::of_attainment(&attainment, &translator),
            attainment,
            plan,
        })
    }

    pub(crate) fn set_attainment_plan(&self, exam: Id, plan: AttainmentPlan) -> Result<()> {
        self.change(|store| store.set_attainment_plan(exam, &plan))
    }

    pub(crate) fn export_form(
        &self,
        exam: Id,
        form: FormKind,
        format: FormFormat,
        folder: PathBuf,
    ) -> Result<PathBuf> {
        let AnalysisView { analysis, details, .. } = self.get_analysis(exam)?;
        let translator = self.translator();
        let words: Words = &|key, arguments| translator.with(key, arguments);
        let (title, bytes) = match form {
            FormKind::Blueprint => {
                (&analysis.title, forms::blueprint_form(&analysis, &details, format, words)?)
            }
            FormKind::Analysis => {
                (&analysis.title, forms::analysis_form(&analysis, &details, format, words)?)
            }
            FormKind::Attainment => {
                let AttainmentView { attainment, plan, .. } = self.get_attainment(exam)?;
                (
                    &analysis.course,
                    forms::attainment_form((&attainment, &plan), (&analysis, &details), format, words)?,
                )
            }
        };
        let facts =
            json!({ "class": analysis.class_name, "title": title, "form": translator.variant("form", form) });
        fresh::file(&folder, &translator.with("form-stem", facts), format.extension(), &bytes)
    }
}
