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

/// FNV-1a. Shipped weights and splits depend on it, so it cannot be the standard library's changing hash.
pub fn stable_hash(text: &str) -> u64 {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    hash ^ (hash >> 32)
}
