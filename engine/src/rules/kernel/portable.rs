//! The kernel for any processor.

use super::{
    Kernel,
    lines::RAYS,
    runs::{row_run_ends, run_ends},
};
use crate::rules::{Board, Square, board::INNER_COLUMNS};

/// Plain 64-bit arithmetic.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let inner = board.other & INNER_COLUMNS;
        let mut ends = row_run_ends(board);
        for (step, others) in [(7, inner), (8, board.other), (9, inner)] {
            ends |= run_ends(board.mover, others, |bits| bits << step);
            ends |= run_ends(board.mover, others, |bits| bits >> step);
        }
        ends & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let [up, down] = &RAYS[square.index()];
        let mut flips = 0;
        for &ray in up {
            let stops = ray & !board.other;
            let anchor = stops & stops.wrapping_neg() & board.mover;
            flips |= anchor.saturating_sub(1) & ray;
        }
        for &ray in down {
            let anchor = 1 << ((ray & !board.other) | 1).ilog2() & ray & board.mover;
            flips |= anchor.wrapping_neg() << 1 & ray;
        }
        flips
    }
}
