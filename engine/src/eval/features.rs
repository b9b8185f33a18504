//! The codes of all pattern instances, kept up to date move by move.

use std::array;

use super::patterns::{LANES, LAYOUT};
use crate::rules::{Board, Square, squares};

/// One code for each instance, as the side to move sees it. The loops here compile to vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct Features(pub [u16; LANES]);

static POWERS: [Features; 64] = {
    let mut table = [Features([0; LANES]); 64];
    let mut i = 0;
    while i < 64 {
        table[i] = Features(LAYOUT.powers[i]);
        i += 1;
    }
    table
};

impl Features {
    /// Reads a board from scratch.
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let (mover, other) = (sum_of_powers(board.mover), sum_of_powers(board.other));
        Self(array::from_fn(|i| LAYOUT.highest[i] / 2 - mover[i] + other[i]))
    }

    /// The features after a move, as the opponent sees them. Changing sides swaps the digits 0 and 2, which is
    /// a subtraction from the highest code.
    #[inline(always)]
    pub fn after(&self, square: Square, flips: u64) -> Self {
        let (placed, flipped) = (&POWERS[square.index()].0, sum_of_powers(flips));
        let mut codes = self.passed().0;
        for i in 0..LANES {
            codes[i] += placed[i] + 2 * flipped[i];
        }
        Self(codes)
    }

    /// The same discs as the opponent sees them.
    #[inline(always)]
    pub fn passed(&self) -> Self {
        let mut codes = LAYOUT.highest;
        for (code, own) in codes.iter_mut().zip(&self.0) {
            *code -= own;
        }
        Self(codes)
    }

    /// The table entry of each instance.
    #[inline(always)]
    pub fn entries(&self) -> [usize; LAYOUT.instances] {
        array::from_fn(|lane| LAYOUT.offsets[lane] + usize::from(self.0[lane]))
    }
}

#[inline(always)]
fn sum_of_powers(bits: u64) -> [u16; LANES] {
    let mut sum = [0; LANES];
    for square in squares(bits) {
        for (total, power) in sum.iter_mut().zip(&POWERS[square.index()].0) {
            *total += power;
        }
    }
    sum
}
