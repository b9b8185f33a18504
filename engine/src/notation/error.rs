//! Why a text could not be read as a game.

use crate::{Game, record::UnknownRules, rules::IllegalMove};

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 32 << 20;

/// Why a text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// Nothing in it looks like a game.
    #[error("found no game: expected moves such as f5d6c3, a position or a link")]
    NoGame,
    /// It is longer than 32 MB.
    #[error("the text is longer than the limit of 32 MB")]
    TooLong,
    /// Its position is malformed.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// It names rules that this version does not play.
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    /// One of its moves cannot be played.
    #[error(transparent)]
    Move(#[from] BadMove),
}

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It has this many cells and side letters, and not 65.
    #[error("a position is 64 cells and the side to move, 65 characters in all, but this has {0}")]
    Length(usize),
    /// It does not say who is to move.
    #[error("the position does not say who is to move: it needs 64 cells and then X or O")]
    NoSide,
    /// Something follows the side to move.
    #[error("unexpected text after the position")]
    Trailing,
}

/// The first move of a text that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, \"{text}\", cannot be played: {fault}")]
#[non_exhaustive]
pub struct BadMove {
    /// Its number, counted from 1 with passes left out.
    pub number: usize,
    /// The move as written, cut short if it is long.
    pub text: String,
    /// What is wrong with it.
    pub fault: MoveFault,
    /// The game up to that move.
    pub before: Game,
}

/// What is wrong with a written move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    /// It does not name a square.
    #[error("it is not a square from a1 to h8")]
    NotASquare,
    /// It is a pass by a side that has a move.
    #[error("a side that can move may not pass")]
    NeedlessPass,
    /// It names a square on which the side to move may not play.
    #[error(transparent)]
    Illegal(IllegalMove),
}
