//! The start of a game: the book, the names of openings, and balanced random starts.

mod book;
mod names;
#[cfg(test)]
mod tests;

pub use book::{CONTINUES, LAST, book_move, book_value};
pub use names::Opening;

use crate::rules::{Position, Rules};

/// Replays one of our own clean transcripts.
fn position_after(transcript: &str) -> Option<Position> {
    Position::split(transcript)?.into_iter().try_fold(Position::start(), |position, square| position.play(square).ok())
}
