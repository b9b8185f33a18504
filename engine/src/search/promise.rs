//! How likely a move among the last dozen squares is to end a search soon. The evaluation would say it better, but costs
//! more there than it saves. This is a sum of seven weights, which `reversi train ordering` fits to the size of proofs.

use crate::rules::{
    Board, Square,
    board::{CORNERS, holes, neighbours},
};

/// The ways to fill an edge.
const CODES: usize = 6561;

// The tables, end to end.
/// By square, whether its quadrant is odd, and whether it is a hole.
const SQUARES: usize = 0;
const REPLIES: usize = SQUARES + 256;
const CORNER_REPLIES: usize = REPLIES + 65;
const HOLE_REPLIES: usize = CORNER_REPLIES + 65;
/// By the player's discs that touch an empty square, where replies may come later.
const FRONTIER: usize = HOLE_REPLIES + 65;
/// For a move that is on no edge of a pair.
const INSIDE: usize = FRONTIER + 65;
/// By what stands on an edge, and the move's place on it.
const EDGES: usize = INSIDE + 1;
/// How many weights there are, with so much padding that no 16-bit index needs a bounds check.
pub const WEIGHTS: usize = 1 << 16;
const _: () = assert!(EDGES + 8 * CODES <= WEIGHTS);

/// Each is a signed byte.
static TABLE: &[u8; WEIGHTS] = include_bytes!("../../data/ordering.bin");

/// A row of eight bits, read in base 3.
static TERNARY: [u16; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    table
};

/// For each square: which of [`Prospects::lines`] is its row and its place on that, and the same for its column.
static PLACES: [[u8; 4]; 64] = {
    const fn place(across: u8, along: u8, first: u8) -> [u8; 2] {
        if matches!(across, 0 | 7) { [first + across / 7, along] } else { [4, 0] }
    }
    let (mut table, mut square) = ([[0; 4]; 64], 0);
    while square < 64 {
        let ([row, on_row], [column, on_column]) = (place(square / 8, square % 8, 0), place(square % 8, square / 8, 2));
        table[square as usize] = [row, on_row, column, on_column];
        square += 1;
    }
    table
};

/// The quadrants that hold an odd number of these squares. Whoever moves first in one can hope to move last in it.
#[inline(always)]
pub fn odd_quadrants(mut empty: u64) -> u64 {
    empty ^= empty >> 1;
    empty ^= empty >> 2;
    empty ^= empty >> 8;
    empty ^= empty >> 16;
    (empty & 0x0000_0011_0000_0011) * 0x0f0f_0f0f
}

/// What the moves of one board have in common.
pub struct Prospects {
    odd: u64,
    holes: u64,
    /// Where the weights begin for the first and the last row, the first and the last column, and any other line.
    lines: [u16; 8],
}

impl Prospects {
    /// Looks at a board.
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let column = |discs: u64| (discs & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let line = |mover: u64, other: u64| {
            EDGES as u16 + 8 * TERNARY[usize::from(mover as u8)] + 16 * TERNARY[usize::from(other as u8)]
        };
        let Board { mover, other } = board;
        let mut lines = [INSIDE as u16; 8];
        [lines[0], lines[1]] = [line(mover, other), line(mover >> 56, other >> 56)];
        [lines[2], lines[3]] = [line(column(mover), column(other)), line(column(mover >> 7), column(other >> 7))];
        Self { odd: odd_quadrants(board.empty()), holes: holes(board.empty()), lines }
    }

    /// The weights that count for the move on a square, which leads to `child` and leaves these replies.
    #[inline(always)]
    pub fn terms(&self, square: Square, child: Board, replies: u64) -> [usize; 7] {
        let (is, count) = (|set: u64| (set >> square.index() & 1) as usize, |set: u64| set.count_ones() as usize);
        let edge = |line: u8, place: u8| usize::from(self.lines[usize::from(line % 8)] + u16::from(place));
        let [row, on_row, column, on_column] = PLACES[square.index()];
        let near_empty = neighbours(child.empty());
        [
            SQUARES + 4 * square.index() + 2 * is(self.odd) + is(self.holes),
            REPLIES + count(replies),
            CORNER_REPLIES + count(replies & CORNERS),
            HOLE_REPLIES + count(replies & !near_empty),
            FRONTIER + count(child.other & near_empty),
            edge(row, on_row),
            edge(column, on_column),
        ]
    }

    /// Their sum, which lies within 1,024 of zero.
    #[inline(always)]
    pub fn promise(&self, square: Square, child: Board, replies: u64) -> i32 {
        let weight = |term: usize| i32::from(TABLE[term].cast_signed());
        self.terms(square, child, replies).map(weight).into_iter().sum()
    }
}
