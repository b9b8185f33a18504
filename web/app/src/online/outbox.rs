//! Which letter to hand to one relay next.

use indexmap::IndexMap;

use super::letter::{Letter, Outgoing};
use crate::model::people::PlayerId;

/// After a refusal, the relay is left alone for this long.
const PAUSE: u64 = 2500;
/// While it limits the rate of events, the pause doubles up to this.
const LONGEST_PAUSE: u64 = 20_000;
/// A letter that fails again and again waits twice as long each time, up to this.
const LONGEST_WAIT: u64 = 30_000;
/// A letter is sent again if its recipient is heard from this long after it, and has still not confirmed it.
const OVERDUE: u64 = 15_000;
const MOST_ANSWERS: usize = 200;

enum Fate {
    Taken { to: String, at: u64 },
    Refused { wait: u64, until: u64 },
    GivenUp,
}

/// It lasts for one connection, since a relay that has restarted may have lost what it took.
#[derive(Default)]
pub struct Outbox {
    fates: IndexMap<String, Fate>,
    /// Letters that are sent once, and are not confirmed.
    answers: Vec<Outgoing>,
    paused_until: u64,
    /// The last pause, while the relay limits the rate.
    pause: Option<u64>,
}

impl Outbox {
    pub fn add(&mut self, answer: Outgoing) {
        self.answers.retain(|known| known.topic != answer.topic);
        self.answers.extend((self.answers.len() < MOST_ANSWERS).then_some(answer));
    }

    /// Every letter leaves through here, and only if this relay `carries` letters to its recipient.
    pub fn next(&mut self, due: &[Outgoing], carries: impl Fn(PlayerId) -> bool, now: u64) -> Option<Outgoing> {
        self.answers.retain(|answer| carries(answer.recipient));
        let all = || due.iter().filter(|letter| carries(letter.recipient)).chain(&self.answers);
        self.fates.retain(|topic, _| all().any(|letter| letter.topic == *topic));
        self.pause.take_if(|_| all().all(|letter| self.fates.contains_key(&letter.topic)));
        let is_ready = |letter: &&Outgoing| match self.fates.get(&letter.topic) {
            Some(Fate::Refused { until, .. }) => now >= *until,
            fate => fate.is_none(),
        };
        all().find(is_ready).filter(|_| now >= self.paused_until).cloned()
    }

    pub fn taken(&mut self, letter: &Outgoing, now: u64) {
        self.fates.swap_remove(&letter.topic);
        self.pause = None;
        if self.answers.iter().any(|known| known.topic == letter.topic) {
            self.answers.retain(|known| known != letter);
        } else {
            self.fates.insert(letter.topic.clone(), Fate::Taken { to: letter.to.clone(), at: now });
        }
    }

    pub fn refused(&mut self, letter: &Outgoing, now: u64) {
        let wait = match self.fates.get(&letter.topic) {
            Some(Fate::Refused { wait, .. }) => LONGEST_WAIT.min(2 * wait),
            _ => PAUSE,
        };
        self.fates.insert(letter.topic.clone(), Fate::Refused { wait, until: now + wait });
        self.paused_until = now + PAUSE;
    }

    /// Everything waits, so that the relay's allowance goes to the first letter in line.
    pub fn slow_down(&mut self, now: u64) {
        let pause = self.pause.map_or(PAUSE, |pause| LONGEST_PAUSE.min(2 * pause));
        (self.pause, self.paused_until) = (Some(pause), now + pause);
    }

    pub fn give_up(&mut self, letter: &Outgoing) {
        self.fates.insert(letter.topic.clone(), Fate::GivenUp);
    }

    /// Whether news of a game waits for its turn. What has failed does not: a sign of life may yet carry it.
    pub fn has_news(&self, due: &[Outgoing], carries: impl Fn(PlayerId) -> bool) -> bool {
        let waits = |letter: &Outgoing| !self.fates.contains_key(&letter.topic);
        due.iter().any(|letter| {
            matches!(letter.letter(), Some(Letter::News(_))) && carries(letter.recipient) && waits(letter)
        })
    }

    pub fn heard_from(&mut self, key: &str, now: u64) {
        self.fates.retain(|_, fate| !matches!(fate, Fate::Taken { to, at } if to == key && *at + OVERDUE <= now));
    }

    /// Whether the relay has refused something that is still to be sent.
    pub fn is_held_up(&self) -> bool {
        self.pause.is_some() || self.fates.values().any(|fate| matches!(fate, Fate::Refused { .. }))
    }
}
