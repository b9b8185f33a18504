//! The search's tuned numbers. Margins are in the units of [`DISC`].
//!
//! Those of the endgame were chosen by the nodes and time that the wasm build needs for tournament positions with 20
//! and 22 squares empty; those of the middle game by `reversi match` at equal nodes.

use crate::eval::DISC;

// ProbCut

/// How many standard deviations a prediction must clear in the middle game.
pub const MIDGAME_CERTAINTY: f32 = 0.85;
/// The same for each selective pass of a solve.
pub const CERTAINTIES: [f32; 3] = [1.1, 1.7, 2.5];
/// The weights of `probcut::error_terms`, as `reversi train probcut` prints them.
pub const MIDGAME_ERROR: [f32; 6] = [2.820, -0.352, -0.001, -0.429, 0.627, 0.065];
/// The same, for searches that reach the end.
pub const ENDGAME_ERROR: [f32; 6] = [1.664, 1.185, -1.041, -0.406, 1.230, -0.004];
/// The most empty squares at which `ENDGAME_ERROR` was measured. Earlier positions are taken to be like those.
pub const MOST_SOLVED: u32 = 22;
/// No prediction is trusted to be closer than this many discs.
pub const MIN_ERROR: f32 = 1.0;

/// The depth that predicts a search of `depth` with so many squares empty. Both end on the same side's move.
#[inline(always)]
pub fn probe_depth(depth: u32, empties: u32) -> u32 {
    if depth < empties {
        (depth / 4 * 2 + depth % 2).min(depth - 2)
    } else {
        empties.saturating_sub(14) / 4 * 2 + empties % 2
    }
}

// Best lines

/// A best line goes on for so many moves beyond the depth of its pass. The value that is told comes from its end.
pub const EXTENSION: u32 = 4;
/// It gets them when so many moves are left.
pub const EXTENDED_AT: u8 = 3;
/// One that comes to so few empty squares is solved from there.
pub const SOLVED_LINE: u32 = 10;
/// The shallowest pass that extends its lines.
pub const EXTENDED_FROM: u8 = 8;

// The root

/// Half the width of the first window around the last pass's value.
pub const ASPIRATION: i32 = 310;
/// The most that the pass before can move a value that is told.
pub const STEADYING: i32 = 2 * DISC;
/// A selective pass to the end costs about as much as one that stops this many moves short of it.
pub const SELECTIVE_LEAD: u32 = 13;
/// For each of [`CERTAINTIES`], the fewest empty squares at which its pass saves the exact one more than it costs.
pub const SELECTIVE_FROM: [u32; 3] = [21, 14, 28];

// Blame, in discs

/// For each of [`CERTAINTIES`], the least loss that a pass to the end must find for a move to be blamed. The surer
/// the pass, the less it errs, but any can be four discs out.
pub const SELECTIVE_DOUBT: [f32; 3] = [11.0, 7.0, 5.0];
/// The same for a pass that stops short of an end that is near.
pub const LATE_DOUBT: f32 = 12.0;
/// For so many empty squares before a review solves every move, it can afford to prove that one is not perfect.
pub const PROVABLE_LEAD: u32 = 4;
/// Beyond this lead, half of each further disc is added to the doubt of a pass that stops short of the end.
pub const DECIDED_FROM: f32 = 24.0;

// The classic and boxed rules

/// What a side gains for each move that it will make more than the other, when that one runs out of discs. Fitted
/// to solves of tournament positions with 11 to 13 squares empty and uneven stocks.
pub const SPARE_MOVE: i32 = 4 * DISC;
/// As [`SELECTIVE_LEAD`], where the passes to the end must count the discs in hand.
pub const COUNTED_LEAD: u32 = 10;
/// With so many moves left, a search to the end is exact and no longer evaluates.
pub const COUNTED_SMALL_TREE: u32 = 9;
/// With so many, it has no table and tries the moves in any order.
pub const COUNTED_TINY_TREE: u32 = 4;

// Ordering by evaluation

/// What each reply costs a move, in the middle game.
pub const REPLY_COST: i32 = 146;
/// What each reply costs a move, in a search to the end.
pub const ENDGAME_REPLY_COST: i32 = 220;
/// What each unit of a move's promise adds there.
pub const PROMISE_WORTH: i32 = 4;
/// This far below `alpha`, every move is expected to fail.
pub const HOPELESS: i32 = 8 * DISC;
/// How far above `alpha` it matters by how much one move is better than another.
pub const RATED_ABOVE: i32 = 12 * DISC;
/// The same, below `alpha`.
pub const RATED_BELOW: i32 = 8 * DISC;

/// How deep each move is searched in order to rate it.
#[inline(always)]
pub fn rating_depth(depth: u32, empties: u32) -> u32 {
    if depth < empties { depth.saturating_sub(8) / 3 } else { empties.saturating_sub(16) * 2 / 5 }
}

// Threads

/// From this depth up, threads share out a node's moves. Below it, each finishes what it has begun.
pub const SHARED_DEPTH: u32 = 6;
/// The same for a search to the end, in empty squares.
pub const SHARED_EMPTIES: u32 = 15;

// The layers of a solve, by empty squares

/// From here down, an exact search no longer evaluates, and orders moves by their promise alone.
pub const UNEVALUATED: u32 = 14;
/// From here down, it leaves the main table for the small one.
pub const SMALL_TREE: u32 = 11;
/// From here down, a selective search is exact.
pub const SMALL_SELECTIVE_TREE: u32 = 10;
/// From here down, moves are ordered by parity alone.
pub const TINY_TREE: u32 = 6;
/// From here up, a small tree asks its table about every child.
pub const PROVEN_CHILDREN_FROM: u32 = 8;
/// From here up, the table is asked about every child before one is searched.
pub const TRANSPOSITIONS_FROM: u32 = 13;
/// Stable discs are counted only if a cut-off would survive the margin being this many discs worse than if all were.
pub const STABILITY_SLACK: i32 = 16;
/// Nor are they counted while the threshold is below twice the empty squares, less this.
pub const STABILITY_FROM: i32 = 24;
