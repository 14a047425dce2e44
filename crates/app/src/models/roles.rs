//! Which model fills each role.

use std::fs;

use zhupi_domain::Result;
use zhupi_domain::engine::{Backbone, Models};

use super::Model;
use crate::App;
use crate::api::{Event, JobId, JobKind, Role};
use crate::heads::Heads;

impl App {
    /// The models that the shipped weights fit. Fails unless those of the `needed` roles are sound.
    pub(crate) fn models(&self, needed: &[Role]) -> Result<Models> {
        self.models_for(&self.shipped_heads(), needed)
    }

    pub(crate) fn models_for(&self, heads: &Heads, needed: &[Role]) -> Result<Models> {
        let mut faults = Vec::new();
        let mut backbone = |model: &Model| {
            if needed.contains(&model.role)
                && let Err(fault) = self.require(model)
            {
                self.ask_for(model);
                faults.push(fault);
            }
            Backbone { id: model.id.clone(), folder: self.folder_of(model) }
        };
        let models = Models {
            chinese: backbone(self.model_in(Role::Chinese, heads)?),
            english: backbone(self.model_in(Role::English, heads)?),
            entailment: backbone(self.model_in(Role::Entailment, heads)?),
            speech: backbone(self.model_in(Role::Speech, heads)?),
            bart: self.rewriter()?.as_ref().map(backbone),
            heads: heads.folder.clone(),
        };
        faults.into_iter().next().map_or(Ok(models), Err)
    }

    /// Not for the rewriter, which is no model of the catalogue.
    pub(super) fn model_in(&self, role: Role, heads: &Heads) -> Result<&Model> {
        let picked = match role {
            Role::Chinese => Some(heads.backbone.clone()),
            Role::Speech => self.settings()?.speech,
            Role::English | Role::Entailment | Role::Rewriter => None,
        };
        let catalogue = &self.config.catalogue;
        picked.map_or_else(|| Ok(catalogue.default_for(role)), |id| catalogue.find(&id))
    }

    /// The choice takes effect once the model is here. Transcripts that exist stay as they are.
    pub(crate) fn use_speech_model(&self, model: Model) -> JobId {
        self.start_job(JobKind::InstallModels, None, move |job| {
            job.app.download(&[&model], job)?;
            job.app.change_settings(|settings| settings.speech = Some(model.id))?;
            job.app.resume().map(drop)
        })
    }

    /// A model's folder is the record that work needs it. If it cannot be made, the download will say why.
    fn ask_for(&self, model: &Model) {
        let folder = self.folder_of(model);
        if !model.is_in_default_set() && !folder.exists() && fs::create_dir_all(folder).is_ok() {
            self.emit(Event::Setup);
        }
    }
}
