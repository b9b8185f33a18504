//! Games as text: transcripts, positions and links here, and the formats of other programs in `files`.

mod error;
mod fault;
mod files;
mod game;
mod link;
mod position;
mod reader;
mod ringo;
mod sheet;
mod study;
#[cfg(test)]
mod tests;
mod transcript;
mod written;

pub use error::{BadMove, MAX_TEXT, MoveFault, ParseError, ParsePositionError, salvage};
pub use fault::Fault;
pub use files::{AnyParsed, Archive, Format, Names, NotText, Omissions, Parsed, calendar, encodings, is_wthor};
pub use game::{Game, RingoGame};
pub use link::{find_link, link_rules, read_document, read_link, read_record, write_link, write_study_link};
pub use ringo::BadRingoMove;
pub use sheet::Sheet;
pub use study::{read_study, unpack as unpack_study, write_study};
use transcript::Setting;
pub use written::{Written, is_ringo, under};

use crate::{
    Color, Position,
    record::{Header, Record},
    rules::Rules,
};

/// A game with its names.
#[derive(Clone, Debug, PartialEq)]
pub struct Document<P: Rules = Position> {
    /// Who played it, where and when.
    pub header: Header,
    /// Its moves, variations and notes.
    pub record: Record<P>,
}

impl<P: Rules> From<Record<P>> for Document<P> {
    fn from(record: Record<P>) -> Self {
        Self { header: Header::default(), record }
    }
}

/// Reads one transcript, board or link, without its study. `side` is to move on a board that does not say who is.
pub fn read_plain(text: &str, side: Option<Color>) -> Result<Record<Position>, ParseError> {
    if let Some(link) = find_link(text) {
        return read_record(&link, crate::RuleSet::Standard);
    }
    if let Some(board) = position::find(text) {
        let (start, rest) = position::read(board, side)?;
        // In OBF, what follows a semicolon are the scores of moves, not moves played.
        let moves = rest.split(';').next().unwrap_or_default();
        return transcript::read(moves, Some(start), Setting::Message);
    }
    let record = transcript::read(text, None, Setting::Message)?;
    if record.played() > 0 || text.trim().is_empty() { Ok(record) } else { Err(ParseError::NoGame) }
}

/// The main line of the first game in a text of any format.
pub fn read(text: &str) -> Result<Game, ParseError> {
    Parsed::first(text).game.map(Game::of)
}
