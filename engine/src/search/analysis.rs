//! What a search found.

use crate::rules::Square;

/// The final margin, in discs, that the side to move can expect, and where that number comes from.
///
/// Under the standard rules these are tournament margins: squares left empty count for the winner. Under the classic
/// and boxed rules they count for nobody.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Score {
    /// From the opening book.
    Book(f32),
    /// From a search that stopped short of the end, or left out unlikely moves.
    Estimate(f32),
    /// Proven, with best play on both sides.
    Exact(i32),
}

impl Score {
    /// The margin, whatever its kind.
    pub fn discs(self) -> f32 {
        match self {
            Self::Book(discs) | Self::Estimate(discs) => discs,
            Self::Exact(discs) => discs as f32,
        }
    }
}

/// How a game ends for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// That side wins.
    Win,
    /// Neither side wins.
    Draw,
    /// That side loses.
    Loss,
}

/// A move, and the play expected after it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// At least one move, passes left out.
    pub moves: Vec<Square>,
    /// The value of the first move.
    pub score: Score,
    /// The result for the side to move, where it is proven.
    pub outcome: Option<Outcome>,
}

impl Line {
    pub(crate) fn exact(moves: Vec<Square>, discs: i32) -> Self {
        let outcome = match discs {
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            _ => Outcome::Loss,
        };
        Self { moves, score: Score::Exact(discs), outcome: Some(outcome) }
    }
}

/// The result of a search, or of its passes so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// At least one line, the engine's choice first.
    pub lines: Vec<Line>,
    /// How many moves ahead the last finished pass looked: 0 for a book move.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
}

impl Analysis {
    /// The move that the engine would play.
    pub fn best_move(&self) -> Square {
        self.lines[0].moves[0]
    }

    /// The value of that move.
    pub fn score(&self) -> Score {
        self.lines[0].score
    }
}
