//! Claiming a game against an opponent who stays away.

/// For so long the opponent must have been away, while a relay that they use took the player's signs of life.
pub const CLAIM_AFTER: u64 = 120_000;
/// After the press, the opponent has this long to answer a question that has gone over a new connection.
const LAST_CALL: u64 = 3000;
/// If no relay has taken that question after so long, it is the player who is not connected.
const GIVEN_UP: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Countdown {
    /// The player may claim the game from this time on.
    ToClaim(u64),
    /// They have, and the opponent is being asked once more.
    Claiming,
    /// The player is not connected. The opponent may be able to claim the game from about this time on.
    ToBeClaimed(u64),
}

/// The absence of the opponent whose game is on screen.
#[derive(Default)]
pub struct Absence {
    since: Option<u64>,
    /// When the player claimed the game, and when the last question was taken.
    claim: Option<(u64, Option<u64>)>,
    /// How many things the opponent has done in the game.
    acts: u32,
}

impl Absence {
    /// An opponent who has done something new has not been away, even if it came by link.
    pub fn note_acts(&mut self, acts: u32) {
        if acts != self.acts {
            *self = Self { acts, ..Self::default() };
        }
    }

    /// Gives whether the claim holds now. `is_shown` says whether the opponent is away and the player is not.
    pub fn tick(&mut self, is_shown: bool, now: u64) -> bool {
        match &mut self.claim {
            Some((at, _)) if *at + GIVEN_UP <= now => *self = Self::default(),
            Some((_, asked)) => return is_shown && *asked.get_or_insert(now) + LAST_CALL <= now,
            None => self.since = is_shown.then(|| self.since.unwrap_or(now)),
        }
        false
    }

    /// Gives whether the player may claim the game.
    pub fn claim(&mut self, now: u64) -> bool {
        let may = self.claim.is_none() && self.since.is_some_and(|since| since + CLAIM_AFTER <= now);
        self.claim = may.then_some((now, None)).or(self.claim);
        may
    }

    pub fn countdown(&self) -> Option<Countdown> {
        self.claim.map(|_| Countdown::Claiming).or(self.since.map(|since| Countdown::ToClaim(since + CLAIM_AFTER)))
    }
}
