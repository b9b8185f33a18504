//! A game and who plays it.

use std::{fmt, str::FromStr};

use reversi_engine::{
    Color, Level, Position,
    internal::{Header, Record, Review, Rules, Tag},
};

use crate::{text, words::Text};

/// The level that a first game is played against.
pub const GENTLE: Level = Level::new(2).unwrap();

/// Random, so that tabs and devices need not agree on the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl GameId {
    /// Gives this id away, and becomes the next. The first is random, and a full-period generator gives the rest.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self(self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f)))
    }
}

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
    /// Nobody plays it here: it was imported, or made on the analysis board.
    Study,
}

impl Players {
    /// The side of the only person playing.
    pub fn you(self) -> Option<Color> {
        match self {
            Self::Friends | Self::Study => None,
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
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game<P: Rules = Position> {
    pub id: GameId,
    pub players: Players,
    pub record: Record<P>,
    pub header: Header,
    /// The side that the player says was theirs, where the players do not tell.
    pub mine: Option<Color>,
    /// It may be of an earlier main line: see [`Review::fit`].
    pub review: Option<Review>,
}

impl<P: Rules> Game<P> {
    pub fn new(id: GameId, players: Players, record: Record<P>) -> Self {
        Self { id, players, record, header: Header::default(), mine: None, review: None }
    }

    pub fn name(&self, side: Color) -> Text {
        match (self.header.get(Tag::of(side)), self.players.level_of(side)) {
            ("", Some(level)) => text!("player-computer", level = level),
            ("", None) if self.my_side() == Some(side) => text!("player-you"),
            ("", None) => text!("side", side = P::side_name(side)),
            (name, _) => text!("player-named", name = name),
        }
    }

    pub fn my_side(&self) -> Option<Color> {
        self.players.you().or(self.mine)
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
        let has_moved = (self.record.dealt()..self.record.known()).any(|moves| self.is_human_turn(moves));
        has_moved || self.record.ending().is_some() || self.players == Players::Study
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.record.ending().is_none()
    }

    /// How many moves stay played after an undo: it goes back to a person's turn, however many passes that spans.
    pub fn undo_target(&self) -> Option<usize> {
        let latest = self.record.played() + usize::from(self.record.ending().is_some());
        (self.record.dealt()..latest).rev().find(|&moves| self.is_human_turn(moves))
    }

    /// How many moves are played after a redo: it goes on to a person's next turn, or as far as the game was played.
    pub fn redo_target(&self) -> Option<usize> {
        let known = self.record.known();
        (self.record.played() + 1..=known).find(|&moves| moves == known || self.is_human_turn(moves))
    }
}
