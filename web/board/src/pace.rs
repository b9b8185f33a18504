//! How long the page's pauses are, beside the usual ones.

use std::cell::Cell;

thread_local!(static PERCENT: Cell<u32> = const { Cell::new(100) });

pub fn set_pace(percent: u32) {
    PERCENT.set(percent);
}

pub fn paced(milliseconds: u32) -> u32 {
    milliseconds * PERCENT.get() / 100
}
