//! The commands on the models folder.

use std::path::PathBuf;

use super::{JobId, ModelView, PackStarted};
use crate::App;

commands! {
    get_models: GetModels {} -> Vec<ModelView>;
    /// Downloads what is absent or damaged of the models; an empty list means the default set.
    download_models: DownloadModels { models: Vec<String> } -> JobId;
    /// Copies every known model from a pack, or from in or below a folder.
    import_models: ImportModels { path: PathBuf } -> JobId;
    /// Writes a pack to a file, or into a folder. Absent models are downloaded first; an empty list means
    /// those that are here.
    export_models: ExportModels { to: PathBuf, models: Vec<String> } -> PackStarted;
    /// Hashes every file. The job's failures are the damaged models, unless `repair` downloads them again.
    check_models: CheckModels { repair: bool } -> JobId;
    remove_model: RemoveModel { model: String } -> ();
    /// Labels Chinese questions with this backbone, or transcribes with this speech model.
    /// The job downloads it and fits its heads where needed.
    use_backbone: UseBackbone { model: String } -> JobId;
    /// Rewrites sentences with a Chinese BART, given by its folder or its name on the hub.
    /// `null` goes back to the shipped rewriter.
    use_rewriter: UseRewriter { source: Option<String> } -> JobId;
}
