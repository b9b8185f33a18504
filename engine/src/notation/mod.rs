//! Games as text: transcripts, positions and links.

mod error;
mod link;
mod position;
#[cfg(test)]
mod tests;
mod transcript;

pub use error::{BadMove, MoveFault, ParseError, ParsePositionError};
pub use link::{find_link, read_link, write_link};
use transcript::Setting;

use crate::{Game, Position};

/// Reads a text that holds nothing but moves, played from a position.
pub fn read_moves(text: &str, start: Position) -> Result<Game, ParseError> {
    transcript::read(text, Some(start), Setting::Bare)
}

/// Works out which form a text has, and reads it.
pub fn read(text: &str) -> Result<Game, ParseError> {
    if text.len() > error::MAX_TEXT {
        return Err(ParseError::TooLong);
    }
    let text = text.trim_start_matches('\u{feff}');
    if let Some(link) = find_link(text) {
        let mut record = read_link(&link)?;
        record.look_at(record.played());
        return Ok(Game { record });
    }
    if let Some(board) = position::find(text) {
        let (start, rest) = position::read(board)?;
        // In OBF, what follows a semicolon are the scores of moves, not moves played.
        let moves = rest.split(';').next().unwrap_or_default();
        return transcript::read(moves, Some(start), Setting::Message);
    }
    let game = transcript::read(text, None, Setting::Message)?;
    if game.record.played() > 0 || text.trim().is_empty() { Ok(game) } else { Err(ParseError::NoGame) }
}
