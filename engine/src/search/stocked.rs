//! A position as the classic and boxed rules see it: a side can run out of discs, and empty squares count for nobody.

use super::{table::Key, tuning::SPARE_MOVE};
use crate::{
    eval::{DISC, MAX_ESTIMATE},
    rules::{Board, CENTRE, Position, Square, kernel::Kernel},
};

/// A board, and what the discs in hand allow on it. Like a board, it has no colours and does not pass by itself.
#[derive(Clone, Copy)]
pub struct Stocked {
    pub board: Board,
    /// The discs that the mover and the other side have, but no more than fit the board.
    stock: [u8; 2],
    /// Whether the centre is still being filled.
    is_placing: bool,
}

impl Key<3> for Stocked {
    #[inline(always)]
    fn words(self) -> [u64; 3] {
        let rest = u32::from_le_bytes([self.stock[0], self.stock[1], self.is_placing.into(), 0]);
        [self.board.mover, self.board.other, rest.into()]
    }
}

impl Stocked {
    pub fn of(position: &Position) -> Self {
        let stock = position.playable_discs().map(|discs| discs as u8);
        Self { board: position.board, stock, is_placing: position.is_placing() }
    }

    #[inline(always)]
    pub fn moves(self, kernel: impl Kernel) -> u64 {
        match self.stock {
            [0, _] => 0,
            _ if self.is_placing => CENTRE & self.board.empty(),
            _ => kernel.moves(self.board),
        }
    }

    #[inline(always)]
    pub fn flips(self, kernel: impl Kernel, square: Square) -> u64 {
        if self.is_placing { 0 } else { kernel.flips(self.board, square) }
    }

    #[inline(always)]
    pub fn after(self, square: Square, flips: u64) -> Self {
        let (board, [own, other]) = (self.board.after(square, flips), self.stock);
        let stock = [other.min(board.empties() as u8), own - 1];
        Self { board, stock, is_placing: self.is_placing && CENTRE & board.empty() != 0 }
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { board: self.board.passed(), stock: [self.stock[1], self.stock[0]], ..self }
    }

    /// The most moves that the game can still last. Each move makes it one less.
    #[inline(always)]
    pub fn moves_left(self) -> u32 {
        self.board.empties().min(u32::from(self.stock[0] + self.stock[1]))
    }

    /// The mover's lead if the game ended here, in the units of [`DISC`].
    #[inline(always)]
    pub fn lead(self) -> i32 {
        (self.board.mover.count_ones() as i32 - self.board.other.count_ones() as i32) * DISC
    }

    /// The most that the mover can lead by at the end, if the other side keeps these discs.
    #[inline(always)]
    pub fn ceiling(self, kept: u64) -> i32 {
        (64 - (self.board.empties() - self.moves_left()) as i32 - 2 * kept.count_ones() as i32) * DISC
    }

    /// How many more moves the mover will lead by than if the sides could take turns to the end.
    #[inline(always)]
    fn spare_moves(self) -> i32 {
        let (left, [own, other]) = (self.moves_left() as i32, self.stock.map(i32::from));
        let turns = (left + 1) / 2;
        2 * (own.min(turns.max(left - other)) - turns)
    }

    /// Whether the sides can take turns until the board is full, as the evaluation and the book suppose.
    pub fn is_even(self) -> bool {
        !self.is_placing && self.spare_moves() == 0 && self.moves_left() == self.board.empties()
    }

    /// Whether the standard rules allow just the same lines of this length.
    pub fn lasts(self, moves: u32) -> bool {
        !self.is_placing && self.stock.iter().all(|&discs| u32::from(discs) >= self.board.empties().min(moves + 1))
    }

    /// The expected final lead, given the evaluation's. That counts for the share of the empty squares that will be
    /// filled by turns. For the rest the discs stay as they lie, and each move without an answer gains some.
    #[inline(always)]
    pub fn estimate(self, evaluation: i32) -> i32 {
        let (spare, empties) = (self.spare_moves(), self.board.empties() as i32);
        let by_turns = if self.is_placing { 0 } else { (self.moves_left() as i32 - spare.abs()).max(0) };
        let value = (by_turns * evaluation + (empties - by_turns) * self.lead()) / empties + spare * SPARE_MOVE;
        let widest = self.ceiling(0).min(MAX_ESTIMATE);
        value.clamp(-widest, widest)
    }
}
