//! Principal variation search: the few nodes whose exact value matters.

use arrayvec::ArrayVec;

use super::{
    ordering::MovePicker,
    probcut::Certainty,
    searcher::{Node, Searcher, Value},
    table::Draft,
    tuning::{EXTENDED_AT, EXTENSION, SOLVED_LINE},
};
use crate::{
    eval::DISC,
    rules::{Square, kernel::Kernel},
};

/// A line of play, last move first, passes left out.
pub type ReversedLine = ArrayVec<Square, 64>;

/// Whether a best line goes further than its draft says. Few nodes are on one, and the value rests on them.
#[derive(Clone, Copy)]
pub enum Reach {
    Plain,
    ToBeExtended,
    Extended,
}

impl Reach {
    /// What becomes of a line's draft, and of this, at a node with so many squares empty.
    #[inline(always)]
    fn at(self, draft: Draft, empties: u32) -> (Draft, Self) {
        match self {
            Self::ToBeExtended | Self::Extended if empties <= SOLVED_LINE => {
                (Draft { depth: empties as u8, certainty: Certainty::EXACT }, Self::Plain)
            }
            Self::ToBeExtended if draft.depth <= EXTENDED_AT => {
                (Draft::midgame(u32::from(draft.depth) + EXTENSION), Self::Extended)
            }
            _ => (draft, self),
        }
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The value of a node if it lies inside the window, and then its best line; otherwise a bound beyond the window.
    ///
    /// The table orders moves here but never answers, so that the line is always whole.
    pub fn principal(
        &mut self,
        node: &Node,
        window: (i32, i32),
        (draft, reach): (Draft, Reach),
        line: &mut ReversedLine,
    ) -> Value {
        self.kernel.enter(
            #[inline(always)]
            || {
                self.visit()?;
                line.clear();
                let (mut alpha, beta) = window;
                let moves = self.kernel.moves(node.board);
                let (draft, reach) = reach.at(draft, node.board.empties());
                if draft.depth == 0 {
                    return Ok(self.evaluate(node, moves));
                }
                if moves == 0 {
                    return match self.kernel.moves(node.board.passed()) {
                        0 => Ok(node.board.final_margin() * DISC),
                        _ => Ok(-self.principal(&node.passed(), (-beta, -alpha), (draft, reach), line)?),
                    };
                }
                if draft.depth == 1 {
                    let (value, square) = self.best_leaf(node, moves, beta - 1);
                    line.push(square);
                    return Ok(value);
                }

                let mut picker = MovePicker::new(moves, self.memory.table.find(node.board).map(|entry| entry.best));
                let mut best = (i32::MIN, Square::first_of(moves));
                let mut child_line = ReversedLine::new();
                while alpha < beta
                    && let Some(candidate) = self.pick(&mut picker, node, alpha, draft)?
                {
                    let child = node.after(candidate.square, candidate.flips);
                    let value =
                        self.move_value(&child, (alpha, beta), (draft, reach), best.0 == i32::MIN, &mut child_line)?;
                    if value > best.0 {
                        best = (value, candidate.square);
                    }
                    if value > alpha {
                        alpha = value;
                        line.clone_from(&child_line);
                        line.push(candidate.square);
                    }
                }
                self.memory.table.store(node.board, draft, window, best.0, best.1);
                Ok(best.0)
            },
        )
    }

    /// The value of the move that led to `child`. All moves but the first are expected to fail, which a
    /// null window shows more cheaply; only one that does not fail is searched again.
    #[inline(always)]
    pub fn move_value(
        &mut self,
        child: &Node,
        (alpha, beta): (i32, i32),
        (draft, reach): (Draft, Reach),
        first: bool,
        line: &mut ReversedLine,
    ) -> Value {
        if !first {
            let bound = -self.null_window(child, -alpha - 1, draft.below())?;
            if bound <= alpha || bound >= beta {
                line.clear();
                return Ok(bound);
            }
        }
        Ok(-self.principal(child, (-beta, -alpha), (draft.below(), reach), line)?)
    }

    /// A lower bound above `alpha`, or an upper bound that is not.
    #[inline(always)]
    pub fn null_window(&mut self, node: &Node, alpha: i32, draft: Draft) -> Value {
        if u32::from(draft.depth) < node.board.empties() {
            self.scout(node, alpha, draft.depth.into())
        } else {
            Ok(self.prove(node, alpha.div_euclid(DISC) | 1, draft.certainty)? * DISC)
        }
    }
}
