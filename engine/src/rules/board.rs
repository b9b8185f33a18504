//! The discs as the side to move sees them: the unchecked fast path under `Position` and the search.

use super::{
    Square,
    kernel::{Baseline, Kernel},
};

/// a1, h1, a8 and h8.
pub const CORNERS: u64 = 0x8100_0000_0000_0081;
/// b2, g2, b7 and g7.
pub const X_SQUARES: u64 = 0x0042_0000_0000_4200;
/// The edge squares beside a corner.
pub const C_SQUARES: u64 = 0x4281_0000_0000_8142;
/// The outer ring.
pub const EDGES: u64 = 0xff81_8181_8181_81ff;
/// a1 to a8.
pub const COLUMN_A: u64 = 0x0101_0101_0101_0101;
/// Columns b to g: discs there can be shifted sideways without wrapping round to another row.
pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Two disjoint bitboards. It has no colours and does not pass by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The discs of the side to move.
    pub mover: u64,
    /// The discs of the other side.
    pub other: u64,
}

impl Board {
    /// The empty squares.
    #[inline(always)]
    pub const fn empty(self) -> u64 {
        !(self.mover | self.other)
    }

    /// How many squares are empty.
    #[inline(always)]
    pub const fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// Where the mover may play.
    #[inline]
    pub fn moves(self) -> u64 {
        Baseline.moves(self)
    }

    /// What a disc on this empty square would flip.
    #[inline]
    pub fn flips(self, square: Square) -> u64 {
        Baseline.flips(self, square)
    }

    /// The board after a legal move.
    #[inline]
    pub fn play(self, square: Square) -> Self {
        self.after(square, self.flips(square))
    }

    /// The board after a move whose flips are known.
    #[inline(always)]
    pub const fn after(self, square: Square, flips: u64) -> Self {
        Self { mover: self.other ^ flips, other: self.mover ^ flips ^ square.bit() }
    }

    /// The same discs with the other side to move.
    #[inline(always)]
    pub const fn passed(self) -> Self {
        Self { mover: self.other, other: self.mover }
    }

    /// The mover's lead if the game ended here, the empty squares going to the winner. It is always even.
    #[inline(always)]
    pub const fn final_margin(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }
}

/// The squares of a set that lie in column a, as a row.
#[inline(always)]
pub const fn first_column(bits: u64) -> u8 {
    ((bits & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// Every square that touches one of a set.
#[inline(always)]
pub const fn neighbours(bits: u64) -> u64 {
    let beside = (bits << 1 & !COLUMN_A) | (bits >> 1 & !(COLUMN_A << 7));
    beside | (beside | bits) << 8 | (beside | bits) >> 8
}

/// The same, and the set itself.
#[inline(always)]
pub const fn with_neighbours(bits: u64) -> u64 {
    bits | neighbours(bits)
}

/// The empty squares that touch no other.
#[inline(always)]
pub fn holes(empty: u64) -> u64 {
    empty & !neighbours(empty)
}
