//! All that the screens are told of the network.

use indexmap::IndexMap;
use reversi_board::game::GameId;
use reversi_engine::Color;

use super::absence::Countdown;
use crate::model::people::{PlayerId, Relays};

/// How well a relay can be reached, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Connected,
    /// It is putting something off.
    HeldUp,
    Connecting,
    Down,
    /// It has refused for good, and gets nothing more until the player says so.
    Refused,
}

/// What a relay has objected to. A text is its own words.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    WrongClock,
    Refuses(String),
    /// It takes only the letters that it keeps.
    RefusesSigns(String),
    Fails(String),
}

/// The release of someone whose letters cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Release {
    Older,
    Newer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    pub relays: IndexMap<String, (Reach, Option<Trouble>)>,
    /// Which relay may carry whose letters.
    pub agreed: Relays,
    /// Those who are connected, as the player is.
    pub present: Vec<PlayerId>,
    /// The clocks that are running: whose, and when it will be at zero.
    pub clocks: IndexMap<GameId, (Color, u64)>,
    /// Of the game on screen.
    pub countdown: Option<Countdown>,
    /// How many moves the opponent's board has, where it has some of the player's that are not known here.
    pub disputes: IndexMap<GameId, usize>,
    pub releases: IndexMap<PlayerId, Release>,
}

impl Outlook {
    /// The relays that carry letters to someone, or all.
    pub fn relays_to(&self, to: Option<PlayerId>) -> impl Iterator<Item = (&String, &(Reach, Option<Trouble>))> {
        self.relays.iter().filter(move |(address, _)| to.is_none_or(|to| self.agreed.carries(address, to)))
    }

    /// That of the best of them. `None` if there is no such relay.
    pub fn reach(&self, to: Option<PlayerId>) -> Option<Reach> {
        self.relays_to(to).map(|(_, &(reach, _))| reach).min()
    }
}
