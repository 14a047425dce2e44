//! The commands on an exam's figures, its class's course objectives, and the three forms.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;
use zhupi_domain::analysis::{
    AnalysisSettings, Attainment, AttainmentPlan, ExamAnalysis, FormFormat, FormKind, ReportDetails,
};
use zhupi_domain::workspace::Id;
use zhupi_export::chart::Chart;

use crate::App;

commands! {
    get_analysis: GetAnalysis { exam: Id } -> AnalysisView;
    set_report_details: SetReportDetails { exam: Id, details: ReportDetails } -> ();
    get_analysis_settings: GetAnalysisSettings {} -> AnalysisSettings;
    /// They hold for every exam. `null` brings back the defaults.
    set_analysis_settings: SetAnalysisSettings { settings: Option<AnalysisSettings> } -> ();
    /// Of the class that sat the exam, over all of its exams and coursework.
    get_attainment: GetAttainment { exam: Id } -> AttainmentView;
    set_attainment_plan: SetAttainmentPlan { exam: Id, plan: AttainmentPlan } -> ();
    /// Writes the form into `folder`, under a name that is not taken.
    export_form: ExportForm { exam: Id, form: FormKind, format: FormFormat, folder: PathBuf } -> PathBuf;
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AnalysisView {
    pub analysis: ExamAnalysis,
    /// Marks that are still to be given.
    pub unmarked: usize,
    pub details: ReportDetails,
    /// What the form prints until she has written her own.
    pub draft: String,
    pub formulas: Vec<String>,
    pub charts: AnalysisCharts,
}

/// Each is `null` while it would be empty.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AnalysisCharts {
    pub distribution: Option<Chart>,
    /// A row for each kind of knowledge, a column for each cognitive level.
    pub bloom: Option<Chart>,
    pub topics: Option<Chart>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AttainmentView {
    pub attainment: Attainment,
    pub plan: AttainmentPlan,
    /// Marks that are still to be given in what counts.
    pub unmarked: usize,
    pub draft: String,
    pub chart: Option<Chart>,
}
