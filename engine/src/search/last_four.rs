//! The last four squares. Trying each is cheaper than finding the legal moves, so they are listed once and handed down.
//!
//! Values and thresholds are as in the `endgame` module.

use std::hint::select_unpredictable;

use super::{endgame::stability_bound, last_squares::NO_MOVE, searcher::Searcher};
use crate::rules::{
    Board, Square,
    kernel::{Kernel, last_flips},
};

/// Four squares, those in `odd` first.
#[inline(always)]
pub fn in_parity_order(mut empty: u64, odd: u64) -> [Square; 4] {
    let mut take = || {
        let from = select_unpredictable(empty & odd == 0, empty, empty & odd);
        empty ^= from & from.wrapping_neg();
        Square::first_of(from)
    };
    [take(), take(), take(), take()]
}

/// Three squares, one that is alone in its quadrant first.
#[inline(always)]
fn lone_first([a, b, c]: [Square; 3]) -> [Square; 3] {
    let together = |first: Square, second: Square| (first.index() ^ second.index()) & 36 == 0;
    let (c_first, b_first) = (together(a, b), together(a, c));
    let (a, c) = (select_unpredictable(c_first, c, a), select_unpredictable(c_first, a, c));
    [select_unpredictable(b_first, b, a), select_unpredictable(b_first, a, b), c]
}

/// Tries squares in turn until one exceeds the threshold. Each comes with the search of the board after it. Written
/// out like this, the squares stay in registers.
macro_rules! best_of {
    ($searcher:ident, $board:ident, $threshold:ident, |$child:ident| $($square:ident => $rest:expr,)*) => {{
        let mut best = NO_MOVE;
        $(
            if best < $threshold && let Some($child) = $searcher.try_move($board, $square) {
                best = best.max(-$rest);
            }
        )*
        best
    }};
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub fn last_four(&mut self, board: Board, [a, b, c, d]: [Square; 4], threshold: i32) -> i32 {
        if let Some(bound) = stability_bound(board, threshold) {
            return bound;
        }
        self.either_side(
            board,
            threshold,
            #[inline(always)]
            |searcher, board, threshold| {
                best_of!(searcher, board, threshold, |child|
                    a => searcher.last_three(child.mover, child.other, b, c, d, -threshold),
                    b => searcher.last_three(child.mover, child.other, a, c, d, -threshold),
                    c => searcher.last_three(child.mover, child.other, a, b, d, -threshold),
                    d => searcher.last_three(child.mover, child.other, a, b, c, -threshold),
                )
            },
        )
    }

    /// It takes its board and squares apart, because WebAssembly passes structs and arrays through memory.
    #[inline(never)]
    fn last_three(&mut self, mover: u64, other: u64, a: Square, b: Square, c: Square, threshold: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            || {
                let board = Board { mover, other };
                if let Some(bound) = stability_bound(board, threshold) {
                    return bound;
                }
                let [a, b, c] = lone_first([a, b, c]);
                self.either_side(
                    board,
                    threshold,
                    #[inline(always)]
                    |searcher, board, threshold| {
                        best_of!(searcher, board, threshold, |child|
                            a => searcher.last_two(child, b, c, -threshold),
                            b => searcher.last_two(child, a, c, -threshold),
                            c => searcher.last_two(child, a, b, -threshold),
                        )
                    },
                )
            },
        )
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, a: Square, b: Square, threshold: i32) -> i32 {
        self.either_side(
            board,
            threshold,
            #[inline(always)]
            |searcher, board, threshold| {
                best_of!(searcher, board, threshold, |child|
                    a => searcher.last_one(child, b, -threshold),
                    b => searcher.last_one(child, a, -threshold),
                )
            },
        )
    }

    #[inline(always)]
    fn last_one(&mut self, board: Board, square: Square, threshold: i32) -> i32 {
        self.nodes += 1;
        // The margin if the mover gets the square and nothing flips: an upper bound, should the mover have to pass.
        let with_square = 2 * board.mover.count_ones() as i32 - 62;
        match last_flips(board.mover, square) {
            0 if with_square < threshold => with_square,
            0 => match last_flips(board.other, square) {
                0 if with_square > 0 => with_square,
                flips => with_square - 2 - 2 * flips,
            },
            flips => with_square + 2 * flips,
        }
    }

    /// The board after a move on an empty square, if that is legal.
    #[inline(always)]
    fn try_move(&self, board: Board, square: Square) -> Option<Board> {
        let flips = self.kernel.flips(board, square);
        (flips != 0).then(|| board.after(square, flips))
    }

    /// Searches the mover's moves; if there is none, the opponent's; and if there is none either, counts the discs.
    #[inline(always)]
    fn either_side(&mut self, board: Board, threshold: i32, moves: impl Fn(&mut Self, Board, i32) -> i32) -> i32 {
        self.nodes += 1;
        match moves(self, board, threshold) {
            NO_MOVE => match moves(self, board.passed(), -threshold) {
                NO_MOVE => board.final_margin(),
                value => -value,
            },
            value => value,
        }
    }
}
