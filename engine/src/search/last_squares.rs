//! The last dozen squares, where nearly all nodes of a solve lie. Nothing here evaluates, prunes or can be
//! interrupted, and the closer the end, the less is spent on choosing the order of moves.
//!
//! Values and thresholds are as in the `endgame` module.

use arrayvec::ArrayVec;

use super::{
    endgame::stability_bound,
    last_four::in_parity_order,
    ordering::weighted_mobility,
    searcher::Searcher,
    table::Proof,
    tuning::{
        TINY_TREE,
        promise::{CORNER, FRONTIER, ODD_QUADRANT, REPLY, X_SQUARE},
    },
};
use crate::rules::{
    Board, Square,
    board::{C_SQUARES, CORNERS, X_SQUARES, with_neighbours},
    kernel::Kernel,
    squares,
};

/// Below any margin: no move has been found.
pub const NO_MOVE: i32 = -127;

/// The quadrants that hold an odd number of these squares. Whoever moves first in one can hope to move last in it.
#[inline(always)]
fn odd_quadrants(mut empty: u64) -> u64 {
    empty ^= empty >> 1;
    empty ^= empty >> 2;
    empty ^= empty >> 8;
    empty ^= empty >> 16;
    (empty & 0x0000_0011_0000_0011) * 0x0f0f_0f0f
}

/// The quadrant that holds a square.
#[inline(always)]
fn quadrant(square: Square) -> u64 {
    0x0f0f_0f0f << (square.index() & 36)
}

impl<K: Kernel> Searcher<'_, K> {
    /// A bound on the final margin of a board on which the mover has these moves.
    #[inline(always)]
    pub fn finish(&mut self, board: Board, moves: u64, threshold: i32) -> i32 {
        if board.empties() > TINY_TREE {
            self.fastest_first(board, moves, threshold)
        } else {
            self.by_parity(board, moves, threshold)
        }
    }

    /// Tries first the moves that leave the opponent fewest replies.
    #[inline(never)]
    fn fastest_first(&mut self, board: Board, moves: u64, threshold: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            || {
                self.nodes += 1;
                if moves == 0 {
                    return self.pass(board, threshold);
                }
                let mut proof = *self.proofs.place(board);
                if proof.board != board {
                    proof = Proof { board, lower: -64, upper: 64 };
                } else if i32::from(proof.lower) > threshold {
                    return proof.lower.into();
                } else if i32::from(proof.upper) < threshold {
                    return proof.upper.into();
                }
                if let Some(bound) = stability_bound(board, threshold) {
                    return bound;
                }

                if moves.is_power_of_two() {
                    let square = Square::first_of(moves);
                    let child = board.after(square, self.kernel.flips(board, square));
                    return -self.finish(child, self.kernel.moves(child), -threshold);
                }

                let odd = odd_quadrants(board.empty());
                // A rank is a move's promise, and in its low bits the move's place in `children`. 0 is no move.
                let (mut ranks, mut children, mut top) = ([0_u16; 16], ArrayVec::<(Board, u64), 16>::new(), 0);
                for (place, square) in squares(moves).enumerate() {
                    let child = board.after(square, self.kernel.flips(board, square));
                    let replies = self.kernel.moves(child);
                    let frontier = (with_neighbours(child.other) & child.empty()).count_ones() as i32;
                    let is = |set: u64| (set >> square.index() & 1) as i32;
                    let place_value = ODD_QUADRANT * is(odd) + CORNER * is(CORNERS) + X_SQUARE * is(X_SQUARES);
                    let promise = 1024 + place_value + REPLY * weighted_mobility(replies) + FRONTIER * frontier;
                    ranks[place % 16] = promise as u16 * 16 + place as u16;
                    top = top.max(ranks[place % 16]);
                    children.push((child, replies));
                }

                let mut best = NO_MOVE;
                while top != 0 {
                    let (child, replies) = children[usize::from(top % 16)];
                    best = best.max(-self.finish(child, replies, -threshold));
                    if best > threshold {
                        break;
                    }
                    ranks[usize::from(top % 16)] = 0;
                    top = ranks.into_iter().fold(0, u16::max);
                }
                *(if best > threshold { &mut proof.lower } else { &mut proof.upper }) = best as i8;
                *self.proofs.place(board) = proof;
                best
            },
        )
    }

    #[inline(always)]
    fn pass(&mut self, board: Board, threshold: i32) -> i32 {
        match self.kernel.moves(board.passed()) {
            0 => board.final_margin(),
            moves => -self.finish(board.passed(), moves, -threshold),
        }
    }

    /// Tries first the moves in odd quadrants.
    #[inline(never)]
    fn by_parity(&mut self, board: Board, moves: u64, threshold: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            || {
                self.nodes += 1;
                if moves == 0 {
                    return self.pass(board, threshold);
                }
                if let Some(bound) = stability_bound(board, threshold) {
                    return bound;
                }
                let odd = odd_quadrants(board.empty());
                let four_will_be_left = board.empties() == 5;
                let (mut best, mut untried) = (NO_MOVE, moves);
                while best < threshold && untried != 0 {
                    let prefer = |set: u64, liked: u64| if set & liked == 0 { set } else { set & liked };
                    let square =
                        Square::first_of(prefer(prefer(prefer(untried, odd), CORNERS), !(X_SQUARES | C_SQUARES)));
                    untried ^= square.bit();
                    let child = board.after(square, self.kernel.flips(board, square));
                    best = best.max(if four_will_be_left {
                        -self.last_four(child, in_parity_order(child.empty(), odd ^ quadrant(square)), -threshold)
                    } else {
                        -self.by_parity(child, self.kernel.moves(child), -threshold)
                    });
                }
                best
            },
        )
    }
}
