//! The eight ways to turn and mirror the board.

use super::{Board, Square};

/// A rotation or reflection: any choice of mirroring the columns, mirroring the rows, then swapping the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Mirrors the columns.
    pub const MIRROR: Self = Self(1);
    /// Turns the board a quarter.
    pub const QUARTER_TURN: Self = Self(5);

    /// The one symmetry that does what `first` and then this one do.
    pub fn after(self, first: Self) -> Self {
        // Each symmetry takes b1 to a square of its own.
        Self::ALL.into_iter().find(|both| both.bits(2) == self.bits(first.bits(2))).unwrap_or(self)
    }

    /// The image of a set of squares.
    pub const fn bits(self, mut bits: u64) -> u64 {
        if self.0 & 1 != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & 2 != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & 4 != 0 {
            bits = exchange(bits, 0x00aa_00aa_00aa_00aa, 7);
            bits = exchange(bits, 0x0000_cccc_0000_cccc, 14);
            bits = exchange(bits, 0x0000_0000_f0f0_f0f0, 28);
        }
        bits
    }

    /// The image of a square.
    pub const fn square(self, square: Square) -> Square {
        Square::first_of(self.bits(square.bit()))
    }

    /// The square of which this one is the image.
    pub fn source(self, image: Square) -> Square {
        Square::all().find(|&square| self.square(square) == image).unwrap_or(image)
    }

    /// The image of a board.
    pub const fn board(self, board: Board) -> Board {
        Board { mover: self.bits(board.mover), other: self.bits(board.other) }
    }
}

/// Swaps each bit of `mask` with the bit `distance` places above it.
const fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}

impl Board {
    /// The one board that stands for all eight images of this one.
    pub fn canonical(self) -> Self {
        Symmetry::ALL.into_iter().map(|symmetry| symmetry.board(self)).fold(self, Self::min)
    }
}
