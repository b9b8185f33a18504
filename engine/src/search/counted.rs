//! The tree under the classic and boxed rules, in which the discs in hand are counted and the empty squares are not.
//!
//! It is the main search in small, with a table of its own, and borrows that one's order of moves. Margins can be odd
//! here, so all values are in the units of `DISC`. A draft reaches the end if its depth is the moves left.

use arrayvec::ArrayVec;

use super::{
    ordering::{MovePicker, weighted_mobility},
    principal::ReversedLine,
    probcut::{self, Certainty},
    searcher::{Interrupted, Node, Searcher, Value},
    stocked::Stocked,
    table::{Draft, Table},
    tuning::{COUNTED_SMALL_TREE, COUNTED_TINY_TREE, STABILITY_SLACK},
};
use crate::{
    eval::{DISC, Features},
    rules::{Square, kernel::Kernel, squares},
};

/// 8 MB.
pub type CountedTable = Table<3, { 1 << 17 }>;

/// A position together with its evaluation features.
#[derive(Clone, Copy)]
pub struct CountedNode {
    state: Stocked,
    features: Features,
}

impl CountedNode {
    pub fn new(state: Stocked) -> Self {
        Self { state, features: Features::of(state.board) }
    }

    #[inline(always)]
    pub fn after(&self, kernel: impl Kernel, square: Square) -> Self {
        let flips = self.state.flips(kernel, square);
        Self { state: self.state.after(square, flips), features: self.features.after(square, flips) }
    }

    #[inline(always)]
    fn passed(&self) -> Self {
        Self { state: self.state.passed(), features: self.features.passed() }
    }

