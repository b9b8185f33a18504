//! The four edges, each as a line of eight squares. A disc on one can be flipped only along it.

use super::board::{Board, COLUMN_A, first_column};

/// The ways to fill an edge.
pub const CODES: usize = 6561;

/// A row of eight bits, read in base 3.
static TERNARY: [u16; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    table
};

#[inline(always)]
const fn code(mover: u8, other: u8) -> usize {
    TERNARY[mover as usize] as usize + 2 * TERNARY[other as usize] as usize
}

/// What a disc of `own` on the square `placed` flips.
const fn flips(own: u8, other: u8, placed: u8) -> u8 {
    let (mut up, mut down) = (placed, placed);
    while up << 1 & other & !up != 0 {
        up |= up << 1;
    }
    while down >> 1 & other & !down != 0 {
        down |= down >> 1;
    }
    (if up << 1 & own == 0 { 0 } else { up } | if down >> 1 & own == 0 { 0 } else { down }) & !placed
}

/// By code: the opponent's discs that stay theirs, whoever fills the empty squares and in whatever order. It is padded
/// so that a mask can stand for the bounds check.
static STABLE: [u8; CODES.next_power_of_two()] = {
    let (mut table, mut empty) = ([0; _], 0);
    // A move leads to a lesser set of empty squares, which has been done.
    while empty < 256 {
        let (filled, mut other) = (!(empty as u8), 0);
        loop {
            let (mover, mut stable, mut untried) = (filled ^ other, other, !filled);
            while untried != 0 {
                let placed = untried & untried.wrapping_neg();
                let (lost, won) = (flips(mover, other, placed), flips(other, mover, placed));
                stable &= table[code(mover | lost | placed, other ^ lost)];
                stable &= table[code(mover ^ won, other | won | placed)];
                untried ^= placed;
            }
            table[code(mover, other)] = stable;
            // The next subset of the filled squares.
            other = other.wrapping_sub(filled) & filled;
            if other == 0 {
                break;
            }
        }
        empty += 1;
    }
    table
};

impl Board {
    /// The codes of the first and the last row, and of the first and the last column.
    #[inline(always)]
    pub(crate) fn edge_codes(self) -> [usize; 4] {
        let Self { mover, other } = self;
        [
            code(mover as u8, other as u8),
            code((mover >> 56) as u8, (other >> 56) as u8),
            code(first_column(mover), first_column(other)),
            code(first_column(mover >> 7), first_column(other >> 7)),
        ]
    }

    /// The discs on the edges that are sure to stay with the side not to move.
    #[inline(always)]
    pub(super) fn stable_edges(self) -> u64 {
        let stable = |code: usize| u64::from(STABLE[code % STABLE.len()]);
        // The corners are left to the rows, since their bits would carry.
        let column = |code: usize| (stable(code) & 0x7e).wrapping_mul(0x0000_0408_1020_4080) & COLUMN_A;
        let [top, bottom, left, right] = self.edge_codes();
        stable(top) | stable(bottom) << 56 | column(left) | column(right) << 7
    }
}
