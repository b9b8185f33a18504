//! Following runs of the opponent's discs with shifts, for all squares at once.

use crate::rules::{Board, board::INNER_COLUMNS};

/// The squares just past each run of `others` that starts beside a disc of the mover.
#[inline(always)]
pub fn run_ends(mover: u64, others: u64, step: impl Fn(u64) -> u64) -> u64 {
    let pairs = others & step(others);
    let mut run = others & step(mover);
    run |= others & step(run);
    run |= pairs & step(step(run));
    run |= pairs & step(step(run));
    step(run)
}

/// [`run_ends`] both ways along the rows, mixed with some occupied squares.
#[inline(always)]
pub fn row_run_ends(board: Board) -> u64 {
    let inner = board.other & INNER_COLUMNS;
    // Toward higher bits, the carry of an addition walks the run.
    (inner + (inner & board.mover << 1)) | run_ends(board.mover, inner, |bits| bits >> 1)
}
