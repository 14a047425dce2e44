//! Everything that the window and the command line can ask for.
//!
//! Each command is listed once, in its subject's file. The list makes a struct for [`App::run`], a case
//! for [`App::handle`], and an entry of `Commands` in `ui/src/bindings.ts`. A command without a handler
//! does not compile. On the wire a request is `{"command": "get_paper", "args": {"paper": 3}}`.
//!
//! No command waits for a model or the network: those return a [`JobId`], or start a job beside
//! their reply, and report through [`Event`]s.

#[macro_use]
mod list;

mod analysis;
mod department;
mod events;
mod exams;
mod marking;
mod mastery;
mod models;
mod rewriting;
mod safety;
mod setup;
#[cfg(test)]
mod typescript;
mod work;
mod workspace;

pub use analysis::*;
pub use department::*;
pub use events::*;
pub use exams::*;
pub use list::{Command, Request};
pub use marking::*;
pub use mastery::*;
pub use models::*;
pub use rewriting::*;
pub use safety::*;
pub use setup::*;
pub use work::*;
pub use workspace::*;
use zhupi_domain::{Error, Result};

use crate::App;

impl App {
    /// Runs a command that arrived as JSON, and replies in JSON. It may read files, so call it off the window's thread.
    pub fn handle(&self, request: &Request) -> Result<String> {
        let lists = [
            workspace::handle,
            models::handle,
            exams::handle,
            analysis::handle,
            mastery::handle,
            department::handle,
            rewriting::handle,
            safety::handle,
        ];
        let reply = lists.iter().find_map(|list| list(self, request));
        reply.unwrap_or_else(|| Err(Error::Internal { detail: format!("no command {}", request.command) }))
    }
}

#[cfg(test)]
fn describe_commands(bindings: &mut typescript::Bindings) {
    for list in [
        workspace::describe,
        models::describe,
        exams::describe,
        analysis::describe,
        mastery::describe,
        department::describe,
        rewriting::describe,
        safety::describe,
    ] {
        list(bindings);
    }
}
