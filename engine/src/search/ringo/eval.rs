//! The value of a Ringo board to the attacker: a sum of weights for each piece and each pair of pieces.

use std::sync::LazyLock;

use crate::rules::ringo::{
    Cell, Position,
    board::{Board, NEUTRAL, cells},
};

/// The value of about one attacker.
pub const PIECE: i32 = 100;

/// A piece by its ring, and by how far round the board it is from the neutral zone.
const PLACES: usize = 6 * 5;
/// Two pieces by their rings, and by how far round the board they are from each other.
const PAIRS: usize = 6 * 6 * 5;

const PIECES_AT: usize = 0;
const PAIRS_AT: usize = PIECES_AT + 2 * PLACES;
/// Attackers by defenders.
const COUNTS_AT: usize = PAIRS_AT + 3 * PAIRS;
/// The castle by attackers on ring 1, defenders on ring 1, and the side to move.
const SIEGE_AT: usize = COUNTS_AT + 8 * 5;
/// The innermost defender in the neutral zone by how many attackers there are inside it.
const ZONE_AT: usize = SIEGE_AT + 2 * 3 * 5 * 2;
/// How many weights there are.
pub const FEATURES: usize = ZONE_AT + 7 * 4;

const fn apart(first: u8, second: u8) -> usize {
    let clockwise = (first.wrapping_sub(second) % 8) as usize;
    if clockwise <= 4 { clockwise } else { 8 - clockwise }
}

/// Looking it up makes the search a fifth faster than working it out.
fn pair(first: Cell, second: Cell) -> usize {
    static PAIR: [u8; 64 * 64] = {
        let (mut table, mut index) = ([0; 64 * 64], 0);
        while index < 64 * 48 {
            let (first, second) = (index / 64, index % 64);
            table[index] = ((6 * (first / 8) + second / 8) * 5 + apart(first as u8, second as u8)) as u8;
            index += 1;
        }
        table
    };
    PAIR[usize::from(first.0) << 6 | usize::from(second.0)].into()
}

#[inline(always)]
fn each_feature(board: Board, mut take: impl FnMut(usize)) {
    for (side, own) in [board.attackers, board.defenders].into_iter().enumerate() {
        for cell in cells(own) {
            take(PIECES_AT + side * PLACES + 5 * usize::from(cell.0 / 8) + apart(cell.0, 0));
            cells(own & (cell.bit() - 1)).for_each(|other| take(PAIRS_AT + side * PAIRS + pair(cell, other)));
        }
    }
    for attacker in cells(board.attackers) {
        cells(board.defenders).for_each(|defender| take(PAIRS_AT + 2 * PAIRS + pair(attacker, defender)));
    }
    let count = |bits: u64| bits.count_ones() as usize;
    take(COUNTS_AT + 5 * board.attacker_count() as usize + count(board.defenders));
    let siege = (3 * usize::from(board.castle.min(1)) + count(board.attackers & 0xff).min(2)) * 5
        + count(board.defenders & 0xff);
    take(SIEGE_AT + 2 * siege + usize::from(board.attacker_moves));
    let guard = (board.defenders & NEUTRAL).trailing_zeros().min(48);
    take(ZONE_AT + 4 * (guard as usize / 8) + count(board.attackers & NEUTRAL & ((1 << guard) - 1)).min(3));
}

/// The index of each weight that counts in a position, as often as it does.
pub fn features(position: &Position) -> Vec<usize> {
    let mut features = Vec::new();
    each_feature(position.board, |index| features.push(index));
    features
}

/// In hundredths of a piece.
#[derive(Clone)]
pub struct Weights(pub [i16; FEATURES]);

impl Weights {
    /// Reads the numbers that `reversi train ringo` writes.
    pub fn parse(text: &str) -> Option<Self> {
        text.split_whitespace().map(|weight| weight.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok().map(Self)
    }

    /// The ones that come with the engine.
    pub fn built_in() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            Weights::parse(include_str!("../../../data/ringo.txt")).expect("the weights are well formed")
        });
        &WEIGHTS
    }

    pub(super) fn evaluate(&self, board: Board) -> i32 {
        let mut sum = 0;
        each_feature(board, |index| sum += i32::from(self.0[index]));
        sum
    }
}
