//! Ringo as text: `b6,c6,k0/b1,d1 A` for a position, and `b6-b5 b1-b2` or `b6b5b1b2` for moves.

use std::{fmt, str::FromStr};

use crate::rules::ringo::{Cell, Illegal, Move, Position, board::Board};
use crate::{
    notation::{Fault, ParseError, Written, find_link, read_record, write_link},
    record::{MOST_MOVES, Record},
    rules::{Color, RuleSet, Rules},
};

/// The first move of a game of Ringo that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, \"{text}\", cannot be played: {}", why.map_or("it is not a move such as b6-b5".into(), |why| why.to_string()))]
pub struct BadRingoMove {
    number: usize,
    text: String,
    why: Option<Illegal>,
    /// The link to the game up to that move.
    before: String,
}

impl From<&BadRingoMove> for Fault {
    fn from(bad: &BadRingoMove) -> Self {
        let why = if bad.why == Some(Illegal::GameOver) { "over" } else { "ringo" };
        Self { kind: "move", number: bad.number, text: bad.text.clone(), why }
    }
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
    let (to, rest) = rest.trim_start_matches([' ', '-', '–', 'x', 'X', '×', ':']).split_at_checked(2)?;
    Some((Move { from: from.parse().ok()?, to: to.parse().ok()? }, rest))
}

impl Written for Position {
    fn read_start(text: &str, _: RuleSet) -> Result<Self, ParseError> {
        text.parse()
    }

    /// Numbers, punctuation and passes between the moves are passed over.
    fn read_moves(mut text: &str, start: Option<Self>) -> Result<Record<Self>, ParseError> {
        let mut record = Record::new(start.unwrap_or(Self::settled(Board::START)));
        loop {
            text = text.trim_start_matches(|letter: char| !letter.is_alphabetic());
            if text.is_empty() {
                return Ok(record);
            } else if record.played() >= MOST_MOVES {
                return Err(ParseError::TooManyMoves);
            }
            let (written, why) = match take_move(text).map(|(mv, rest)| (mv, record.play(mv), rest)) {
                Some((_, Ok(()), rest)) => {
                    text = rest;
                    continue;
                }
                Some((mv, Err(why), _)) => (mv.to_string(), Some(why)),
                None => (text.chars().take_while(|letter| !letter.is_whitespace()).take(5).collect(), None),
            };
            return Err(ParseError::RingoMove(BadRingoMove {
                number: record.played() + 1,
                text: written,
                why,
                before: write_link(&record),
            }));
        }
    }

    fn read_game(text: &str, _: RuleSet) -> Result<Record<Self>, ParseError> {
        if let Some(link) = find_link(text) {
            return read_record(&link, RuleSet::Ringo);
        }
        let text = text.trim_start_matches('\u{feff}');
        if !text.contains('/') {
            return Self::read_moves(text, None);
        }
        let (start, moves) = read_position(text).ok_or(ParseError::RingoSetup)?;
        Self::read_moves(moves, Some(start))
    }

    fn salvage(error: &ParseError) -> Option<Record<Self>> {
        let ParseError::RingoMove(bad) = error else { return None };
        read_record(&bad.before, RuleSet::Ringo).ok()
    }

    fn state(&self) -> String {
        let earliest = Self::settled(self.history().last().unwrap_or(self.board));
        format!("{earliest} {}", Self::join(self.quiet_moves().iter().copied()))
    }
}
