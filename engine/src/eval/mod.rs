//! The learned evaluation: a small network whose inputs are patterns.
//!
//! Each pattern instance, and each input about the legal moves, looks up a [`Row`] of 16 numbers. The rows are summed over
//! the whole board, and once more around each corner. A [`Head`] for the stage of the game turns the five sums into
//! discs, through one layer of rectifiers. Those are what lets patterns interact, which a plain sum cannot do, and a
//! row costs little more to fetch than one number would.

pub mod access;
mod features;
mod file;
mod patterns;
#[cfg(test)]
mod tests;
mod vector;

use access::{Access, ENTRIES};
pub use features::Features;
pub use file::{WeightsError, decode, encode};
pub use patterns::LAYOUT;
pub(crate) use vector::Vector;

use crate::rules::Board;

/// Values inside the search count this many to the disc.
pub const DISC: i32 = 128;
/// The value of winning every disc.
pub const WIPE_OUT: i32 = 64 * DISC;
/// No estimate reaches [`WIPE_OUT`], so that value is always a proof.
pub const MAX_ESTIMATE: i32 = 63 * DISC;

/// How many numbers a row has.
pub const WIDTH: usize = 16;
/// Rows and biases are stored times this.
pub const ROW_SCALE: i32 = 8;
/// A head's weights are stored times this.
pub const HEAD_SCALE: i32 = 1024;
/// How many heads there are.
pub const HEADS: usize = 26;

/// The table is padded so that no 16-bit code can point past it, and no lookup needs a bounds check.
const PADDED_ENTRIES: usize = patterns::PATTERN_ENTRIES + (1 << 16);

/// What one code of one pattern stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(16))]
pub struct Row(pub [i8; WIDTH]);

/// The part of the network that differs with the stage of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Head<T> {
    /// Weighs the sum over the board.
    pub linear: [T; WIDTH],
    /// Is added to that sum before its rectifier.
    pub board_bias: [T; WIDTH],
    /// Weighs the rectified sum.
    pub board: [T; WIDTH],
    /// Is added to each corner's sum before its rectifier.
    pub corner_bias: [T; WIDTH],
    /// Weighs each corner's rectified sum.
    pub corner: [T; WIDTH],
}

impl<T: Copy> Head<T> {
    /// The fields, in order.
    pub fn to_vectors(&self) -> [[T; WIDTH]; 5] {
        [self.linear, self.board_bias, self.board, self.corner_bias, self.corner]
    }

    /// The reverse of [`to_vectors`](Self::to_vectors).
    pub fn from_vectors([linear, board_bias, board, corner_bias, corner]: [[T; WIDTH]; 5]) -> Self {
        Self { linear, board_bias, board, corner_bias, corner }
    }
}

/// A head serves every other move of a stretch of four, since much depends on who gets the last square.
#[inline(always)]
pub fn head_number(empties: u32) -> usize {
    (((empties / 4).clamp(1, HEADS as u32 / 2) - 1) * 2 + empties % 2) as usize
}

/// For each entry, the number of its row in a weights file. Entries share rows in such a way that all eight images of
/// a position have the same value. The last entry has the highest number.
pub fn row_numbers() -> Vec<u32> {
    let mut numbers = patterns::row_numbers();
    let first = numbers.last().map_or(0, |last| last + 1);
    numbers.extend(access::row_numbers().map(|number| first + number as u32));
    numbers
}

/// The network, ready for use.
pub struct Weights {
    heads: Box<[Head<i16>; HEADS]>,
    table: Box<[Row; PADDED_ENTRIES]>,
}

impl Weights {
    /// Reads a weights file.
    pub fn load(bytes: &[u8]) -> Result<Self, WeightsError> {
        let numbers = row_numbers();
        let (heads, rows) = decode(bytes, numbers[ENTRIES - 1] as usize + 1)?;
        let mut table = Vec::with_capacity(PADDED_ENTRIES);
        table.extend(numbers.iter().map(|&number| rows[number as usize]));
        table.resize(PADDED_ENTRIES, Row::default());
        let sized = heads.try_into().ok().zip(table.try_into().ok());
        sized.map(|(heads, table)| Self { heads, table }).ok_or(WeightsError::Damaged)
    }

    /// The expected final margin of the mover.
    #[inline(always)]
    pub fn evaluate(&self, features: &Features, discs: Board, access: Access) -> i32 {
        let head = &self.heads[head_number(discs.empties())];
        let mut board = Vector::new(&[0; WIDTH]);
        let mut corners = [Vector::new(&head.corner_bias); 4];

        // Instances that touch the same corners are neighbours, and are summed once for all of those. Written out
        // lane by lane, every test here is decided by the compiler and every offset becomes part of a load.
        let mut group = Vector::new(&[0; WIDTH]);
        macro_rules! add_lanes {
            ($($lane:literal)*) => {
                const _: () = assert!([$($lane),*].len() == LAYOUT.instances);
                $(
                    let row = Vector::from_row(&self.table[const { LAYOUT.offsets[$lane] } + usize::from(features.0[$lane])]);
                    group = if const { starts_group($lane) } { row } else { group + row };
                    if const { starts_group($lane + 1) } {
                        board = board + group;
                        for (corner, sum) in corners.iter_mut().enumerate() {
                            if const { LAYOUT.corners[$lane] } >> corner & 1 == 1 {
                                *sum = *sum + group;
                            }
                        }
                    }
                )*
            };
        }
        add_lanes!(
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26
            27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53
        );

        let entries = access.entries(discs);
        let row = |input: usize| Vector::from_row(&self.table[entries[input]]);
        let near = [row(3) + row(4), row(5) + row(6), row(7) + row(8), row(9) + row(10)];
        board = board + row(0) + row(1) + row(2) + near[0] + near[1] + near[2] + near[3];
        let [a, b, c, d] = [corners[0] + near[0], corners[1] + near[1], corners[2] + near[2], corners[3] + near[3]];
        let value = Vector::sum_of_products([
            (board, &head.linear),
            ((board + Vector::new(&head.board_bias)).rectified(), &head.board),
            (a.rectified() + b.rectified() + c.rectified() + d.rectified(), &head.corner),
        ]);
        (value / (ROW_SCALE * HEAD_SCALE / DISC)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

const fn starts_group(lane: usize) -> bool {
    lane == 0 || lane == LAYOUT.instances || LAYOUT.corners[lane] != LAYOUT.corners[lane - 1]
}
