//! The evaluation's inputs that say who may play where. A pattern sees only its own squares, while a move depends on
//! whole lines, and near the end it is the moves that only one side has which decide.

use super::patterns::PATTERN_ENTRIES;
use crate::rules::{Board, Symmetry, board::holes};

/// How many entries a board has here.
pub const INPUTS: usize = 11;
/// For each of them, a bit for the corner that it is about.
pub const CORNERS: [usize; INPUTS] = [0, 0, 0, 1, 1, 2, 2, 4, 4, 8, 8];

// The tables, end to end after those of the patterns.
const MOBILITY: usize = PATTERN_ENTRIES;
const RESERVES: usize = MOBILITY + 64;
const HOLES: usize = RESERVES + 512;
/// One for each corner, since each lies another way. They share their rows.
const BLOCKS: usize = HOLES + 512;
const QUADRANTS: usize = BLOCKS + 4 * BLOCK_CODES;
/// The length of all the evaluation's tables.
pub const ENTRIES: usize = QUADRANTS + 1024;

const BLOCK_CODES: usize = 1 << 12;
/// The first square of each corner's block of two by two, and of its quadrant.
const ORIGINS: [(u32, u32); 4] = [(0, 0), (6, 4), (48, 32), (54, 36)];

/// The legal moves of both sides.
#[derive(Clone, Copy)]
pub struct Access {
    /// Those of the side to move.
    pub mover: u64,
    /// Those that the other would have.
    pub other: u64,
}

impl Access {
    /// Finds them on a board.
    pub fn of(board: Board) -> Self {
        Self { mover: board.moves(), other: board.passed().moves() }
    }

    /// The table entry of each input.
    #[inline(always)]
    pub fn entries(self, board: Board) -> [usize; INPUTS] {
        let (empty, parity) = (board.empty(), board.empties() as usize % 2);
        let count = |squares: u64, most: u32| squares.count_ones().min(most) as usize;
        let (own, theirs, shared) = (self.mover & !self.other, self.other & !self.mover, self.mover & self.other);
        let kinds = |area: u64| count(own & area, 3) << 4 | count(theirs & area, 3) << 2 | count(shared & area, 3);

        let holes = holes(empty);
        let closed_holes = holes & !(self.mover | self.other);

        let block = |corner: usize| BLOCKS + corner * BLOCK_CODES + block_code([self.mover, self.other, empty], corner);
        let quadrant = |corner: usize| {
            let area = 0x0f0f_0f0f << ORIGINS[corner].1;
            QUADRANTS + (count(empty & area, 15) << 6 | kinds(area))
        };
        [
            MOBILITY + (count(self.mover, 31) << 1 | parity),
            RESERVES + (count(own, 15) << 5 | count(theirs, 15) << 1 | parity),
            HOLES + (kinds(holes) << 3 | count(closed_holes, 3) << 1 | parity),
            block(0),
            quadrant(0),
            block(1),
            quadrant(1),
            block(2),
            quadrant(2),
            block(3),
            quadrant(3),
        ]
    }
}

/// Which of a corner's four squares are in each of three sets.
#[inline(always)]
fn block_code(sets: [u64; 3], corner: usize) -> usize {
    let part = |set: usize| (sets[set] >> ORIGINS[corner].0 & 0x0303) << (2 * set);
    let rows = part(0) | part(1) | part(2);
    (rows & 0x3f | rows >> 2 & 0xfc0) as usize
}

/// For each entry here, the number of its row, counted from the first of them. Images of one block share a row.
pub fn row_numbers() -> impl Iterator<Item = usize> {
    let block = |entry: usize| {
        let (corner, code) = (entry / BLOCK_CODES, entry as u64 % BLOCK_CODES as u64);
        let sets = [0, 2, 4].map(|shift| (code >> shift & 3 | (code >> (shift + 6) & 3) << 8) << ORIGINS[corner].0);
        // The first four symmetries take each corner to a1, and the last four mirror it there as well.
        let image = |symmetry: usize| block_code(sets.map(|set| Symmetry::ALL[symmetry].bits(set)), 0);
        image(corner).min(image(corner + 4))
    };
    let (blocks, quadrants) = (BLOCKS - MOBILITY, BLOCKS - MOBILITY + BLOCK_CODES);
    (0..blocks)
        .chain((0..4 * BLOCK_CODES).map(move |entry| blocks + block(entry)))
        .chain(quadrants..quadrants + ENTRIES - QUADRANTS)
}
