//! The start of a game: the book, the names of openings, and balanced random starts.

mod balanced;
mod book;
mod names;
#[cfg(test)]
mod tests;

pub use balanced::balanced_opening;
pub use book::book_move;
pub use names::opening_name;

use crate::rules::Position;

/// Replays one of our own clean transcripts.
fn position_after(transcript: &str) -> Option<Position> {
    let square = |index: usize| transcript.get(index..index + 2)?.parse().ok();
    (0..transcript.len()).step_by(2).try_fold(Position::start(), |position, index| position.play(square(index)?).ok())
}
