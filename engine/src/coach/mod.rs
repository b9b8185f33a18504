//! The coach: why one move is worse than another.
//!
//! It plays out both moves' lines and looks for what a teacher would point at in one and not in the other. It never
//! sees the scores. Every fact is read off the board or the lines, and the interface chooses the words.

mod balance;
mod features;
mod glance;
mod point;
mod reasons;
mod restraint;
mod sequel;
mod stable;

pub use features::{dangerous_squares, frontier, is_between, replies, reserve_squares, stable_discs};
pub use point::{Point, points};
pub use restraint::{Stop, is_natural, stop};
use sequel::Sequel;

use crate::rules::{Bitboard, Position, Square};

/// A count for each side after the first `moves` of each line: the mover's, then the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contrast {
    /// How many moves of each line have been played.
    pub moves: usize,
    /// In the line of the move in question.
    pub played: [usize; 2],
    /// In the line of the better move.
    pub best: [usize; 2],
}

/// One side's stable discs after the first `moves` of each line. They cannot be counted exactly, but these bounds prove
/// that it has more in one line than in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StableGap {
    /// How many moves of each line have been played.
    pub moves: usize,
    /// It has at least so many in the line that favours it.
    pub least: usize,
    /// It has at most so many in the other.
    pub most: usize,
}

/// Something that holds for the move played and not for the better one, or the reverse.
///
/// A number of moves is the length of a line up to where the thing happens, passes left out. The line is that of the
/// move played, except in the facts about what was missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The mover loses every disc.
    WipeOut(usize),
    /// The better move takes every disc.
    MissedWipeOut(usize),
    /// The opponent takes this corner.
    GivesCorner(Square, usize),
    /// The better move leads to this corner for the mover.
    MissedCorner(Square, usize),
    /// The move is diagonally beside this empty corner.
    XSquare(Square),
    /// The move is on the edge beside this empty corner.
    CSquare(Square),
    /// The mover has discs but no move, and has to pass.
    Pass(usize),
    /// The better move leaves the opponent with discs but no move.
    MissedPass(usize),
    /// The opponent plays on an edge, between two of the mover's discs.
    Wedge(Square, usize),
    /// The opponent gets the last move in this region of empty squares. With the better move, the mover does.
    Parity(Bitboard),
    /// The move could have waited, because the opponent cannot play there.
    ReserveSpent,
    /// The better move gains this square, which the mover could then play and the opponent not.
    ReserveMissed(Square),
    /// The mover is first to leave a local fight. With the better move, the opponent is.
    Tempo(usize),
    /// The opponent's number of replies after the move played, and after the better one.
    Replies(usize, usize),
    /// The opponent gets more discs that can never be flipped.
    GivesStable(StableGap),
    /// The better move gets the mover more of them.
    MissedStable(StableGap),
    /// Squares that each side could play.
    Mobility(Contrast),
    /// Discs that touch an empty square.
    Frontier(Contrast),
}

/// Every [idea](Fact::idea). Stored reviews name one by its place, so a new one goes last.
pub const IDEAS: [&str; 11] = [
    "wipe-out",
    "corner",
    "beside-corner",
    "pass",
    "wedge",
    "parity",
    "reserve",
    "tempo",
    "stable",
    "mobility",
    "frontier",
];

impl Fact {
    /// The idea that it is an instance of, by the name that lessons and puzzles use.
    pub fn idea(self) -> &'static str {
        match self {
            Self::WipeOut(_) | Self::MissedWipeOut(_) => "wipe-out",
            Self::GivesCorner(..) | Self::MissedCorner(..) => "corner",
            Self::XSquare(_) | Self::CSquare(_) => "beside-corner",
            Self::Pass(_) | Self::MissedPass(_) => "pass",
            Self::Wedge(..) => "wedge",
            Self::Parity(_) => "parity",
            Self::ReserveSpent | Self::ReserveMissed(_) => "reserve",
            Self::Tempo(_) => "tempo",
            Self::GivesStable(_) | Self::MissedStable(_) => "stable",
            Self::Replies(..) | Self::Mobility(_) => "mobility",
            Self::Frontier(_) => "frontier",
        }
    }
}

/// The reasons why the first line is worse than the second, the most telling first. There are none if nothing stands
/// out, if what speaks for the first line outweighs them, if a line does not start with a legal move, or while the
/// centre is being filled.
pub fn explain(position: &Position, played: &[Square], best: &[Square]) -> Vec<Fact> {
    match [played, best].map(|line| Sequel::new(position, line)) {
        [Some(played), Some(best)] if played.first() != best.first() && !position.is_placing() => {
            reasons::find(&played, &best)
        }
        _ => Vec::new(),
    }
}

/// The idea that best tells the first line from the others, which are all worse.
pub fn idea<'a>(
    position: &Position,
    best: &[Square],
    worse: impl Iterator<Item = &'a [Square]>,
) -> Option<&'static str> {
    let ideas: Vec<_> = worse.filter_map(|line| Some(explain(position, line, best).first()?.idea())).collect();
    ideas.iter().rev().copied().max_by_key(|idea| ideas.iter().filter(|other| *other == idea).count())
}
