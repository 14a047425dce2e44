//! Small files that stand for huge ones, and files past each limit. Each is refused within the memory cap.

mod documents;
mod pdf;
mod recordings;
mod sheets;
mod zips;

use std::fmt::Debug;
use std::path::Path;

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::{Error, Result};

use crate::memory::Meter;
use crate::support::with_file;

const MB: usize = 1 << 20;

impl Meter {
    #[track_caller]
    fn refuses<T: Debug>(
        &self,
        name: &str,
        bytes: impl AsRef<[u8]>,
        read: fn(&Path) -> Result<T>,
        expected: FileFault,
    ) {
        let found = with_file(name, bytes, |path| self.capped(name, || read(path).err()));
        assert!(matches!(&found, Some(Error::File { cause, .. }) if *cause == expected), "{name}: {found:?}");
    }
}

/// The first fault among the hand-ins.
fn essays(path: &Path) -> Result<Vec<zhupi_import::HandIn>> {
    crate::support::hand_ins(path, &[]).into_iter().collect()
}

/// Makes every entry of a zip state this size.
fn stating(size: usize, mut zip: Vec<u8>) -> Vec<u8> {
    for at in 0..zip.len() - 28 {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..][..4].copy_from_slice(&(size as u32).to_le_bytes());
        }
    }
    zip
}
