//! Which move to search first.

use arrayvec::ArrayVec;

use super::{
    principal::Reach,
    probcut::Certainty,
    promise::Prospects,
    searcher::{Interrupted, Node, Searcher},
    table::Draft,
    tuning,
};
use crate::{
    eval::WIPE_OUT,
    rules::{Square, board::CORNERS, kernel::Kernel, squares},
};

/// A legal move, and how promising it looks.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub flips: u64,
    promise: i32,
    pub square: Square,
}

/// The moves of a position that are still to be searched.
type Candidates = ArrayVec<Candidate, 64>;

/// Removes the most promising move. Most nodes are settled by one or two, so this beats sorting.
#[inline(always)]
fn take_best(candidates: &mut Candidates) -> Option<Candidate> {
    let mut best = (0, candidates.first()?.promise);
    for (index, candidate) in candidates.iter().enumerate().skip(1) {
        if candidate.promise > best.1 {
            best = (index, candidate.promise);
        }
    }
    Some(candidates.swap_remove(best.0))
}

/// The number of moves, with corners counted twice.
#[inline(always)]
pub fn weighted_mobility(moves: u64) -> i32 {
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

/// Hands out a node's moves from best to worst: the table's move at once, and the others only when they are
/// needed, since rating them takes a shallow search each.
pub struct MovePicker {
    hint: Option<Square>,
    unrated: u64,
    rated: Candidates,
}

impl MovePicker {
    #[inline(always)]
    pub fn new(moves: u64, hint: Option<Square>) -> Self {
        Self { hint, unrated: moves & !hint.map_or(0, Square::bit), rated: Candidates::new() }
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The next move for a search of this draft that wants to exceed `alpha`.
    #[inline(always)]
    pub fn pick(
        &mut self,
        picker: &mut MovePicker,
        node: &Node,
        alpha: i32,
        draft: Draft,
    ) -> Result<Option<Candidate>, Interrupted> {
        if let Some(square) = picker.hint.take() {
            return Ok(Some(Candidate { square, flips: self.kernel.flips(node.board, square), promise: 0 }));
        }
        if picker.unrated != 0 {
            self.rate(node, std::mem::take(&mut picker.unrated), alpha, draft, &mut picker.rated)?;
        }
        Ok(take_best(&mut picker.rated))
    }

    /// Rates moves by their likely value, and by how few replies they leave: of two moves that both refute,
    /// the one with the smaller tree is better.
    fn rate(
        &mut self,
        node: &Node,
        moves: u64,
        alpha: i32,
        draft: Draft,
        rated: &mut Candidates,
    ) -> Result<(), Interrupted> {
        self.kernel.enter(
            #[inline(always)]
            || {
                let (depth, empties) = (u32::from(draft.depth), node.board.empties());
                let prospects = (depth >= empties).then(|| Prospects::of(node.board));
                if let Some(prospects) = &prospects
                    && draft.certainty == Certainty::EXACT
                    && empties <= tuning::UNEVALUATED
                {
                    for square in squares(moves) {
                        let flips = self.kernel.flips(node.board, square);
                        let child = node.board.after(square, flips);
                        let promise = prospects.promise(square, child, self.kernel.moves(child));
                        rated.push(Candidate { square, flips, promise });
                    }
                    return Ok(());
                }
                let mut look_ahead = tuning::rating_depth(depth, empties);
                let reply_cost = if depth < empties { tuning::REPLY_COST } else { tuning::ENDGAME_REPLY_COST };
                // Where every move will fail, their order matters little.
                if look_ahead > 0 && self.evaluate(node, self.kernel.moves(node.board)) < alpha - tuning::HOPELESS {
                    look_ahead = 0;
                }
                let window =
                    ((-alpha - tuning::RATED_ABOVE).max(-WIPE_OUT), (-alpha + tuning::RATED_BELOW).min(WIPE_OUT));

                for square in squares(moves) {
                    let flips = self.kernel.flips(node.board, square);
                    let child = node.after(square, flips);
                    let replies = self.kernel.moves(child.board);
                    let value = if look_ahead == 0 {
                        self.nodes += 1;
                        self.evaluate(&child, replies)
                    } else {
                        self.principal(
                            &child,
                            window,
                            (Draft::midgame(look_ahead), Reach::Plain),
                            &mut ArrayVec::new(),
                        )?
                    };
                    let fitted =
                        prospects.as_ref().map_or(0, |prospects| prospects.promise(square, child.board, replies));
                    let promise = tuning::PROMISE_WORTH * fitted - value - reply_cost * weighted_mobility(replies);
                    rated.push(Candidate { square, flips, promise });
                }
                Ok(())
            },
        )
    }
}
