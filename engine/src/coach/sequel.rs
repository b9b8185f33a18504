//! A line played out, as its first mover sees it.

use super::features::{beside_empty_corners, both_have_discs, regions, reserve_squares};
use crate::rules::{
    Bitboard, Color, Position, Square,
    board::{CORNERS, with_neighbours},
};

/// How many moves of a line a learner can be asked to follow.
pub const HORIZON: usize = 8;

#[derive(Clone, Copy)]
pub struct Turn {
    /// How many moves of the line have been played with this one.
    pub number: usize,
    pub square: Square,
    /// Whether it is a move of the side that began the line.
    pub is_own: bool,
    pub before: Position,
    pub after: Position,
}

impl Turn {
    /// Whether it leaves the opponent without a move. To have run out of discs is no doing of this move.
    pub fn forces_pass(&self) -> bool {
        self.after.turn() == self.before.turn() && both_have_discs(&self.after)
    }

    pub fn takes_corner(&self) -> bool {
        CORNERS & self.square.bit() != 0
    }
}

pub struct Sequel {
    pub side: Color,
    /// At least one.
    pub turns: Vec<Turn>,
}

impl Sequel {
    /// The line as far as it is legal.
    pub fn new(start: &Position, line: &[Square]) -> Option<Self> {
        let side = start.turn()?;
        let turns = (1..).zip(line).scan(*start, |position, (number, &square)| {
            let before = std::mem::replace(position, position.play(square).ok()?);
            Some(Turn { number, square, is_own: before.turn() == Some(side), before, after: *position })
        });
        Some(Self { side, turns: turns.collect() }).filter(|sequel| !sequel.turns.is_empty())
    }

    pub fn start(&self) -> &Position {
        &self.turns[0].before
    }

    pub fn first(&self) -> Square {
        self.turns[0].square
    }

    /// The moves within the horizon.
    pub fn near(&self) -> &[Turn] {
        &self.turns[..HORIZON.min(self.turns.len())]
    }

    /// The position after so many moves, or at the line's end.
    pub fn after(&self, moves: usize) -> &Position {
        &self.turns[moves.min(self.turns.len()) - 1].after
    }

    /// The number of squares in a set for the mover and for the opponent, after so many moves.
    pub fn count(&self, moves: usize, set: fn(&Position, Color) -> Bitboard) -> [usize; 2] {
        [self.side, !self.side].map(|side| set(self.after(moves), side).len())
    }

    /// How many more of these moves the mover makes than the opponent.
    pub fn lead_in(turns: &[Turn], counts: impl Fn(&Turn) -> bool) -> i32 {
        turns.iter().filter(|turn| counts(turn)).map(|turn| if turn.is_own { 1 } else { -1 }).sum()
    }

    /// The empty corner beside the first move.
    pub fn exposed_corner(&self) -> Option<Square> {
        let (board, first) = (self.start().board, self.first().bit());
        (beside_empty_corners(board) & first != 0).then(|| Square::first_of(with_neighbours(first) & CORNERS))
    }

    pub fn spends_reserve(&self) -> bool {
        reserve_squares(self.start(), self.side).contains(self.first())
    }

    /// Each region of the first position with its last move, if the line reaches the end of the game.
    pub fn last_moves(&self) -> Vec<(Bitboard, Turn)> {
        let is_whole = self.turns.last().is_some_and(|last| last.after.turn().is_none());
        let last = |region: Bitboard| Some((region, *self.turns.iter().rfind(|turn| region.contains(turn.square))?));
        regions(self.start()).filter(|_| is_whole).filter_map(last).collect()
    }

    /// The first move that touches none of those before it, if that comes within the horizon and while both sides have
    /// discs.
    pub fn leaves_fight(&self) -> Option<&Turn> {
        let mut fight = self.first().bit();
        self.near()[1..].iter().take_while(|turn| both_have_discs(&turn.before)).find(|turn| {
            let is_elsewhere = with_neighbours(fight) & turn.square.bit() == 0;
            fight |= turn.square.bit();
            is_elsewhere
        })
    }
}
