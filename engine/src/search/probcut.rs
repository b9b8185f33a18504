//! Multi-ProbCut: a shallow search predicts a deep one, and a position far outside the window is not searched.

use super::{
    searcher::{Interrupted, Node, Searcher},
    table::Draft,
    tuning::{CERTAINTIES, ENDGAME_ERROR, MIDGAME_CERTAINTY, MIDGAME_ERROR, MIN_ERROR, MOST_SOLVED, probe_depth},
};
use crate::{
    eval::{DISC, MAX_ESTIMATE},
    rules::kernel::Kernel,
};

/// How sure a prediction must be before it replaces a search: an index into [`CERTAINTIES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Certainty(pub u8);

impl Certainty {
    /// What every search that stops short of the end uses.
    pub const MIDGAME: Self = Self(0);
    /// No pruning.
    pub const EXACT: Self = Self(CERTAINTIES.len() as u8);
}

/// What the error of a prediction depends on. The fitted error is a weighted sum of these terms.
#[inline(always)]
pub fn error_terms(empties: u32, shallow: u32, deep: u32, discs: f32) -> [f32; 6] {
    let (stage, gap) = (empties as f32 / 10.0, ((deep - shallow) as f32).sqrt());
    [1.0, stage, stage * stage, (shallow as f32).sqrt(), gap, discs.abs() / 10.0]
}

/// The standard deviation, in discs, of a deep value around a shallow one near `value`.
#[inline(always)]
fn error(empties: u32, shallow: u32, deep: u32, value: i32) -> f32 {
    let discs = value as f32 / DISC as f32;
    let (weights, terms) = if deep < empties {
        (MIDGAME_ERROR, error_terms(empties, shallow, deep, discs))
    } else {
        let empties = empties.min(MOST_SOLVED);
        (ENDGAME_ERROR, error_terms(empties, shallow.min(empties / 2), empties, discs))
    };
    weights.iter().zip(terms).map(|(weight, term)| weight * term).sum::<f32>().max(MIN_ERROR)
}

/// The depth that predicts a search of this draft, and by how much it must clear `alpha`. `None` if none can.
#[inline(always)]
pub fn probe(empties: u32, alpha: i32, draft: Draft) -> Option<(u32, i32)> {
    let (deviations, deep) = (*CERTAINTIES.get(usize::from(draft.certainty.0))?, u32::from(draft.depth));
    let shallow = probe_depth(deep, empties);
    let deviations = if deep < empties { MIDGAME_CERTAINTY } else { deviations };
    let margin = (deviations * DISC as f32 * error(empties, shallow, deep, alpha)) as i32;
    (alpha - margin > -MAX_ESTIMATE && alpha + margin < MAX_ESTIMATE).then_some((shallow, margin))
}

impl<K: Kernel> Searcher<'_, K> {
    /// Predicts whether a search of this draft would exceed `alpha`, if that can be said surely enough.
    #[inline(always)]
    pub fn predict(&mut self, node: &Node, moves: u64, alpha: i32, draft: Draft) -> Result<Option<bool>, Interrupted> {
        let Some((shallow, margin)) = probe(node.board.empties(), alpha, draft) else { return Ok(None) };
        let (low, high) = (alpha - margin, alpha + margin);

        // The static value says which of the two probes has a chance, and is the probe itself at depth 0.
        let estimate = self.evaluate(node, moves);
        let lean = if shallow == 0 { margin } else { margin * 3 / 8 };
        if estimate > alpha + lean && (shallow == 0 || self.scout(node, high, shallow)? > high) {
            return Ok(Some(true));
        }
        if estimate <= alpha - lean && (shallow == 0 || self.scout(node, low, shallow)? <= low) {
            return Ok(Some(false));
        }
        Ok(None)
    }
}
