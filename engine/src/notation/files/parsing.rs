//! What the readers of the formats share.

use std::ops::Range;

use crate::{
    notation::{ParseError, salvage},
    record::{Ending, Header, Record},
    rules::{Position, Rules},
};

/// A game, or its fault.
pub type Reading<P = Position> = Result<Record<P>, ParseError>;

/// Adds what a file says beside the moves: how many were dealt, and how the game ended. A result never causes a refusal.
pub fn concluded(game: Reading, dealt: usize, ending: Option<Ending>) -> Reading {
    concluded_under(&Header::default(), game, dealt, ending)
}

/// The same for a format that may have komi. Without any, the board tells who has won a game that is played out.
pub fn concluded_under<P: Rules>(
    header: &Header,
    mut game: Reading<P>,
    dealt: usize,
    ending: Option<Ending>,
) -> Reading<P> {
    let has_komi =
        header.extras().any(|(name, value)| name == "Komi" && value.parse().is_ok_and(|komi: f64| komi != 0.0));
    match &mut game {
        Ok(record) => {
            record.deal(dealt);
            let stands = |ending: &Ending| match *ending {
                Ending::Lost(loser) if record.ending().is_some() => has_komi && record.winner() != Some(!loser),
                _ => true,
            };
            ending.filter(stands).into_iter().for_each(|ending| record.declare(ending));
        }
        Err(ParseError::Move(bad)) => bad.before.record.deal(dealt),
        Err(_) => {}
    }
    game
}

/// How many moves a game has, up to its fault if it has one.
pub fn played(game: &Reading) -> usize {
    game.as_ref().map_or_else(salvage, Some).map_or(0, Record::played)
}

/// Refuses any board but one of 8 by 8.
pub fn require_size(size: &str) -> Result<(), ParseError> {
    let digits: String = size.trim().chars().take_while(char::is_ascii_digit).take(4).collect();
    match digits.parse() {
        Ok(8) | Err(_) => Ok(()),
        Ok(size) => Err(ParseError::BoardSize(size)),
    }
}

/// The stretches from each of these places to the next, and from the last to the end.
pub fn stretches(starts: &[usize], end: usize) -> Vec<Range<usize>> {
    starts.iter().zip(starts.iter().skip(1).chain([&end])).map(|(&start, &end)| start..end).collect()
}

/// Each line of a text with its line feed, and the place where it starts.
pub fn placed_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |end, line| Some((std::mem::replace(end, *end + line.len()), line)))
}

/// The first line of a text, without its line feed.
pub fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

/// Where a slice of a text starts in it.
pub fn place_of(slice: &str, text: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}
