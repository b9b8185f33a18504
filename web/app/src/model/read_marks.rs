//! Which of a relay's events have been dealt with, so that a visit need not decrypt them all again.

use serde::{Deserialize, Serialize};

/// A wrapped event is dated up to two days before it was sent. The third is for clocks that are wrong.
const BACKDATING: u64 = 3 * 86_400;
const MOST_EVENTS: usize = 1000;
/// So many digits of an event's id tell it from the others.
const DIGITS: usize = 12;

/// The serialised names are part of the stored format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadMarks {
    /// When each relay had last handed over all that it held.
    relays: Vec<(String, u64)>,
    /// The start of each of the latest events' ids, run together.
    events: String,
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
}
