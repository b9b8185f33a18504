//! Ringo as text: `b6,c6,k0/b1,d1 A` for a position, and `b6-b5 b1-b2` or `b6b5b1b2` for moves.

use std::{fmt, str::FromStr};

use crate::rules::ringo::{Cell, Move, Position, board::Board};
use crate::{
    notation::{
        MoveFault, ParseError, RingoGame, Written, find_link, read_record,
        reader::Reader,
        transcript::{Setting, normalised},
    },
    record::Record,
    rules::{self, Color, RuleSet, Rules},
};

/// The first move of a game of Ringo that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, \"{text}\", cannot be played: {fault}")]
#[non_exhaustive]
pub struct BadRingoMove {
    /// Its number, counted from 1 with passes left out.
    pub number: usize,
    /// The move as written, cut short if it is long.
    pub text: String,
    /// What is wrong with it.
    pub fault: MoveFault,
    /// The game up to that move.
    pub before: RingoGame,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |side| {
            let mut names: Vec<_> = self.pieces(side).map(|cell| cell.to_string()).collect();
            names.sort_unstable();
            names.join(",")
        };
        write!(f, "{}/{} {}", list(Color::Black), list(Color::White), if self.board.attacker_moves { 'A' } else { 'D' })
    }
}

/// Reads a position from the front of a text, and returns what follows it.
fn read_position(text: &str) -> Option<(Position, &str)> {
    let (mut board, mut rest, mut slashes) = (Board::default(), text, 0);
    loop {
        rest = rest.trim_start_matches(|letter: char| letter == ',' || letter.is_whitespace());
        if let Some(after) = rest.strip_prefix('/') {
            (rest, slashes) = (after, slashes + 1);
        } else if let Some(cell) = rest.get(..2).and_then(|name| name.parse::<Cell>().ok()) {
            match (slashes, (board.attackers | board.defenders) & cell.bit()) {
                (0, _) if cell == Cell::CASTLE && board.castle < 2 => board.castle += 1,
                (0, 0) if cell != Cell::CASTLE => board.attackers |= cell.bit(),
                (1, 0) if cell != Cell::CASTLE => board.defenders |= cell.bit(),
                _ => return None,
            }
            rest = &rest[2..];
        } else {
            board.attacker_moves = rest.starts_with(['A', 'a']);
            let is_sound = slashes == 1 && board.attacker_count() <= 7 && board.defenders.count_ones() <= 4;
            let rest = rest.strip_prefix(['A', 'a', 'D', 'd']).filter(|_| is_sound)?;
            return Some((Position::settled(board), rest));
        }
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_position(text)
            .filter(|(_, rest)| rest.trim().is_empty())
            .map(|(position, _)| position)
            .ok_or(ParseError::RingoSetup)
    }
}

/// Takes a move off the front of a text, with any sign or space between its cells.
fn take_move(text: &str) -> Option<(Move, &str)> {
    let (from, rest) = text.split_at_checked(2)?;
    let (to, rest) = rest.trim_start_matches([' ', '-', '–', '—', '−', 'x', 'х', '×', ':']).split_at_checked(2)?;
    Some((Move { from: from.parse().ok()?, to: to.parse().ok()? }, rest))
}

/// Plays the moves of a text after those that the reader has had. Numbers, punctuation and passes are passed over. In a
/// message, words may follow the last move.
pub fn feed(reader: &mut Reader<Position>, text: &str, setting: Setting) -> Result<(), ParseError> {
    let text = normalised(text).replace(['к', 'К'], "k");
    let mut rest = text.as_str();
    while !reader.is_stuck() {
        rest = rest.trim_start_matches(|letter: char| !letter.is_alphabetic());
        if let Some((mv, after)) = take_move(rest) {
            reader.grow(mv, None)?;
            rest = after;
            continue;
        }
        let Some(word) = rest.split_whitespace().next() else { break };
        let is_talk = setting == Setting::Message && reader.has_begun() && !word.contains(char::is_numeric);
        match word.trim_end_matches(|letter: char| !letter.is_alphanumeric()) {
            "pass" => reader.pass(word),
            _ if is_talk => reader.doubt(word, MoveFault::NotTwoCells),
            _ => reader.refuse(word, MoveFault::NotTwoCells),
        }
        rest = &rest[word.len()..];
    }
    Ok(())
}

/// The game that a reader has had, or its first bad move.
pub fn finish(reader: Reader<Position>) -> Result<Record<Position>, ParseError> {
    reader.finish_or(|number, text, fault, record| {
        ParseError::RingoMove(BadRingoMove { number, text, fault, before: RingoGame::of(record) })
    })
}

/// Whether a text begins with what is meant as a position. A slash may also stand in a comment, or in a drawn result.
pub fn has_start(text: &str) -> bool {
    let Some((attackers, _)) = text.trim_start().lines().next().and_then(|line| line.split_once('/')) else {
        return false;
    };
    let mut names = attackers.split([',', ' ', '\t']).filter(|name| !name.is_empty());
    names.all(|name| name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric))
}

/// The position that a text begins with, or else the usual start, and the rest.
pub fn split_start(text: &str) -> Result<(Position, &str), ParseError> {
    if !has_start(text) {
        return Ok((Position::start(), text));
    }
    read_position(text).ok_or(ParseError::RingoSetup)
}

impl Written for Position {
    fn read_start(text: &str, _: RuleSet) -> Result<Self, ParseError> {
        text.parse()
    }

    fn read_moves(text: &str, start: Option<Self>) -> Result<Record<Self>, ParseError> {
        let mut reader = Reader::at(start.unwrap_or_default());
        feed(&mut reader, text, Setting::Bare)?;
        finish(reader)
    }

    fn read_game(text: &str, _: RuleSet) -> Result<Record<Self>, ParseError> {
        if let Some(link) = find_link(text) {
            return read_record(&link, RuleSet::Ringo);
        }
        let (start, moves) = split_start(text.trim_start_matches('\u{feff}'))?;
        Self::read_moves(moves, Some(start))
    }

    fn salvage(error: &ParseError) -> Option<Record<Self>> {
        let ParseError::RingoMove(bad) = error else { return None };
        Some(*bad.before.record.clone())
    }

    fn on_squares(_: &Record<Self>) -> Option<&Record<rules::Position>> {
        None
    }

    fn state(&self) -> String {
        let earliest = Self::settled(self.history().last().unwrap_or(self.board));
        format!("{earliest} {}", Self::join(self.quiet_moves().iter().copied()))
    }
}
