//! The value of a Ringo board to the attacker, from a small neural network.
//!
//! The first layer adds up a row of weights for each piece, and one for the castle and the side to move. Each side to
//! move has its own head, which is a second layer and the output. Both layers are rectified.

use std::sync::LazyLock;

use crate::{
    eval::{Vector, WIDTH},
    rules::ringo::{
        Position,
        board::{Board, cells},
    },
};

/// The value of about one attacker.
pub const PIECE: i32 = 256;

/// A row for an attacker on each cell, one for a defender on each, and four for the castle and the side to move.
pub const ROWS: usize = 2 * 48 + 4;
/// The width of the first layer.
pub const WIDE: usize = 128;
/// The width of the second layer.
pub const NARROW: usize = 32;
/// The weights of a head, in rows: one for each unit of the second layer, and a last one that begins with the units'
/// biases and their weights in the output.
const HEAD: usize = NARROW + 1;
/// How many rows of `WIDE` weights there are.
pub const ALL_ROWS: usize = ROWS + 2 * HEAD;
/// A stored weight counts in these parts of 1.
pub const UNIT: i32 = 256;
/// No weight is larger, so that the rows of eleven pieces and the castle add up within 16 bits.
pub const HEAVIEST: i16 = i16::MAX / 12;

fn rows_of(board: Board) -> impl Iterator<Item = usize> {
    let state = 96 + 2 * usize::from(board.castle.min(1)) + usize::from(board.attacker_moves);
    let pieces = |bits, first: usize| cells(bits).map(move |cell| first + usize::from(cell.0));
    pieces(board.attackers, 0).chain(pieces(board.defenders, 48)).chain([state])
}

fn head_of(board: Board) -> usize {
    ROWS + HEAD * usize::from(board.attacker_moves)
}

/// The first layer's rows that count in a position or in its mirror image, and the row where its head begins.
pub fn inputs(position: &Position, is_mirrored: bool) -> (impl Iterator<Item = usize>, usize) {
    let board = if is_mirrored { position.board.mirrored() } else { position.board };
    (rows_of(board), head_of(board))
}

/// Attackers who outnumber the defenders nearly always win, and others nearly always lose. These are the pieces that the
/// attacker has beyond what it needs, or less than nothing, those that the defender has.
fn surplus(board: Board) -> i32 {
    let lead = board.attacker_count() as i32 - board.defenders.count_ones() as i32;
    lead - lead.clamp(0, 1)
}

/// The network's weights.
#[derive(Clone)]
pub struct Weights {
    /// The first layer's, the defender's head, and the attacker's.
    pub rows: Box<[[i16; WIDE]; ALL_ROWS]>,
    /// Whether surplus pieces are added to the network's value. It learns the chance to win, which they hardly change,
    /// so without this a side that is far ahead or behind would give pieces away.
    pub counts_surplus: bool,
}

impl Weights {
    /// Reads the little-endian numbers that `reversi train ringo` writes.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (numbers, []) = bytes.as_chunks() else { return None };
        let numbers: Vec<_> = numbers.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (rows, []) = numbers.as_chunks() else { return None };
        Some(Self { rows: Box::<[_]>::from(rows).try_into().ok()?, counts_surplus: true })
    }

    /// The ones that come with the engine.
    pub fn built_in() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_bytes!("../../../data/ringo.bin")).expect("the weights are well formed")
        });
        &WEIGHTS
    }

    /// Without a search, in units of which a piece has [`PIECE`].
    pub fn value(&self, position: &Position) -> i32 {
        self.evaluate(position.board)
    }

    pub(super) fn evaluate(&self, board: Board) -> i32 {
        let mut wide = [Vector::new(&[0; WIDTH]); WIDE / WIDTH];
        for row in rows_of(board) {
            wide.iter_mut().zip(self.rows[row].as_chunks().0).for_each(|(sum, part)| *sum = *sum + Vector::new(part));
        }
        wide.iter_mut().for_each(|sum| *sum = sum.rectified());
        let head = &self.rows[head_of(board)..][..HEAD];
        let (biases, outputs) = head[NARROW].split_at(NARROW);
        let weighted = (0..NARROW).map(|unit| {
            let sum = Vector::sum_of_products(wide.iter().copied().zip(head[unit].as_chunks().0)) >> UNIT.ilog2();
            (sum + i32::from(biases[unit])).max(0) * i32::from(outputs[unit])
        });
        weighted.sum::<i32>() / (UNIT * UNIT / PIECE) + if self.counts_surplus { PIECE * surplus(board) } else { 0 }
    }
}
