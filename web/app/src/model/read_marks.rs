//! What the network keeps for a player between visits: above all, which events need not be decrypted again.

use reversi_board::game::GameId;
use serde::{Deserialize, Serialize};

use super::people::PlayerId;

/// A wrapped event is dated up to two days before it was sent. The third is for clocks that are wrong.
const BACKDATING: u64 = 3 * 86_400;
/// One letter goes to each of its relays within so many seconds.
const SPREAD: u64 = 5;
const MOST_EVENTS: usize = 1000;
const MOST_DELETED: usize = 500;
/// So many digits of an event's id tell it from the others.
const DIGITS: usize = 12;

/// The serialised names are part of the stored format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadMarks {
    /// When each relay had last handed over all that it held.
    relays: Vec<(String, u64)>,
    /// The start of each of the latest events' ids, run together. The name has the letters' version in it, since a
    /// release may have marked letters that it could not read.
    #[serde(rename = "events2")]
    events: String,
    /// The date of the latest letter that each relay has brought from each contact.
    last_heard: Vec<(PlayerId, String, u64)>,
    /// The latest live games that the player has deleted, so that no old letter brings one back.
    deleted: Vec<String>,
}

impl ReadMarks {
    /// The earliest date that an event can have which this relay has not handed over.
    pub fn since(&self, relay: &str) -> u64 {
        self.relays.iter().find(|(known, _)| known == relay).map_or(0, |(_, at)| at.saturating_sub(BACKDATING))
    }

    /// The relays that the player has been connected to.
    pub fn relays(&self) -> Vec<String> {
        self.relays.iter().map(|(relay, _)| relay.clone()).collect()
    }

    pub fn caught_up(&mut self, relay: &str, now: u64) {
        self.relays.retain(|(known, _)| known != relay);
        self.relays.push((relay.into(), now));
    }

    pub fn has(&self, event: &str) -> bool {
        self.events.as_bytes().chunks(DIGITS).any(|known| event.as_bytes().starts_with(known))
    }

    pub fn add(&mut self, event: &str) {
        let kept = self.events.get(self.events.len().saturating_sub((MOST_EVENTS - 1) * DIGITS)..).unwrap_or_default();
        self.events = [kept, event.get(..DIGITS).unwrap_or_default()].concat();
    }

    /// Whether this relay has brought a contact's latest letter. They may have lost any other since they last used it.
    pub fn was_last_heard_on(&self, contact: PlayerId, relay: &str) -> bool {
        let marks = || self.last_heard.iter().filter(|(heard, ..)| *heard == contact);
        marks().any(|(_, on, at)| on == relay && marks().all(|(.., other)| *other <= at + SPREAD))
    }

    pub fn hear(&mut self, contact: PlayerId, relay: &str, at: u64) {
        match self.last_heard.iter_mut().find(|(heard, on, _)| *heard == contact && on == relay) {
            Some((.., latest)) => *latest = at.max(*latest),
            None => self.last_heard.push((contact, relay.into(), at)),
        }
    }

    pub fn has_deleted(&self, game: GameId) -> bool {
        self.deleted.contains(&game.to_string())
    }

    pub fn delete(&mut self, game: GameId) {
        self.deleted.push(game.to_string());
        self.deleted.drain(..self.deleted.len().saturating_sub(MOST_DELETED));
    }
}
