//! What the readers of the formats share.

use std::ops::Range;

use crate::{
    notation::{ParseError, salvage},
    record::{Ending, Record, RuleSet},
    rules::{Color, Position},
};

/// The ending of a game that stops short, from Black's lead in the result that its file gives, and the `loss` that
/// it names.
pub fn stated_ending(lead: f64, loss: fn(Color) -> Ending) -> Ending {
    let loser = if lead > 0.0 { Color::White } else { Color::Black };
    if lead == 0.0 { Ending::Agreed } else { loss(loser) }
}

/// The loss that GGF and SGF mean by a letter in a result.
pub fn lettered_loss(letter: Option<u8>) -> fn(Color) -> Ending {
    match letter {
        Some(b'r' | b'R') => Ending::Resigned,
        Some(b't' | b'T') => Ending::OutOfTime,
        _ => Ending::Lost,
    }
}

/// A result never causes a refusal, and counts only where the board does not tell it.
pub fn ended(mut record: Record<Position>, ending: Option<Ending>) -> Record<Position> {
    ending.into_iter().for_each(|ending| record.declare(ending));
    record
}

/// How many moves a game has, up to its fault if it has one.
pub fn played(game: &Result<Record<Position>, ParseError>) -> usize {
    game.as_ref().map_or_else(salvage, Some).map_or(0, Record::played)
}

/// The rules that a file names, if they are ours. Other programs put other things there, and play the standard ones.
pub fn named_rules(name: &str) -> RuleSet {
    name.trim().parse().ok().filter(|&rules| rules != RuleSet::Ringo).unwrap_or_default()
}

/// The start of a game whose file may give a position, rules, both or neither.
pub fn start_under(start: Option<Position>, rules: RuleSet) -> Option<Position> {
    match start {
        Some(start) if start.rules() == RuleSet::Standard => Some(start.under(rules)),
        _ => start.or(Position::start_of(rules).filter(|_| rules != RuleSet::Standard)),
    }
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
