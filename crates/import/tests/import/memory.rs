//! Counts the memory that this program asks for, so that a test can cap it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

const CAP_MB: usize = 400;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(taken: usize, freed: usize) {
    let held = HELD.fetch_add(taken.wrapping_sub(freed), Relaxed) + taken - freed;
    if held > PEAK.load(Relaxed) {
        PEAK.store(held, Relaxed);
    }
}

// SAFETY: every call is passed on unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { System.realloc(pointer, layout, size) }
    }
}

/// The count is of the whole program, so tests with large inputs take turns.
pub struct Meter {
    _turn: MutexGuard<'static, ()>,
}

impl Meter {
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self { _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    pub fn capped<T>(&self, name: &str, read: impl FnOnce() -> T) -> T {
        let before = HELD.load(Relaxed);
        PEAK.store(before, Relaxed);
        let outcome = read();
        let megabytes = PEAK.load(Relaxed).saturating_sub(before) >> 20;
        assert!(megabytes <= CAP_MB, "{name} took {megabytes} MB");
        outcome
    }
}
