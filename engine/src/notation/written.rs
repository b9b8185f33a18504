//! What links, storage and the element need in order to read a game of any kind.

use super::{
    ParseError, ParsePositionError, find_link, link::link_rules, position, read_plain, reader::start_for,
    ringo::has_start, salvage, transcript,
};
use crate::{
    record::Record,
    rules::{Position, RuleSet, Rules, ringo},
};

/// A kind of position whose games can be read.
pub trait Written: Rules {
    /// Reads a position, which is played by these rules unless it says otherwise.
    fn read_start(text: &str, rules: RuleSet) -> Result<Self, ParseError>;

    /// Reads a text that holds nothing but moves. Without a `start`, they tell it themselves.
    fn read_moves(text: &str, start: Option<Self>) -> Result<Record<Self>, ParseError>;

    /// Reads one transcript, position or link, which is played by these rules unless it says otherwise.
    fn read_game(text: &str, rules: RuleSet) -> Result<Record<Self>, ParseError>;

    /// What could be read of a game in spite of its fault.
    fn salvage(error: &ParseError) -> Option<Record<Self>>;

    /// A text for [`read_game`](Self::read_game) that ends in this position, with all that a search must know.
    fn state(&self) -> String;

    /// The record itself, if it is of a game on the square board. Only those have a coach, openings and pictures.
    fn on_squares(record: &Record<Self>) -> Option<&Record<Position>>;

    /// The start that a link with these rules and moves has, unless it gives another.
    fn implied_start(record: &Record<Self>) -> Option<Self> {
        Self::start_of(record.start().rule_set())
    }
}

impl Written for Position {
    fn read_start(text: &str, rules: RuleSet) -> Result<Self, ParseError> {
        match position::read_under(text, None, rules)? {
            (position, "") => Ok(position),
            _ => Err(ParsePositionError::Trailing.into()),
        }
    }

    fn read_moves(text: &str, start: Option<Self>) -> Result<Record<Self>, ParseError> {
        transcript::read(text, start, transcript::Setting::Bare)
    }

    fn read_game(text: &str, rules: RuleSet) -> Result<Record<Self>, ParseError> {
        under(read_plain(text, None)?, rules)
    }

    fn salvage(error: &ParseError) -> Option<Record<Self>> {
        salvage(error).cloned()
    }

    fn state(&self) -> String {
        match self.rules() {
            RuleSet::Standard => self.to_string(),
            _ => super::write_link(&Record::new(*self)),
        }
    }

    fn on_squares(record: &Record<Self>) -> Option<&Record<Position>> {
        Some(record)
    }

    fn implied_start(record: &Record<Self>) -> Option<Self> {
        match (record.start().rules(), record.steps().next()) {
            (RuleSet::Standard, Some(first)) => Some(start_for(first.mv)),
            (rules, _) => Self::start_of(rules),
        }
    }
}

/// The same game by other rules, if its text did not tell its own.
pub fn under(record: Record<Position>, rules: RuleSet) -> Result<Record<Position>, ParseError> {
    let start = *record.start();
    if rules == RuleSet::Standard || start.rules() != RuleSet::Standard {
        return Ok(record);
    }
    let is_unbegun = start == Position::start() && record.played() == 0;
    let start = Position::start_of(rules).filter(|_| is_unbegun).unwrap_or(start.under(rules));
    let mut converted = Position::read_moves(&record.transcript(), Some(start))?;
    converted.deal(record.dealt());
    record.ending().into_iter().for_each(|ending| converted.declare(ending));
    converted.look_at(record.cursor());
    Ok(converted)
}

/// Whether a text is a game of Ringo: its link says so, or it starts with a position or a move of that game.
pub fn is_ringo(text: &str) -> bool {
    if let Some(link) = find_link(text) {
        return link_rules(&link) == Ok(Some(RuleSet::Ringo));
    }
    let head = text[..text.floor_char_boundary(200)].trim_start_matches('\u{feff}');
    let read = ringo::Position::read_game(head, RuleSet::Ringo);
    let part = read.map_or_else(|error| ringo::Position::salvage(&error), Some);
    part.is_some_and(|record| record.played() > 0 || has_start(head))
}
