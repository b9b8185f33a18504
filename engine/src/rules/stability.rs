//! Discs that can never be flipped.

use super::board::{Board, COLUMN_A, EDGES, INNER_COLUMNS};

const COLUMN_H: u64 = COLUMN_A << 7;
const OUTER_ROWS: u64 = 0xff00_0000_0000_00ff;

impl Board {
    /// Discs of the side not to move that are sure to stay theirs. It may miss some, and never names a wrong one.
    ///
    /// A disc is safe along a line if the line is full, or if on one side lies the rim or a stable disc of its
    /// colour. It is stable when it is safe along all four.
    #[inline(always)]
    pub fn stable_others(self) -> u64 {
        self.stable_beside(0)
    }

    /// The same, with every stable disc on the edges. That takes a table, which only the search is worth.
    #[inline(always)]
    pub(crate) fn more_stable_others(self) -> u64 {
        self.stable_beside(self.stable_edges())
    }

    #[inline(always)]
    fn stable_beside(self, known: u64) -> u64 {
        let empty = self.empty();
        let across = full_rows(!empty) | !INNER_COLUMNS;
        let down = full_columns(!empty) | OUTER_ROWS;
        let falling = !along_diagonal::<9>(empty, !COLUMN_A, !COLUMN_H) | EDGES;
        let rising = !along_diagonal::<7>(empty, !COLUMN_H, !COLUMN_A) | EDGES;

        let mut stable = known | (self.other & across & down & falling & rising);
        loop {
            // A shift that wraps round lands on the rim, which is safe along that line anyway.
            let safe = self.other
                & (across | stable << 1 | stable >> 1)
                & (down | stable << 8 | stable >> 8)
                & (falling | stable << 9 | stable >> 9)
                & (rising | stable << 7 | stable >> 7);
            if safe & !stable == 0 {
                return stable;
            }
            stable |= safe;
        }
    }
}

#[inline(always)]
fn full_rows(mut filled: u64) -> u64 {
    filled &= filled >> 4;
    filled &= filled >> 2;
    filled &= filled >> 1;
    (filled & COLUMN_A) * 0xff
}

#[inline(always)]
fn full_columns(mut filled: u64) -> u64 {
    filled &= filled.rotate_left(32);
    filled &= filled.rotate_left(16);
    filled & filled.rotate_left(8)
}

/// Spreads a set along its diagonals. `up` and `down` hold the squares that a step each way can land on.
#[inline(always)]
fn along_diagonal<const STEP: u32>(mut bits: u64, mut up: u64, mut down: u64) -> u64 {
    for distance in [STEP, 2 * STEP, 4 * STEP] {
        bits |= (bits << distance & up) | (bits >> distance & down);
        up &= up << distance;
        down &= down >> distance;
    }
    bits
}
