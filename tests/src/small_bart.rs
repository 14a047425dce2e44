use std::process::Command;

use crate::{Home, program};

impl Home {
    /// With no model but the BART checkpoint that `scripts/make_bart_reference.py` taught a few sentences.
    pub fn with_small_bart() -> Self {
        let home = Self::new();
        let mut choose = Command::new(program("zhupi"));
        choose.args(["models", "rewriter", "../crates/engine/tests/fixtures/bart-chinese"]);
        let output = choose.envs(home.environment()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        home
    }
}
