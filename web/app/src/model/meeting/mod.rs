//! A game between two named people: at one device, by link or live. No browser is needed here.
//!
//! The serialised names are part of the stored format, and of the protocol.

mod championship;
mod duel;
mod invitation;
mod merge;
mod replay;
mod reply;
#[cfg(test)]
pub mod tests;

pub use championship::{Round, Title};
pub use duel::{Act, Duel};
pub use invitation::Invitation;
pub use merge::{Reading, Report};
pub use reply::{Arrival, Reply};
pub use reversi_engine::internal::rules::SIDES;
use reversi_engine::{Color, internal::record::Ending};
use serde::{Deserialize, Serialize};

use crate::model::people::PlayerId;

/// In seconds.
pub const DAY: u64 = 86_400;
/// The end of a game or a message is sent for so long. Whoever has not answered by then has gone, or blocks us.
pub const PATIENCE: u64 = 30 * DAY;
pub const MOST_GAMES: u8 = 20;
const MOST_MINUTES: u8 = 120;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Via {
    Device,
    Link,
    Live,
}

/// What the two have agreed to, besides the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    #[serde(skip_serializing_if = "is_default")]
    pub rated: bool,
    /// Each side's time for the whole game. 0 is no clock.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
}

impl Terms {
    pub fn is_sound(self) -> bool {
        self.minutes <= MOST_MINUTES && self.round.is_none_or(Round::is_sound)
    }
}

/// A player's last word in a game. It is never taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LastWord {
    Resigned,
    Left,
    OutOfTime,
    /// Claimed the game against an opponent who has stayed away, and who has thereby left it.
    Claimed,
    /// Accepted a draw.
    Drew,
    /// Declined or withdrew the invitation, so there is no game.
    Withdrew,
}

/// All that one player has said in a game, besides moves. Only that player changes it and each number only grows, so
/// copies of it can be merged in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct SideState {
    /// How many things the player has done. Agreeing to play is the first.
    pub acts: u32,
    /// How many of the opponent's the player knows of.
    #[serde(skip_serializing_if = "is_default")]
    pub seen: u32,
    /// How many draws the player has offered.
    #[serde(skip_serializing_if = "is_default")]
    pub offers: u32,
    /// How many of the opponent's offers the player has answered.
    #[serde(skip_serializing_if = "is_default")]
    pub answers: u32,
    /// Milliseconds used on the clock.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last: Option<LastWord>,
    /// The player's rating on agreeing to a rated game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
    /// The player's seal on their [deeds](Duel::deeds), which the opponent keeps for them. 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    pub proof: u64,
}

/// Pairs are Black's and then White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Meeting {
    pub via: Via,
    /// A seat is empty while an invitation link is open. A game by link knows its players by name alone.
    pub seats: [Option<PlayerId>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Terms,
    #[serde(rename = "stances")]
    pub side_states: [SideState; 2],
    /// In a game by link, the player has done something since they last copied or shared its link.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unsent: bool,
}

impl Meeting {
    /// Live, each side has yet to agree to it.
    pub fn new(via: Via, seats: [Option<PlayerId>; 2], terms: Terms) -> Self {
        Self {
            via,
            seats,
            terms,
            side_states: [SideState { acts: u32::from(via != Via::Live), ..SideState::default() }; 2],
            unsent: false,
        }
    }

    pub fn seat(&self, side: Color) -> Option<PlayerId> {
        self.seats[side as usize]
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Color> {
        SIDES.into_iter().find(|&side| self.seat(side) == Some(player))
    }

    pub fn side_state(&self, side: Color) -> SideState {
        self.side_states[side as usize]
    }

    pub fn has_withdrawn(&self, side: Color) -> bool {
        self.side_state(side).last == Some(LastWord::Withdrew)
    }

    pub fn is_called_off(&self) -> bool {
        SIDES.into_iter().any(|side| self.has_withdrawn(side))
    }

    /// Whether both have agreed to play.
    pub fn is_on(&self) -> bool {
        self.side_states.iter().all(|side_state| side_state.acts > 0) && !self.is_called_off()
    }

    /// Whether a side has been invited, and has yet to answer.
    pub fn invites(&self, side: Color) -> bool {
        self.side_state(side).acts == 0 && !self.is_called_off()
    }

    /// Whether a side's offer of a draw awaits an answer.
    pub fn offers_draw(&self, side: Color) -> bool {
        self.side_state(side).offers > self.side_state(!side).answers
    }

    /// Whether a side has done something that the other may not know of.
    pub fn has_news(&self, side: Color) -> bool {
        self.side_state(side).acts > self.side_state(!side).seen
    }

    /// The ratings that Black and White began with. A game that was agreed to before storage version 4 has none.
    pub fn starts(&self) -> Option<[u16; 2]> {
        let [black, white] = self.side_states.map(|side_state| side_state.rating);
        Some([black?, white?]).filter(|_| self.terms.rated)
    }

    /// The milliseconds left to a side, if there is a clock.
    pub fn time_left(&self, side: Color) -> Option<u32> {
        let all = u32::from(self.terms.minutes) * 60_000;
        (all > 0).then(|| all.saturating_sub(self.side_state(side).spent))
    }

    /// How the players have ended the game. Last words can cross on the way, and both sides must read them alike:
    /// a loss outweighs a draw, and if both have lost it is a draw.
    fn ending(&self) -> Option<Ending> {
        let loss = |side| match (self.side_state(side).last, self.side_state(!side).last) {
            (Some(LastWord::Resigned), _) => Some(Ending::Resigned(side)),
            (Some(LastWord::OutOfTime), _) => Some(Ending::OutOfTime(side)),
            (Some(LastWord::Left), _) | (_, Some(LastWord::Claimed)) => Some(Ending::Left(side)),
            _ => None,
        };
        match SIDES.map(loss) {
            _ if !self.is_on() => None,
            [Some(_), Some(_)] => Some(Ending::Agreed),
            [None, None] => {
                self.side_states.iter().any(|side_state| side_state.last.is_some()).then_some(Ending::Agreed)
            }
            [black, white] => black.or(white),
        }
    }
}
