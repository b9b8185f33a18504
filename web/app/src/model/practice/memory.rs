//! How well a card is known, and when it comes back. FSRS, as Anki has it, does the reckoning.

use fsrs::{FSRS, MemoryState};
use serde::{Deserialize, Serialize};

/// A card comes back when the chance to know it has fallen to this.
const RETENTION: f32 = 0.9;
const LONGEST_INTERVAL: u32 = 365;
/// A card gets credit for being late by no more days, since a longer wait may be a wrong clock's doing.
const LATEST: u32 = 60;

/// Days are the player's own dates, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// FSRS's two figures, in hundredths.
    stability: u32,
    difficulty: u32,
    /// The day of the last answer.
    pub last: u32,
    pub interval: u32,
}

impl Memory {
    pub fn after(before: Option<Self>, is_right: bool, today: u32) -> Self {
        let state = before.map(|memory| MemoryState {
            stability: memory.stability as f32 / 100.0,
            difficulty: memory.difficulty as f32 / 100.0,
        });
        let elapsed =
            before.map_or(0, |memory| today.saturating_sub(memory.last).min(memory.interval.saturating_add(LATEST)));
        let scheduler = FSRS::default();
        let next =
            scheduler.next_states(state, RETENTION, elapsed).or_else(|_| scheduler.next_states(None, RETENTION, 0));
        let next =
            next.map(|next| if is_right { next.good } else { next.again }).expect("a new card has a first state");
        let least = before.map_or(1, |memory| memory.interval.saturating_add(1));
        let interval = if is_right { (next.interval.round() as u32).max(least).min(LONGEST_INTERVAL) } else { 1 };
        let [stability, difficulty] =
            [next.memory.stability, next.memory.difficulty].map(|figure| (100.0 * figure).ceil() as u32);
        Self { stability, difficulty, last: today, interval }
    }

    /// An answer from tomorrow was given further east. One from later still had a wrong date, or today is wrong, and is
    /// asked again.
    pub fn is_due(&self, today: u32) -> bool {
        self.last.saturating_add(self.interval) <= today || self.last > today.saturating_add(1)
    }
}
