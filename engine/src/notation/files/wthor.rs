//! The WTHOR database of the French federation: `.wtb` games, with names in `.JOU` and `.TRN`.

use super::{ending::from_lead, parsing::concluded};
use crate::{
    notation::{MoveFault, ParseError, error::MAX_TEXT, reader::Reader},
    record::{Ending, Header, Record},
    rules::{Position, Square},
};

const HEADER: usize = 16;
const GAME: usize = 68;

/// Whether a file is one of the database's. Each starts with the century in which it was made, which is no letter.
pub fn is_wthor(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER && matches!(bytes[0], 19..=21)
}

/// The names that games refer to by number.
#[derive(Default)]
pub struct Names {
    players: Vec<String>,
    events: Vec<String>,
}

impl Names {
    /// From the `.JOU` and `.TRN` files, decoded as Windows-1252. Either may be empty.
    pub fn new(players: &str, events: &str) -> Self {
        let entries = |text: &str, length| {
            let letters: Vec<char> = text.chars().skip(HEADER).take(length << 16).collect();
            letters.chunks(length).map(|entry| entry.iter().take_while(|&&letter| letter != '\0').collect()).collect()
        };
        Self { players: entries(players, 20), events: entries(events, 26) }
    }
}

pub struct Database {
    bytes: Vec<u8>,
    names: Names,
    count: usize,
}

fn number(bytes: &[u8]) -> usize {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

impl Database {
    pub fn new(bytes: Vec<u8>, names: Names) -> Result<Self, ParseError> {
        if bytes.len() > MAX_TEXT {
            return Err(ParseError::TooLong);
        }
        let header = bytes.get(..HEADER).ok_or(ParseError::NoGame)?;
        match (number(&header[4..8]), header[12]) {
            (0, _) if number(&header[8..10]) > 0 => Err(ParseError::OnlyNames),
            (0, _) => Err(ParseError::NoGame),
            // In a file that is cut short, one last game says so.
            (count, 0 | 8) => Ok(Self { count: count.min((bytes.len() - HEADER) / GAME + 1), bytes, names }),
            (_, size) => Err(ParseError::BoardSize(size.into())),
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn numbers(&self, index: usize) -> Option<[u16; 3]> {
        let bytes = self.bytes.get(HEADER + GAME * index..)?.get(..6)?;
        Some([0, 2, 4].map(|at| number(&bytes[at..at + 2]) as u16))
    }

    pub fn read(&self, index: usize, header: &mut Header) -> Result<Record<Position>, ParseError> {
        let bytes = &self.bytes[HEADER + GAME * index..];
        let bytes = &bytes[..GAME.min(bytes.len())];
        let name = |names: &[String], at: usize| {
            bytes.get(at..at + 2).and_then(|index| names.get(number(index))).cloned().unwrap_or_default()
        };
        let Names { players, events } = &self.names;
        let year = number(&self.bytes[10..12]).to_string();
        *header = [name(players, 2), name(players, 4), name(events, 0), year].into_iter().collect();

        let mut reader = Reader::new(None);
        for &code in bytes.iter().skip(8).filter(|&&code| code != 0) {
            match Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
                Some(square) => reader.play(square, None)?,
                None => reader.refuse(&code.to_string(), MoveFault::NotASquare),
            }
        }
        if bytes.len() < GAME {
            reader.refuse("", MoveFault::CutShort);
        }
        concluded(reader.finish(), 0, bytes.get(6).map(|&score| from_lead(f64::from(score) - 32.0, Ending::Lost)))
    }
}
