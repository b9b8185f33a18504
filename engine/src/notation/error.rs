//! Why a text could not be read as a game.

use super::{reader::DEEPEST, study::LARGEST_STUDY};
use crate::{
    Game,
    record::{LONGEST_TAG, MOST_EXTRAS, MOST_MOVES, Record},
    rules::{IllegalMove, Position, UnknownRules, ringo},
};

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 32 << 20;

/// Why a text is not a game. A [`Game`] inside it has no moves if the text is of Ringo.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// Nothing in it looks like a game.
    #[error("found no game: expected moves such as f5d6c3, a position or a link")]
    NoGame,
    /// It is larger than the limit for a file.
    #[error("it is larger than the limit of {} MB", MAX_TEXT >> 20)]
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
    /// One of its Ringo moves cannot be played.
    #[error(transparent)]
    RingoMove(crate::notation::BadRingoMove),
    /// Its Ringo position is malformed.
    #[error("a Ringo position is up to seven attackers, a slash, up to four defenders, and A or D: b6,c6,k0/b1,d1 A")]
    RingoSetup,
    /// It is played on a board with this many squares a side.
    #[error("it is played on a board of {0} by {0}, and only 8 by 8 is supported")]
    BoardSize(u32),
    /// It is a record of another game.
    #[error("it is not a game of ordinary Reversi")]
    OtherGame,
    /// It is a game of Anti-Reversi.
    #[error("it is not a game of ordinary Reversi, but of Anti-Reversi")]
    Anti,
    /// It is a link whose ending cannot be read.
    #[error("its ending is damaged")]
    BadEnding,
    /// The discs that it starts with cannot be read.
    #[error("its start position is damaged")]
    BadSetup,
    /// The squares of this row of a score sheet, counted from 1, cannot be told.
    #[error("row {0} of the score sheet does not have eight squares: write a dot on each empty one")]
    SheetRow(usize),
    /// The squares of this row of a printed board, counted from 1, cannot be told.
    #[error("row {0} of the board does not have eight squares: write a dot on each empty one")]
    BoardRow(usize),
    /// It is not well-formed JSON, for this reason.
    #[error("its JSON is damaged: {0}")]
    Json(String),
    /// It is one of WTHOR's lists of names.
    #[error("it holds only WTHOR's names: the games are in a .wtb file")]
    OnlyNames,
    /// Its variations are nested more than 200 deep.
    #[error("its variations are nested deeper than the limit of {DEEPEST}")]
    TooDeep,
    /// It has more than 5,000 moves, variations included.
    #[error("with its variations it has more than the limit of {MOST_MOVES} moves")]
    TooManyMoves,
    /// It has more than 100 tags beside its names, event and date, or one of more than 1,000 characters. This is
    /// the game.
    #[error("its tags are past the limit of {MOST_EXTRAS}, of {LONGEST_TAG} characters each")]
    LongTags(Game),
    /// The study in a link cannot be read. This is the game without it.
    #[error("the variations and comments in the link are damaged: it may have been cut short")]
    DamagedStudy(Game),
    /// The study in a link unpacks to more than 128 kB. This is the game without it.
    #[error("the variations and comments in the link are larger than the limit of {} kB", LARGEST_STUDY >> 10)]
    StudyTooLarge(Game),
    /// The study in a link is of a later version. This is the game without it.
    #[error("the variations and comments in the link need a newer version")]
    NewerStudy(Game),
}

/// What could be read of a game in spite of its fault.
pub fn salvage(error: &ParseError) -> Option<&Record<Position>> {
    match error {
        ParseError::Move(bad) => Some(&bad.before.record),
        ParseError::LongTags(game)
        | ParseError::DamagedStudy(game)
        | ParseError::StudyTooLarge(game)
        | ParseError::NewerStudy(game) => Some(&game.record),
        _ => None,
    }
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
#[error("move {number}{} cannot be played: {fault}", if text.is_empty() { String::new() } else { format!(", \"{text}\",") })]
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
    Illegal(#[from] IllegalMove),
    /// It does not name two cells of Ringo's board.
    #[error("it is not a move such as b6-b5")]
    NotTwoCells,
    /// It breaks a rule of Ringo.
    #[error(transparent)]
    Ringo(#[from] ringo::Illegal),
    /// It is given to the side that is not to move.
    #[error("it is the other side's turn")]
    WrongSide,
    /// The text ends in the middle of the game, or of a comment or variation.
    #[error("the record breaks off here, or a bracket is not closed")]
    CutShort,
    /// It adds or removes discs in the middle of the game.
    #[error("it sets up discs in the middle of the game")]
    Setup,
    /// No square of a score sheet has its number.
    #[error("no square of the score sheet has that number")]
    MissingNumber,
    /// Two squares of a score sheet have its number.
    #[error("two squares of the score sheet have that number")]
    RepeatedNumber,
}
