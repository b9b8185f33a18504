//! The null-window search that goes to the end of the game, where the tree is still large.
//!
//! From here down, values are in discs. Final margins are even, so a search asks on which side of an odd
//! `threshold` the value lies. It returns a bound on that side, and the opponent's threshold is its negative.

use super::{
    ordering::MovePicker,
    probcut::Certainty,
    searcher::{Node, Searcher, Value},
    table::Draft,
    tuning::{SHARED_EMPTIES, SMALL_SELECTIVE_TREE, SMALL_TREE, STABILITY_FROM, STABILITY_SLACK, TRANSPOSITIONS_FROM},
};
use crate::{
    eval::DISC,
    rules::{Board, Square, kernel::Kernel, squares},
};

impl<K: Kernel> Searcher<'_, K> {
    /// A bound on the final margin, on one side of `threshold` or the other.
    pub fn prove(&mut self, node: &Node, threshold: i32, certainty: Certainty) -> Value {
        self.kernel.enter(
            #[inline(always)]
            || {
                let (board, empties) = (node.board, node.board.empties());
                let small = if certainty == Certainty::EXACT { SMALL_TREE } else { SMALL_SELECTIVE_TREE };
                let moves = self.kernel.moves(board);
                if empties <= small {
                    return Ok(self.finish(board, moves, threshold));
                }
                self.visit()?;
                if let Some(bound) = stability_bound(board, threshold) {
                    return Ok(bound);
                }
                if moves == 0 {
                    return match self.kernel.moves(board.passed()) {
                        0 => Ok(board.final_margin()),
                        _ => Ok(-self.prove(&node.passed(), -threshold, certainty)?),
                    };
                }

                let (draft, alpha) = (Draft { depth: empties as u8, certainty }, threshold * DISC);
                let entry = self.memory.table.find(board);
                if let Some(bound) = entry.and_then(|entry| entry.settles(alpha, draft)) {
                    return Ok(bound / DISC);
                }
                let hint = entry.map(|entry| entry.best);
                if empties >= TRANSPOSITIONS_FROM
                    && let Some(bound) = self.known_refutation(board, moves, alpha, draft)
                {
                    return Ok(bound / DISC);
                }
                if let Some(exceeds) = self.predict(node, moves, alpha, draft)? {
                    return Ok(if exceeds { threshold + 1 } else { threshold - 1 });
                }

                let mut picker = MovePicker::new(moves, hint);
                if empties >= SHARED_EMPTIES
                    && let Some(team) = self.team()
                {
                    return Ok(self.share_moves(team, node, &mut picker, alpha, draft)? / DISC);
                }
                let mut best = (i32::MIN, Square::first_of(moves));
                while best.0 < threshold
                    && let Some(candidate) = self.pick(&mut picker, node, alpha, draft)?
                {
                    let value = -self.prove(&node.after(candidate.square, candidate.flips), -threshold, certainty)?;
                    if value > best.0 {
                        best = (value, candidate.square);
                    }
                }
                self.memory.table.store(board, draft, (alpha, alpha + 1), best.0 * DISC, best.1);
                Ok(best.0)
            },
        )
    }

    /// Enhanced transposition cut-off: a move into a position that the table already knows to be good enough.
    #[inline(always)]
    fn known_refutation(&mut self, board: Board, moves: u64, alpha: i32, draft: Draft) -> Option<i32> {
        for square in squares(moves) {
            let child = board.after(square, self.kernel.flips(board, square));
            if let Some(entry) = self.memory.table.find(child)
                && let Some(bound) = entry.settles(-alpha, draft.below())
                && -bound > alpha
            {
                self.memory.table.store(board, draft, (alpha, alpha + 1), -bound, square);
                return Some(-bound);
            }
        }
        None
    }
}

/// An upper bound below `threshold`, if the opponent has so many stable discs that the mover cannot reach it.
#[inline(always)]
pub fn stability_bound(board: Board, threshold: i32) -> Option<i32> {
    let ceiling = |lost: u64| 64 - 2 * lost.count_ones() as i32;
    // Counting is worth its cost only when the mover aims high, and the opponent has discs to spare.
    if threshold < 2 * board.empties() as i32 - STABILITY_FROM || ceiling(board.other) + STABILITY_SLACK > threshold {
        return None;
    }
    Some(ceiling(board.more_stable_others())).filter(|&bound| bound < threshold)
}
