//! What a search of Ringo found.

use crate::{Outcome, rules::ringo::Move};

/// The log-odds of winning that one piece is worth between beginners. Strong players lose no game in which they have a
/// piece to spare, so by their chances a review of the usual start would blame nothing.
const ODDS_PER_PIECE: f32 = 0.75;

/// A move, and the play expected after it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// At least one move, passes left out.
    pub moves: Vec<Move>,
    /// The mover's lead in pieces, from −7 to 7.
    pub score: f32,
    /// The result for the side to move, where it is proven.
    pub outcome: Option<Outcome>,
}

impl Line {
    pub(crate) fn chance(&self) -> f32 {
        let estimate = 1.0 / (1.0 + (-ODDS_PER_PIECE * self.score).exp());
        self.outcome.map_or(estimate, |outcome| f32::from(outcome == Outcome::Win))
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// At least one line, the engine's choice first.
    pub lines: Vec<Line>,
    /// How many moves ahead the last finished pass looked.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
}

impl Analysis {
    /// The move that the engine would play.
    pub fn best_move(&self) -> Move {
        self.lines[0].moves[0]
    }
}
