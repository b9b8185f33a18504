//! How likely a move among the last dozen squares is to end a search soon. The evaluation would say it better, but costs
//! more there than it saves. This is a sum of nine weights, which `reversi train ordering` fits to the size of proofs.

use std::ops::RangeInclusive;

use super::tuning::TINY_TREE;
use crate::rules::{
    Board, Square,
    board::{CORNERS, neighbours},
    edge::CODES,
};

/// The numbers of empty squares that have weights of their own. Other boards go by the nearest.
pub const FITTED: RangeInclusive<u32> = TINY_TREE + 1..=13;
const STAGES: usize = (*FITTED.end() - TINY_TREE) as usize;

// The tables, end to end.
/// By stage, square and whether its quadrant is odd.
const SQUARES: usize = 0;
/// By stage and count.
const REPLIES: usize = SQUARES + 128 * STAGES;
const CORNER_REPLIES: usize = REPLIES + 128 * STAGES;
const HOLE_REPLIES: usize = CORNER_REPLIES + 65;
/// By the player's discs that touch an empty square, where replies may come later.
const FRONTIER: usize = HOLE_REPLIES + 65;
const OTHER_FRONTIER: usize = FRONTIER + 65;
/// By square, and which of its neighbours are empty.
const SURROUNDINGS: usize = OTHER_FRONTIER + 65;
/// For a move that is near neither edge of a pair.
const INSIDE: usize = SURROUNDINGS + 64 * 256;
/// By what stands on an edge, and the move's place on it or on the line beside it.
const EDGES: usize = INSIDE + 1;
/// How many weights there are, with so much padding that a mask can stand for the bounds check.
pub const WEIGHTS: usize = 1 << 17;
const _: () = assert!(EDGES + 16 * CODES <= WEIGHTS);

/// The places of the weights that count for one move.
pub type Terms = [usize; 9];

/// Each is a signed byte.
static TABLE: &[u8; WEIGHTS] = include_bytes!("../../data/ordering.bin");

/// For each square: which of [`Prospects::lines`] its row goes by and its place there, and the same for its column.
static PLACES: [[u8; 4]; 64] = {
    const fn place(across: u8, along: u8, first: u8) -> [u8; 2] {
        match across {
            0 | 7 => [first + across / 4, along],
            1 | 6 => [first + across / 4, 8 + along],
            _ => [4, 0],
        }
    }
    let (mut table, mut square) = ([[0; 4]; 64], 0);
    while square < 64 {
        let ([row, on_row], [column, on_column]) = (place(square / 8, square % 8, 0), place(square % 8, square / 8, 2));
        table[square as usize] = [row, on_row, column, on_column];
        square += 1;
    }
    table
};

static NEIGHBOURS: [u64; 64] = {
    let (mut table, mut square) = ([0; 64], 0);
    while square < 64 {
        table[square] = neighbours(1 << square);
        square += 1;
    }
    table
};

/// A number below 256 that tells which of a square's neighbours are empty.
#[inline(always)]
fn surroundings(square: Square, empty: u64) -> usize {
    let around = (empty & NEIGHBOURS[square.index()]).rotate_right((square.index() as u32).wrapping_sub(9));
    // The multiplication gathers the eight bits into the top byte.
    ((around as u32).wrapping_mul(0x2004_0880) >> 24) as usize
}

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
    /// Where the stage's weights begin in a table that has stages.
    stage: usize,
    /// Where the weights begin for the first and the last row, the first and the last column, and any other line.
    lines: [u32; 8],
}

impl Prospects {
    /// Looks at a board.
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let mut lines = [INSIDE as u32; 8];
        for (line, code) in lines.iter_mut().zip(board.edge_codes()) {
            *line = (EDGES + 16 * code) as u32;
        }
        let stage = (FITTED.end() - board.empties().clamp(*FITTED.start(), *FITTED.end())) as usize;
        Self { odd: odd_quadrants(board.empty()), stage: 128 * stage, lines }
    }

    /// The weights that count for the move on a square, which leads to `child` and leaves these replies.
    #[inline(always)]
    pub fn terms(&self, square: Square, child: Board, replies: u64) -> Terms {
        let (is, count) = (|set: u64| (set >> square.index() & 1) as usize, |set: u64| set.count_ones() as usize);
        let edge = |line: u8, place: u8| self.lines[usize::from(line % 8)] as usize + usize::from(place);
        let [row, on_row, column, on_column] = PLACES[square.index()];
        let near_empty = neighbours(child.empty());
        [
            SQUARES + self.stage + 2 * square.index() + is(self.odd),
            REPLIES + self.stage + count(replies),
            CORNER_REPLIES + count(replies & CORNERS),
            HOLE_REPLIES + count(replies & !near_empty),
            FRONTIER + count(child.other & near_empty),
            OTHER_FRONTIER + count(child.mover & near_empty),
            SURROUNDINGS + 256 * square.index() + surroundings(square, child.empty()),
            edge(row, on_row),
            edge(column, on_column),
        ]
    }

    /// Their sum, which lies within 1,152 of zero.
    #[inline(always)]
    pub fn promise(&self, square: Square, child: Board, replies: u64) -> i32 {
        let weight = |term: usize| i32::from(TABLE[term % WEIGHTS].cast_signed());
        self.terms(square, child, replies).map(weight).into_iter().sum()
    }
}
