//! One relay: its connection, and what its refusals have taught.

use super::{
    letter::{Letter, Outgoing},
    outbox::Outbox,
    outlook::{Reach, Trouble},
    presence::{PACE, SLOWEST_PACE, Signs},
    refusal::Refusal,
};

const LONGEST_RECONNECT: u64 = 20_000;
/// So long after the relay last limited the rate, signs of life go at their usual pace again.
const FORGIVEN: u64 = 600_000;

/// One connection. It starts afresh, since a relay that has restarted may have lost what it took.
#[derive(Default)]
pub struct Line {
    /// No other line has it.
    pub number: u32,
    pub is_ready: bool,
    /// Whether a letter awaits the relay's answer. A sign of life is not waited for.
    pub is_sending: bool,
    pub outbox: Outbox,
    pub signs: Signs,
}

#[derive(Default)]
pub struct Relay {
    pub address: String,
    pub line: Option<Line>,
    /// Connections lost since one last worked.
    failures: u32,
    next_try: u64,
    trouble: Option<Trouble>,
    /// Whether it has refused an event that it is not to keep.
    refuses_signs: bool,
    /// The pace since it limited the rate, and when it last did.
    slowed: Option<(u16, u64)>,
}

impl Relay {
    pub fn new(address: &str) -> Self {
        Self { address: address.into(), ..Self::default() }
    }

    pub fn has_refused(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Refuses(_)))
    }

    pub fn wants_line(&self, now: u64) -> bool {
        self.line.is_none() && now >= self.next_try && !self.has_refused()
    }

    /// Whether letters can be handed to it.
    pub fn is_up(&self) -> bool {
        self.line.as_ref().is_some_and(|line| line.is_ready) && !self.has_refused()
    }

    pub fn passes_signs(&self) -> bool {
        !self.refuses_signs
    }

    pub fn pace(&self, now: u64) -> u16 {
        self.slowed.filter(|&(_, at)| now < at + FORGIVEN).map_or(PACE, |(pace, _)| pace)
    }

    pub fn state(&self) -> (Reach, Option<Trouble>) {
        let reach = match &self.line {
            _ if self.has_refused() => Reach::Refused,
            Some(Line { is_ready: true, outbox, .. }) if outbox.is_held_up() => Reach::HeldUp,
            Some(Line { is_ready: true, .. }) => Reach::Connected,
            _ if self.failures == 0 => Reach::Connecting,
            _ => Reach::Down,
        };
        (reach, self.trouble.clone())
    }

    pub fn ready(&mut self) {
        (self.failures, self.trouble, self.refuses_signs) = (0, None, false);
        self.line.iter_mut().for_each(|line| line.is_ready = true);
    }

    /// `reason` has the relay's words, if it gave any.
    pub fn down(&mut self, reason: &str, now: u64) {
        (self.line, self.failures) = (None, self.failures + 1);
        self.next_try = now + LONGEST_RECONNECT.min(500 << self.failures.min(8));
        self.trouble = match Refusal::of(reason) {
            _ if self.has_refused() => return,
            Refusal::Lasting => Some(Trouble::Refuses(reason.into())),
            Refusal::WrongClock => Some(Trouble::WrongClock),
            _ => (!reason.is_empty()).then(|| Trouble::Fails(reason.into())),
        };
    }

    /// Takes the relay's answer to a letter, and gives whether it has been taken.
    pub fn answered(&mut self, letter: &Outgoing, is_passing: bool, refusal: Option<&str>, now: u64) -> bool {
        let (meaning, reason, pace) =
            (refusal.map_or(Refusal::Harmless, Refusal::of), refusal.unwrap_or_default(), self.pace(now));
        let Some(line) = &mut self.line else { return false };
        line.is_sending &= is_passing;
        match (meaning, is_passing) {
            (Refusal::Harmless, _) => {
                if !is_passing {
                    line.outbox.taken(letter, now);
                    self.trouble.take_if(|trouble| matches!(trouble, Trouble::Fails(_)));
                }
                let is_sign = matches!(letter.letter(), Some(Letter::Here(..)));
                letter.letter().iter().for_each(|_| line.signs.taken(letter.recipient, is_sign, now));
            }
            (Refusal::TooFast, _) => {
                self.slowed = Some((SLOWEST_PACE.min(2 * pace), now));
                if !is_passing {
                    line.outbox.slow_down(now);
                }
            }
            (Refusal::Passing, true) => {}
            (Refusal::WrongClock | Refusal::Lasting, true) => {
                line.signs.forget_questions();
                self.refuses_signs = true;
                let trouble = if meaning == Refusal::Lasting {
                    Trouble::RefusesSigns(reason.into())
                } else {
                    Trouble::WrongClock
                };
                self.trouble.get_or_insert(trouble);
            }
            // A card has a photo, which may be all that the relay objects to.
            (Refusal::Lasting, false) if matches!(letter.letter(), Some(Letter::Card(_))) => {
                line.outbox.give_up(letter)
            }
            (Refusal::Lasting, false) => self.trouble = Some(Trouble::Refuses(reason.into())),
            (Refusal::WrongClock | Refusal::Passing, false) => {
                line.outbox.refused(letter, now);
                self.trouble =
                    Some(if meaning == Refusal::Passing { Trouble::Fails(reason.into()) } else { Trouble::WrongClock });
            }
        }
        meaning == Refusal::Harmless
    }
}
