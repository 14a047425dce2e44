//! The arithmetic of Zhupi's methods. Nothing here holds a tensor or reads a file.

pub mod answers;
pub mod essay;
pub mod fluency;
pub mod learn;
pub mod question;
pub mod rewriting;
pub mod spelling;
pub mod tagging;
pub mod tracing;
pub mod tree;

use std::sync::LazyLock;

use jieba_rs::Jieba;

static JIEBA: LazyLock<Jieba> = LazyLock::new(Jieba::new);

/// Starts building the dictionary, so that it is ready by the time a backbone has loaded.
pub fn warm_dictionary() {
    std::thread::spawn(|| LazyLock::force(&JIEBA));
}

/// Shipped weights and splits depend on it. Its low bits are mixed, for remainders.
pub fn stable_hash(text: &str) -> u64 {
    let hash = zhupi_domain::arithmetic::fnv1a(text.bytes());
    hash ^ (hash >> 32)
}
