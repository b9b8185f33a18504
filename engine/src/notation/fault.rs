//! A parse error as plain fields, from which an interface makes a sentence in its own language.

use super::{MAX_TEXT, MoveFault, ParseError, ParsePositionError};
use crate::rules::{IllegalMove, ringo::Illegal};

/// What is wrong with a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fault {
    /// The kind of fault.
    pub kind: &'static str,
    /// The number of the move, row or cells in question, the size of the board, or the limit in MB.
    pub number: usize,
    /// The text in question.
    pub text: String,
    /// What is wrong with a move.
    pub why: &'static str,
}

impl From<&ParseError> for Fault {
    fn from(error: &ParseError) -> Self {
        let of = |kind, number| Self { kind, number, ..Self::default() };
        match error {
            ParseError::Move(bad) => Self { text: bad.text.clone(), why: why(bad.fault), ..of("move", bad.number) },
            ParseError::RingoMove(bad) => {
                Self { text: bad.text.clone(), why: why(bad.fault), ..of("move", bad.number) }
            }
            ParseError::Rules(unknown) if unknown.name.starts_with("anti") => of("anti", 0),
            ParseError::Rules(unknown) => Self { text: unknown.name.clone(), ..of("rules", 0) },
            ParseError::NoGame => of("no-game", 0),
            ParseError::TooLong => of("too-long", MAX_TEXT >> 20),
            ParseError::Position(ParsePositionError::NoSide) => of("no-side", 0),
            ParseError::Position(ParsePositionError::Length(cells)) => of("cells", *cells),
            ParseError::Position(_) | ParseError::BadSetup | ParseError::RingoSetup => of("setup", 0),
            ParseError::BoardSize(size) => of("size", *size as usize),
            ParseError::OtherGame => of("other-game", 0),
            ParseError::BadEnding => of("ending", 0),
            ParseError::Anti => of("anti", 0),
            ParseError::BoardRow(row) => of("board-row", *row),
            ParseError::LongTags(_) => of("long-tags", 0),
            ParseError::SheetRow(row) => of("sheet-row", *row),
            ParseError::Json(_) => of("json", 0),
            ParseError::OnlyNames => of("only-names", 0),
            ParseError::TooDeep => of("too-deep", 0),
            ParseError::TooManyMoves => of("too-many", 0),
            ParseError::DamagedStudy(_) => of("study-damaged", 0),
            ParseError::StudyTooLarge(_) => of("study-large", 0),
            ParseError::NewerStudy(_) => of("study-newer", 0),
        }
    }
}

fn why(fault: MoveFault) -> &'static str {
    match fault {
        MoveFault::NotASquare => "not-a-square",
        MoveFault::NeedlessPass => "pass",
        MoveFault::Illegal(IllegalMove::GameOver) | MoveFault::Ringo(Illegal::GameOver) => "over",
        MoveFault::NotTwoCells | MoveFault::Ringo(_) => "ringo",
        MoveFault::Illegal(IllegalMove::Occupied) => "occupied",
        MoveFault::Illegal(IllegalMove::NotInCentre) => "not-in-centre",
        MoveFault::Illegal(_) => "no-flips",
        MoveFault::WrongSide => "wrong-side",
        MoveFault::CutShort => "cut-short",
        MoveFault::Setup => "setup",
        MoveFault::MissingNumber => "missing",
        MoveFault::RepeatedNumber => "repeated",
    }
}