    #[inline(always)]
    fn plain(&self) -> Node {
        Node { board: self.state.board, features: self.features }
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// As [`move_value`](Self::move_value).
    pub fn counted_move(
        &mut self,
        child: &CountedNode,
        (alpha, beta): (i32, i32),
        draft: Draft,
        first: bool,
        line: &mut ReversedLine,
    ) -> Value {
        if !first {
            let bound = -self.counted_bound(child, -alpha - 1, draft.below())?;
            if bound <= alpha || bound >= beta {
                line.clear();
                return Ok(bound);
            }
        }
        Ok(-self.counted_line(child, (-beta, -alpha), draft.below(), line)?)
    }

    /// As [`principal`](Self::principal).
    fn counted_line(&mut self, node: &CountedNode, window: (i32, i32), draft: Draft, line: &mut ReversedLine) -> Value {
        self.visit()?;
        line.clear();
        let ((mut alpha, beta), moves) = (window, node.state.moves(self.kernel));
        if moves == 0 {
            return match node.state.passed().moves(self.kernel) {
                0 => Ok(node.state.lead()),
                _ => Ok(-self.counted_line(&node.passed(), (-beta, -alpha), draft, line)?),
            };
        }
        if draft.depth == 0 {
            return Ok(self.counted_estimate(node, moves));
        }
        let mut picker = MovePicker::new(moves, self.counted_hint(node.state, moves));
        let (mut best, mut child_line) = ((i32::MIN, Square::first_of(moves)), ReversedLine::new());
        while alpha < beta
            && let Some(candidate) = self.pick(&mut picker, &node.plain(), alpha, draft)?
        {
            let child = node.after(self.kernel, candidate.square);
            let value = self.counted_move(&child, (alpha, beta), draft, best.0 == i32::MIN, &mut child_line)?;
            if value > best.0 {
                best = (value, candidate.square);
            }
            if value > alpha {
                alpha = value;
                line.clone_from(&child_line);
                line.push(candidate.square);
            }
        }
        self.counted_table().store(node.state, draft, window, best.0, best.1);
        Ok(best.0)
    }

    /// A lower bound above `alpha`, or an upper bound that is not.
    fn counted_bound(&mut self, node: &CountedNode, alpha: i32, draft: Draft) -> Value {
        self.kernel.enter(
            #[inline(always)]
            || {
                let (state, left) = (node.state, node.state.moves_left());
                let to_the_end = u32::from(draft.depth) == left;
                if to_the_end && left <= COUNTED_SMALL_TREE {
                    return self.counted_finish(state, alpha);
                }
                self.visit()?;
                let moves = state.moves(self.kernel);
                if moves == 0 {
                    return match state.passed().moves(self.kernel) {
                        0 => Ok(state.lead()),
                        _ => Ok(-self.counted_bound(&node.passed(), -alpha - 1, draft)?),
                    };
                }
                if draft.depth == 0 {
                    return Ok(self.counted_estimate(node, moves));
                }
                if let Some(bound) = self.counted_known(state, alpha, draft) {
                    return Ok(bound);
                }
                if let Some(exceeds) = self.counted_prediction(node, moves, alpha, draft)? {
                    return Ok(alpha + i32::from(exceeds));
                }

                let mut picker = MovePicker::new(moves, self.counted_hint(state, moves));
                let (plain, mut best) = (node.plain(), (i32::MIN, Square::first_of(moves)));
                while best.0 <= alpha
                    && let Some(candidate) = self.pick(&mut picker, &plain, alpha, draft)?
                {
                    let child = node.after(self.kernel, candidate.square);
                    let value = -self.counted_bound(&child, -alpha - 1, draft.below())?;
                    if value > best.0 {
                        best = (value, candidate.square);
                    }
                }
                self.counted_table().store(state, draft, (alpha, alpha + 1), best.0, best.1);
                Ok(best.0)
            },
        )
    }

    /// The same for the last moves, exactly and without the evaluation: the move that leaves fewest replies goes first.
    fn counted_finish(&mut self, state: Stocked, alpha: i32) -> Value {
        self.kernel.enter(
            #[inline(always)]
            || {
                self.visit()?;
                let (kernel, left) = (self.kernel, state.moves_left());
                let moves = state.moves(kernel);
                if moves == 0 {
                    return match state.passed().moves(kernel) {
                        0 => Ok(state.lead()),
                        _ => Ok(-self.counted_finish(state.passed(), -alpha - 1)?),
                    };
                }
                let after = |square| state.after(square, state.flips(kernel, square));
                let mut best = (i32::MIN, Square::first_of(moves));
                if left <= COUNTED_TINY_TREE {
                    for square in squares(moves) {
                        let child = after(square);
                        let value = if left == 1 { child.lead() } else { self.counted_finish(child, -alpha - 1)? };
                        best.0 = best.0.max(-value);
                        if best.0 > alpha {
                            break;
                        }
                    }
                    return Ok(best.0);
                }

                let draft = Draft { depth: left as u8, certainty: Certainty::EXACT };
                if let Some(bound) = self.counted_known(state, alpha, draft) {
                    return Ok(bound);
                }
                let mut order = ArrayVec::<(i32, Square), 64>::new();
                for square in squares(moves) {
                    order.push((weighted_mobility(after(square).moves(kernel)), square));
                }
                order.sort_unstable_by_key(|&(replies, square)| (replies, square.index()));
                for (_, square) in order {
                    let value = -self.counted_finish(after(square), -alpha - 1)?;
                    if value > best.0 {
                        best = (value, square);
                    }
                    if value > alpha {
                        break;
                    }
                }
                self.counted_table().store(state, draft, (alpha, alpha + 1), best.0, best.1);
                Ok(best.0)
            },
        )
    }

    /// A bound that needs no search: from the other side's stable discs, or from the table.
    #[inline(always)]
    fn counted_known(&self, state: Stocked, alpha: i32, draft: Draft) -> Option<i32> {
        let to_the_end = u32::from(draft.depth) == state.moves_left();
        if to_the_end && (state.ceiling(state.board.other) + STABILITY_SLACK * DISC).min(state.ceiling(0)) <= alpha {
            let ceiling = state.ceiling(state.board.stable_others());
            if ceiling <= alpha {
                return Some(ceiling);
            }
        }
        self.counted_table().find(state)?.settles(alpha, draft)
    }

    /// As [`predict`](Self::predict), with the errors that were fitted for the standard rules.
    #[inline(always)]
    fn counted_prediction(
        &mut self,
        node: &CountedNode,
        moves: u64,
        alpha: i32,
        draft: Draft,
    ) -> Result<Option<bool>, Interrupted> {
        let probe = (draft.depth > 1).then(|| probcut::probe(node.state.moves_left(), alpha, draft));
        let Some((shallow, margin)) = probe.flatten() else { return Ok(None) };
        let (estimate, probe) = (self.counted_estimate(node, moves), Draft::midgame(shallow));
        let exceeds = estimate > alpha;
        let bar = if exceeds { alpha + margin } else { alpha - margin };
        let value = if shallow == 0 { estimate } else { self.counted_bound(node, bar, probe)? };
        Ok(((value > bar) == exceeds).then_some(exceeds))
    }

    #[inline(always)]
    fn counted_estimate(&self, node: &CountedNode, moves: u64) -> i32 {
        node.state.estimate(self.evaluate(&node.plain(), moves))
    }

    /// The best move of an earlier search, by these rules or else by the standard ones.
    #[inline(always)]
    fn counted_hint(&self, state: Stocked, moves: u64) -> Option<Square> {
        let own = self.counted_table().find(state).map(|entry| entry.best);
        own.or_else(|| Some(self.memory.table.find(state.board)?.best)).filter(|square| square.bit() & moves != 0)
    }

    #[inline(always)]
    fn counted_table(&self) -> &CountedTable {
        self.memory.counted.get_or_init(Table::new)
    }
}
