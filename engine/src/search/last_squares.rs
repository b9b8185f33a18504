//! The last dozen squares, where nearly all nodes of a solve lie. Nothing here evaluates, prunes or can be
//! interrupted, and the closer the end, the less is spent on choosing the order of moves.
//!
//! Values and thresholds are as in the `endgame` module.

use arrayvec::ArrayVec;

use super::{
    endgame::stability_bound,
    last_four::in_parity_order,
    promise::{Prospects, odd_quadrants},
    searcher::Searcher,
    table::Proof,
    tuning::{PROVEN_CHILDREN_FROM, TINY_TREE},
};
use crate::rules::{
    Board, Square,
    board::{C_SQUARES, CORNERS, X_SQUARES, holes},
    kernel::Kernel,
    squares,
};

/// Below any margin: no move has been found.
pub const NO_MOVE: i32 = -127;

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

    /// Tries first the moves of most promise, which are mostly those that leave the fewest replies.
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
                    let (child, replies) = self.kernel.play(board, Square::first_of(moves));
                    return -self.finish(child, replies, -threshold);
                }

                let (prospects, asks_children) = (Prospects::of(board), board.empties() >= PROVEN_CHILDREN_FROM);
                // A rank is a move's promise, and in its low bits the move's place in `children`. 0 is no move.
                let (mut ranks, mut children, mut top) = ([0_u16; 16], ArrayVec::<(Board, u64), 16>::new(), 0);
                for (place, square) in squares(moves).enumerate() {
                    let (child, replies) = self.kernel.play(board, square);
                    if asks_children
                        && let known = self.proofs.place(child)
                        && known.board == child
                        && i32::from(known.upper) < -threshold
                    {
                        return -i32::from(known.upper);
                    }
                    let promise = 2048 + prospects.promise(square, child, replies);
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

    /// Tries first the moves in holes and in odd quadrants.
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
                let (odd, holes) = (odd_quadrants(board.empty()), holes(board.empty()));
                let four_will_be_left = board.empties() == 5;
                let (mut best, mut untried) = (NO_MOVE, moves);
                while best < threshold && untried != 0 {
                    let prefer = |set: u64, liked: u64| if set & liked == 0 { set } else { set & liked };
                    let square = Square::first_of(
                        [holes, odd, CORNERS, !(X_SQUARES | C_SQUARES)].into_iter().fold(untried, prefer),
                    );
                    untried ^= square.bit();
                    best = best.max(if four_will_be_left {
                        let child = board.after(square, self.kernel.flips(board, square));
                        -self.last_four(child, in_parity_order(child.empty(), odd ^ quadrant(square)), -threshold)
                    } else {
                        let (child, replies) = self.kernel.play(board, square);
                        -self.by_parity(child, replies, -threshold)
                    });
                }
                best
            },
        )
    }
}
