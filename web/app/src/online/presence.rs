//! Who is connected, and whom to give a sign of life.

use indexmap::IndexMap;
use reversi_board::game::GameId;

use crate::model::people::PlayerId;

/// The seconds between signs of life. Any letter counts as one, so a game with a move every 20 s needs no others.
pub const PACE: u16 = 25;
/// On a relay that limits the rate, the pace doubles up to this.
pub const SLOWEST_PACE: u16 = 100;
/// So long after a sign was due, its sender is asked for one.
const OVERDUE: u64 = 5000;
/// So long after it, they are away.
const AWAY: u64 = 15_000;

fn milliseconds(pace: u16) -> u64 {
    u64::from(pace.min(SLOWEST_PACE)) * 1000
}

/// Until when someone counts as present who writes now.
pub fn present_until(now: u64, pace: u16) -> u64 {
    now + milliseconds(pace) + AWAY
}

/// When each person's last live letter came, and when they will be away without another.
#[derive(Default)]
pub struct Presence(IndexMap<PlayerId, (u64, u64)>);

impl Presence {
    pub fn hear(&mut self, person: PlayerId, pace: u16, now: u64) {
        let until = self.until(person).unwrap_or(0).max(present_until(now, pace));
        self.0.insert(person, (now, until));
    }

    pub fn heard(&self, person: PlayerId) -> Option<u64> {
        self.0.get(&person).map(|&(heard, _)| heard)
    }

    pub fn until(&self, person: PlayerId) -> Option<u64> {
        self.0.get(&person).map(|&(_, until)| until)
    }

    pub fn has(&self, person: PlayerId, now: u64) -> bool {
        self.until(person) > Some(now)
    }

    pub fn everyone(&self, now: u64) -> impl Iterator<Item = PlayerId> {
        self.0.keys().copied().filter(move |&person| self.has(person, now))
    }

    /// Since when there has been reason to ask someone for a sign of life. The player may have `urged` it.
    pub fn doubted_since(&self, person: PlayerId, urged: Option<u64>, now: u64) -> Option<u64> {
        let overdue = self.until(person).map_or(0, |until| until - AWAY + OVERDUE);
        Some(overdue).filter(|&overdue| overdue <= now).max(urged.filter(|&urged| self.heard(person) < Some(urged)))
    }
}

/// An opponent whose presence matters now.
#[derive(Clone, Copy)]
pub struct Attended {
    pub person: PlayerId,
    pub game: GameId,
    pub doubted_since: Option<u64>,
    /// Someone who is away gets signs of life only while their game is on screen. They ask when they come.
    pub gets_signs: bool,
    /// Whether the game could be claimed, which only questions that go unanswered can justify.
    pub is_claimable: bool,
}

#[derive(Default)]
struct Given {
    told: Option<u64>,
    asked: Option<u64>,
    /// When the relay last took a sign, or any letter after one.
    taken: Option<u64>,
}

/// The signs of life that have gone over one connection. None is ever sent again.
#[derive(Default)]
pub struct Signs {
    given: IndexMap<PlayerId, Given>,
    /// Those who have asked for one, and in which game.
    owed: IndexMap<PlayerId, GameId>,
}

impl Signs {
    pub fn owe(&mut self, person: PlayerId, game: GameId) {
        self.owed.insert(person, game);
    }

    /// The game about which a sign is due, and whether it asks for one. Where the relay would keep them, only
    /// questions and answers are.
    pub fn take_due(&mut self, attended: &[Attended], pace: u16, is_passing: bool, now: u64) -> Option<(GameId, bool)> {
        let is_due = |other: &&Attended| {
            let Given { told, asked, .. } =
                self.given.get(&other.person).unwrap_or(&Given { told: None, asked: None, taken: None });
            let is_regular =
                if is_passing { other.gets_signs } else { other.is_claimable && other.doubted_since.is_some() };
            (is_regular && told.is_none_or(|told| told + milliseconds(pace) <= now)) || *asked < other.doubted_since
        };
        let (person, game, asks) = match attended.iter().find(is_due) {
            Some(other) => (other.person, other.game, other.doubted_since.is_some()),
            None => self.owed.first().map(|(&person, &game)| (person, game, false))?,
        };
        self.owed.swap_remove(&person);
        let given = self.given.entry(person).or_default();
        (given.told, given.asked) = (Some(now), asks.then_some(now).or(given.asked));
        Some((game, asks))
    }

    /// The relay has taken a letter to someone, which tells them as much as a sign does.
    pub fn taken(&mut self, person: PlayerId, is_sign: bool, now: u64) {
        let given = self.given.entry(person).or_default();
        given.taken = (is_sign || given.taken.is_some()).then_some(now);
        if !is_sign {
            given.told = Some(now);
            self.owed.swap_remove(&person);
        }
    }

    /// The questions so far have gone nowhere.
    pub fn forget_questions(&mut self) {
        self.given.values_mut().for_each(|given| given.asked = None);
    }

    /// Whether someone who listens on this relay has been getting signs all along.
    pub fn reach(&self, person: PlayerId, pace: u16, now: u64) -> bool {
        self.given.get(&person).and_then(|given| given.taken).is_some_and(|taken| present_until(taken, pace) > now)
    }
}
