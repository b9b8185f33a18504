//! The null-window search that stops short of the end and trusts the evaluation.

use super::{
    ordering::MovePicker,
    searcher::{Node, Searcher, Value},
    table::Draft,
    tuning::SHARED_DEPTH,
};
use crate::{
    eval::DISC,
    rules::{
        Square,
        board::{C_SQUARES, CORNERS, X_SQUARES},
        kernel::Kernel,
        squares,
    },
};

impl<K: Kernel> Searcher<'_, K> {
    /// Whether the value at this depth exceeds `alpha`: a lower bound above it, or an upper bound that is not.
    pub fn scout(&mut self, node: &Node, alpha: i32, depth: u32) -> Value {
        self.kernel.enter(
            #[inline(always)]
            || {
                self.visit()?;
                let moves = self.kernel.moves(node.board);
                if moves == 0 {
                    return match self.kernel.moves(node.board.passed()) {
                        0 => Ok(node.board.final_margin() * DISC),
                        _ => Ok(-self.scout(&node.passed(), -alpha - 1, depth)?),
                    };
                }
                match depth {
                    0 => Ok(self.evaluate(node, moves)),
                    1 => Ok(self.best_leaf(node, moves, alpha).0),
                    _ => self.scout_moves(node, moves, alpha, depth),
                }
            },
        )
    }

    #[inline(always)]
    fn scout_moves(&mut self, node: &Node, moves: u64, alpha: i32, depth: u32) -> Value {
        let draft = Draft::midgame(depth);
        let entry = self.memory.table.find(node.board);
        if let Some(bound) = entry.and_then(|entry| entry.settles(alpha, draft)) {
            return Ok(bound);
        }
        let hint = entry.map(|entry| entry.best);
        if let Some(exceeds) = self.predict(node, moves, alpha, draft)? {
            return Ok(alpha + i32::from(exceeds));
        }

        let mut picker = MovePicker::new(moves, hint);
        if depth >= SHARED_DEPTH
            && let Some(team) = self.team()
        {
            return self.share_moves(team, node, &mut picker, alpha, draft);
        }
        let mut best = (i32::MIN, Square::first_of(moves));
        while best.0 <= alpha
            && let Some(candidate) = self.pick(&mut picker, node, alpha, draft)?
        {
            let value = -self.scout(&node.after(candidate.square, candidate.flips), -alpha - 1, depth - 1)?;
            if value > best.0 {
                best = (value, candidate.square);
            }
        }
        self.memory.table.store(node.board, draft, (alpha, alpha + 1), best.0, best.1);
        Ok(best.0)
    }

    /// The move with the best static value, or the first one found that exceeds `enough`.
    #[inline(always)]
    pub fn best_leaf(&mut self, node: &Node, mut moves: u64, enough: i32) -> (i32, Square) {
        let killer = node.board.empties() as usize % 64;
        let mut best = (i32::MIN, Square::first_of(moves));
        for group in [self.killers[killer] | CORNERS, !(X_SQUARES | C_SQUARES), !0] {
            for square in squares(moves & group) {
                self.nodes += 1;
                let child = node.after(square, self.kernel.flips(node.board, square));
                let value = -self.evaluate(&child, self.kernel.moves(child.board));
                if value > enough {
                    self.killers[killer] = square.bit();
                    return (value, square);
                }
                if value > best.0 {
                    best = (value, square);
                }
            }
            moves &= !group;
        }
        best
    }
}
