//! What the views have read or worked out, kept for as long as what it came from stays the same.

use std::sync::{Arc, Mutex};

use zhupi_domain::Result;

use crate::{department, lock, mastery};

#[derive(Default)]
pub struct Memory {
    pub papers: department::PaperMemory,
    pub classes: mastery::ClassMemory,
}

/// The latest value, with a key that stands for everything that went into it.
pub struct Remembered<K, V>(Mutex<Option<(K, Arc<V>)>>);

impl<K, V> Default for Remembered<K, V> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<K: PartialEq, V> Remembered<K, V> {
    /// A second caller waits for the first one's value. So `make` must not wait for the store: it is either
    /// held already, or not needed.
    pub fn get(&self, key: K, make: impl FnOnce() -> Result<V>) -> Result<Arc<V>> {
        let mut latest = lock(&self.0);
        let kept = latest.take().filter(|(known, _)| *known == key);
        let value = kept.map_or_else(|| make().map(Arc::new), |(_, value)| Ok(value))?;
        *latest = Some((key, value.clone()));
        Ok(value)
    }
}
