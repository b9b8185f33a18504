//! What GGF and SGF say in the same way about a whole game, much of it in properties of our own.

use super::{
    parsing::{Reading, concluded_under},
    properties::Name,
    variant::{Variant, ggs_type},
};
use crate::{
    notation::{ParseError, Written},
    record::{Ending, Header, Record},
    rules::{Position, RuleSet},
};

#[derive(Default)]
pub struct Facts {
    pub variant: Variant,
    /// The first reason why the game is not for us.
    refusal: Option<ParseError>,
    /// A start that the format's own properties cannot give.
    position: Option<String>,
    /// An ending that the format's result cannot name.
    ending: Option<Ending>,
}

impl Facts {
    pub fn require(&mut self, check: Result<(), ParseError>) {
        self.refusal = self.refusal.take().or(check.err());
    }

    /// Takes in a property, if it is one of these.
    pub fn read(&mut self, name: &Name, value: &str, header: &mut Header) {
        match name {
            b"RU" | b"TY" => {
                let is_used = self.variant.read(value);
                if name == b"RU" && is_used == Ok(false) {
                    header.add_extra("Rules", value);
                }
                self.require(is_used.map(drop));
                let size = ggs_type(value).map(|(size, _)| size).filter(|&size| size != 8);
                self.require(size.map_or(Ok(()), |size| Err(ParseError::BoardSize(size))));
            }
            b"XP" => self.position = Some(value.into()),
            b"XD" => self.variant.dealt = value.trim().parse().ok(),
            b"XE" => self.ending = Ending::from_word(&value.trim().to_ascii_lowercase()),
            _ => {}
        }
    }

    /// The start of a game that we play, where `given` reads the format's own properties for it.
    pub fn start(
        &mut self,
        given: impl FnOnce() -> Result<Option<Position>, ParseError>,
    ) -> Result<Option<Position>, ParseError> {
        match (self.refusal.take(), &self.position) {
            (Some(refusal), _) => Err(refusal),
            (_, Some(position)) => Position::read_start(position, self.variant.rules.unwrap_or_default()).map(Some),
            (_, None) => Ok(self.variant.start(given()?)),
        }
    }

    /// The game with its dealt moves and its ending, which is that of its `result` unless ours is more exact.
    pub fn conclude(&self, header: &Header, game: Reading, start: Option<Position>, result: Option<Ending>) -> Reading {
        let exact = self.ending.filter(|ending| ending.loser() == result.and_then(Ending::loser));
        concluded_under(header, game, self.variant.dealt(start), exact.or(result))
    }
}

/// The properties for what a format has none for. `is_named` tells the endings that its result can name.
pub fn write(record: &Record<Position>, is_named: fn(Ending) -> bool) -> String {
    let (start, mut text) = (record.start(), String::new());
    // An empty board alone stands for the classic game.
    if start.rules() != RuleSet::Standard || start.empty_squares().len() == 64 {
        text += &format!("RU[{}]", start.rules());
    }
    if start.rules() == RuleSet::Classic && Position::start_of(RuleSet::Classic) != Some(*start) {
        text += &format!("XP[{start}]");
    }
    if record.dealt() > 0 {
        text += &format!("XD[{}]", record.dealt());
    }
    if let Some(ending) = record.ending().filter(|&ending| !is_named(ending)) {
        text += &format!("XE[{}]", ending.word());
    }
    text
}
