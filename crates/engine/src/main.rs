//! The `zhupi-engine` program: one job in, replies out.

use std::io::{self, Write};
use std::{process, thread};

use zhupi_domain::Error;
use zhupi_domain::engine::Reply;

fn send(reply: Reply) {
    let line = serde_json::to_string(&reply).expect("replies are plain data");
    if writeln!(io::stdout(), "{line}").is_err() {
        process::exit(1);
    }
}

fn main() {
    // A GPU thread that panics would otherwise leave the job waiting for ever.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{}", zhupi_domain::panics::report(panic));
        process::exit(101);
    }));
    let line = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    thread::spawn(|| {
        io::stdin().lines().map_while(Result::ok).for_each(drop);
        process::exit(1);
    });
    let job = serde_json::from_str(&line).map_err(|error| Error::Engine { detail: error.to_string() });
    send(job.and_then(|job| zhupi_engine::run(job, &send)).map_or_else(Reply::Failed, |()| Reply::Done));
}
