//! A game and who plays it.

use std::{fmt, str::FromStr};

use reversi_engine::{Color, Level, Position, internal::Record};

use crate::{text, words::Text};

/// The level that a first game is played against.
pub const GENTLE: Level = Level::new(2).unwrap();

/// Random, so that tabs and devices need not agree on the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Players {
    /// Two people at one device.
    Friends,
    Computer {
        human: Color,
        level: Level,
    },
}

impl Players {
    /// The side of the only person playing.
    pub fn you(self) -> Option<Color> {
        match self {
            Self::Friends => None,
            Self::Computer { human, .. } => Some(human),
        }
    }

    /// The level that plays a side, if the computer does.
    pub fn level_of(self, side: Color) -> Option<Level> {
        match self {
            Self::Computer { human, level } if human != side => Some(level),
            _ => None,
        }
    }

    pub fn name(self, side: Color) -> Text {
        match self.level_of(side) {
            Some(level) => text!("player-computer", level = level),
            None if self == Self::Friends => text!("side", side = side),
            None => text!("player-you"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub players: Players,
    pub record: Record<Position>,
    /// How many moves were dealt as a random start. Undo does not go back into them.
    pub dealt: usize,
}

impl Game {
    pub fn new(id: GameId, players: Players) -> Self {
        Self { id, players, record: Record::new(Position::start()), dealt: 0 }
    }

    /// Changes the computer's level, unless the game is over.
    pub fn set_level(&mut self, new: Level) {
        if let (Players::Computer { level, .. }, None) = (&mut self.players, self.record.ending()) {
            *level = new;
        }
    }

    /// Whether a person is to move after so many moves.
    pub fn is_human_turn(&self, moves: usize) -> bool {
        self.record.position_at(moves).turn().is_some_and(|side| self.players.level_of(side).is_none())
    }

    /// Whether a person has made a move or ended the game. Until then, replacing the game loses nothing.
    pub fn has_begun(&self) -> bool {
        (self.dealt..self.record.known()).any(|moves| self.is_human_turn(moves)) || self.record.ending().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.record.ending().is_none()
    }

    /// How many moves stay played after an undo: it goes back to a person's turn, however many passes that spans.
    pub fn undo_target(&self) -> Option<usize> {
        let latest = self.record.played() + usize::from(self.record.ending().is_some());
        (self.dealt..latest).rev().find(|&moves| self.is_human_turn(moves))
    }

    /// How many moves are played after a redo: it goes on to a person's next turn, or as far as the game was played.
    pub fn redo_target(&self) -> Option<usize> {
        let known = self.record.known();
        (self.record.played() + 1..=known).find(|&moves| moves == known || self.is_human_turn(moves))
    }
}
