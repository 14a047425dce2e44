//! `zhupi`: the command line, thin over `zhupi-app`. `docs/cli.md` describes it.

mod arguments;
mod commands;
mod console;
mod session;
mod table;

use std::process::ExitCode;

use clap::Parser;
use zhupi_app::{Config, Translator};
use zhupi_domain::labels::Language;

use crate::arguments::Arguments;
use crate::console::Console;
use crate::session::Session;

fn main() -> ExitCode {
    // A panic's message may quote a pupil.
    std::panic::set_hook(Box::new(|panic| eprintln!("{}", zhupi_domain::panics::report(panic))));
    let Arguments { json, lang, device, command } = Arguments::parse();
    let session = match Config::from_environment() {
        Ok(config) => Session::new(Config { language: lang, device, ..config }, json),
        Err(error) => {
            Console::new(Translator::new(lang.unwrap_or(Language::En)), json).fail(&error);
            return ExitCode::FAILURE;
        }
    };
    if let Err(error) = commands::run(&session, command).and_then(|()| session.back_up_if_due()) {
        session.console.fail(&error);
    }
    session.app.shut_down();
    session.console.finish()
}
