//! A game and who plays it.

use std::{fmt, str::FromStr};

use reversi_engine::{
    Color, Level, Position,
    internal::{
        record::{Header, Record, Tag},
        review::Review,
        rules::Rules,
    },
};

use crate::{clock::Clock, text, words::Text};

/// The level that a first game is played against.
pub const GENTLE: Level = Level::new(2).unwrap();

/// Random, so that tabs and devices need not agree on the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

impl GameId {
    /// The id that a text always has, on every device and in every release: its FNV-1a hash.
    pub fn of(text: &str) -> Self {
        Self(
            text.bytes()
                .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)),
        )
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// Where a game's moves come from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    /// They were played or entered here.
    #[default]
    Here,
    /// They went back and forth in links, so the player's side is a fact of the game.
    ByLink,
    Imported,
    /// Those of this game, which could not change.
    CopyOf(GameId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game<P: Rules = Position> {
    pub id: GameId,
    pub players: Players,
    pub origin: Origin,
    pub record: Record<P>,
    pub header: Header,
    /// The side that the player says was theirs, where the players do not tell.
    pub mine: Option<Color>,
    /// It may be of an earlier main line: see [`Review::fit`].
    pub review: Option<Review<P::Move>>,
    pub clock: Option<Clock>,
}

impl<P: Rules> Game<P> {
    pub fn new(id: GameId, players: Players, record: Record<P>) -> Self {
        Self {
            id,
            players,
            origin: Origin::Here,
            record,
            header: Header::default(),
            mine: None,
            review: None,
            clock: None,
        }
    }

    /// Whether it is finished or imported. A rated game under way changes only by its players' acts, on its own screen.
    pub fn is_fixed(&self) -> bool {
        self.origin == Origin::Imported || self.record.main_ending().is_some()
    }

    /// The rule that every screen and the store go by: the moves, players and result of a fixed game never change. It
    /// takes notes, variations and a review, and whatever would change more goes on in a copy.
    pub fn may_become(&self, next: &Self) -> bool {
        let is_same_side = self.origin != Origin::ByLink || self.mine == next.mine;
        let is_same_cast = (self.players, self.origin, &self.header) == (next.players, next.origin, &next.header);
        !self.is_fixed() || (is_same_side && is_same_cast && self.record.is_same_game(&next.record))
    }

    /// Whether another is a version of this game, or the game that this is a copy of.
    pub fn stems_from(&self, other: &Self) -> bool {
        self.id == other.id || self.origin == Origin::CopyOf(other.id)
    }

    pub fn name(&self, side: Color) -> Text {
        match (self.header.get(Tag::of(side)), self.players.level_of(side)) {
            ("", Some(level)) => text!("player-computer", level = level),
            ("", None) if self.my_side() == Some(side) => text!("player-you"),
            ("", None) => text!("side", side = P::side_name(side)),
            (name, _) => text!("player-named", name = name),
        }
    }

    /// Its header, with what a file can say of its clock.
    pub fn facts(&self) -> Header {
        let mut header = self.header.clone();
        self.clock.iter().for_each(|clock| header.add_extra("TimeControl", &clock.control()));
        header
    }

    pub fn my_side(&self) -> Option<Color> {
        self.players.you().or(self.mine)
    }

    /// Changes the computer's level, unless the game is over.
    pub fn set_level(&mut self, new: Level) {
        let is_fixed = self.is_fixed();
        if let (Players::Computer { level, .. }, false) = (&mut self.players, is_fixed) {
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
        has_moved || self.record.main_ending().is_some() || self.players == Players::Study
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.record.main_ending().is_none()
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

#[cfg(test)]
mod tests {
    use super::GameId;

    /// The values are those of the hash's own test suite.
    #[test]
    fn the_id_of_a_text_never_changes() {
        assert_eq!(["a", "foobar"].map(GameId::of), [0xaf63_dc4c_8601_ec8c, 0x8594_4171_f739_67e8].map(GameId));
    }
}
