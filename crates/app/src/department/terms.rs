//! One name for each term, however files and colleagues write it.

use zhupi_domain::Result;
use zhupi_import::filing::Term;

use crate::App;

pub struct TermNames(Vec<(Term, String)>);

impl TermNames {
    pub fn in_workspace(app: &App) -> Result<Self> {
        let mut names = Self(Vec::new());
        app.with_store(|store| store.terms())?.iter_mut().for_each(|name| names.respell(name));
        Ok(names)
    }

    /// A new term keeps its name, which is the workspace's from then on.
    pub fn respell(&mut self, name: &mut String) {
        let Some(term) = Term::within(name) else { return };
        match self.0.iter().find(|(known, _)| *known == term) {
            Some((_, known)) => name.clone_from(known),
            None => self.0.push((term, name.clone())),
        }
    }
}
