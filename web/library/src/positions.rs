//! A position however it is turned, and what games add up to there.

use reversi_engine::{
    Color, Position, Square,
    internal::rules::{Board, Symmetry},
};
use reversi_protocol::library::Totals;
use serde::{Deserialize, Serialize};

use crate::{
    Outcome,
    entry::{Entry, Verdict},
};

pub fn discs(position: &Position) -> usize {
    64 - position.empty_squares().len()
}

/// Black's discs and White's, as they lie in the least of the eight images.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    board: Board,
    /// The side to move, the rules and Black's and White's discs in hand.
    state: [u8; 4],
}

/// The symmetries that take a position to its shape, a bit for each. A symmetric position has several.
#[derive(Clone, Copy, Debug, Default)]
pub struct Turns(u8);

impl Turns {
    pub fn iter(self) -> impl Iterator<Item = Symmetry> {
        (0..8).filter(move |bit| self.0 >> bit & 1 == 1).map(|bit| Symmetry::ALL[bit])
    }

    /// What a move is in the shape. Moves that are mirror images of each other are the same there.
    pub fn image(self, square: Square) -> u8 {
        self.iter().map(|turn| turn.square(square).index() as u8).min().unwrap_or_default()
    }
}

impl Shape {
    pub fn of(position: &Position) -> (Self, Turns) {
        let sides = [Color::Black, Color::White];
        let [mover, other] = sides.map(|side| position.discs(side).bits());
        let images = Symmetry::ALL.map(|symmetry| symmetry.board(Board { mover, other }));
        let board = images.into_iter().fold(images[0], Board::min);
        let turns = (0..8).map(|bit| u8::from(images[bit] == board) << bit).sum();
        let [black, white] = sides.map(|side| position.discs_left(side).unwrap_or(0) as u8);
        let state = [position.turn().map_or(2, |side| side as u8), position.rules() as u8, black, white];
        (Self { board, state }, Turns(turns))
    }

    /// The index is stored by it, so it never changes.
    pub fn hash(self) -> u64 {
        let mix = |hash: u64, word: u64| {
            let hash = (hash ^ word).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let hash = (hash ^ hash >> 32).wrapping_mul(0x94d0_49bb_1331_11eb);
            hash ^ hash >> 29
        };
        [self.board.mover, self.board.other, u32::from_le_bytes(self.state).into()].into_iter().fold(1, mix)
    }
}

/// Where a game reaches a shape.
#[derive(Clone, Copy)]
pub struct Visit {
    /// After so many moves.
    pub at: usize,
    pub turns: Turns,
    pub next: Option<Square>,
}

impl Visit {
    /// Each move adds a disc, so a game has one position that could be it.
    pub fn of(entry: &Entry, shape: Shape) -> Outcome<Option<Self>> {
        let start = entry.start()?;
        let wanted = (shape.board.mover | shape.board.other).count_ones() as usize;
        let Some(at) = wanted.checked_sub(discs(&start)).filter(|&at| at <= entry.moves.len()) else { return Ok(None) };
        let reached = entry.squares().take(at).try_fold(start, |position, square| position.play(square)).ok();
        let found = reached.map(|position| Shape::of(&position)).filter(|&(own, _)| own == shape);
        Ok(found.map(|(_, turns)| Self { at, turns, next: entry.squares().nth(at) }))
    }
}

/// What the games that reach a position have come to, in all and by their next move in its shape.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub all: Totals,
    pub moves: Vec<(u8, Totals)>,
}

impl Tally {
    pub fn add(&mut self, next: Option<u8>, verdict: Verdict, margin: Option<i8>) {
        let count = |totals: &mut Totals| {
            totals.games += 1;
            totals.wins[0] += u32::from(verdict == Verdict::BlackWon);
            totals.wins[1] += u32::from(verdict == Verdict::WhiteWon);
            totals.draws += u32::from(verdict == Verdict::Drawn);
            totals.scored += u32::from(margin.is_some());
            totals.margins += i64::from(margin.unwrap_or(0));
        };
        count(&mut self.all);
        let Some(next) = next else { return };
        let row = self.moves.iter().position(|&(known, _)| known == next).unwrap_or_else(|| {
            self.moves.push((next, Totals::default()));
            self.moves.len() - 1
        });
        count(&mut self.moves[row].1);
    }
}
