//! Multi-ProbCut: a shallow search predicts a deep one, and a position far outside the window is not searched.

use super::{
    searcher::{Interrupted, Node, Searcher},
    table::Draft,
    tuning::{CERTAINTIES, ENDGAME_ERROR, MIDGAME_ERROR, MIN_ERROR, t},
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

/// The depth that predicts a search of `depth` with so many squares empty.
#[inline(always)]
pub fn probe_depth(depth: u32, empties: u32) -> u32 {
    if depth <= t(33, 2) as u32 {
        0
    } else if depth < empties {
        (depth / t(34, 4) as u32 * 2 + depth % 2).min(depth - 2)
    } else {
        empties.saturating_sub(t(30, 14) as u32) * 2 / t(31, 8) as u32 * 2 + empties % 2 * t(32, 1) as u32
    }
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
    let weights = if deep < empties { MIDGAME_ERROR } else { ENDGAME_ERROR };
    let (empties, deep) = if deep == empties && empties > 22 && shallow < 22 { (22, 22) } else { (empties, deep) };
    let terms = error_terms(empties, shallow, deep, value as f32 / DISC as f32);
    weights.iter().zip(terms).map(|(weight, term)| weight * term).sum::<f32>().max(MIN_ERROR)
}

impl<K: Kernel> Searcher<'_, K> {
    /// Predicts whether a search of this draft would exceed `alpha`, if that can be said surely enough.
    #[inline(always)]
    pub fn predict(&mut self, node: &Node, moves: u64, alpha: i32, draft: Draft) -> Result<Option<bool>, Interrupted> {
        let Some(&deviations) = CERTAINTIES.get(usize::from(draft.certainty.0)) else { return Ok(None) };
        let deviations = if u32::from(draft.depth) < node.board.empties() {
            t(35, 110)
        } else {
            t(36 + draft.certainty.0 as usize, (deviations * 100.0) as i32)
        } as f32
            / 100.0;
        let (empties, deep) = (node.board.empties(), u32::from(draft.depth));
        let shallow = probe_depth(deep, empties);
        let margin = (deviations * DISC as f32 * error(empties, shallow, deep, alpha)) as i32;
        let (low, high) = (alpha - margin, alpha + margin);
        if low <= -MAX_ESTIMATE || high >= MAX_ESTIMATE {
            return Ok(None);
        }

        // The static value says which of the two probes has a chance, and is the probe itself at depth 0.
        let estimate = self.evaluate(node, moves);
        let lean = if shallow == 0 { margin } else { margin * t(0, 2) / 8 };
        if estimate > alpha + lean && (shallow == 0 || self.scout(node, high, shallow)? > high) {
            return Ok(Some(true));
        }
        if estimate <= alpha - lean && (shallow == 0 || self.scout(node, low, shallow)? <= low) {
            return Ok(Some(false));
        }
        Ok(None)
    }
}
