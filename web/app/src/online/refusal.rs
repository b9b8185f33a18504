//! What a relay means by the reason with which it refuses something.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// Nothing is wrong: nobody was listening, or the relay has it already.
    Harmless,
    TooFast,
    /// The event's date is too far from the relay's.
    WrongClock,
    /// Asking again will not help.
    Lasting,
    Passing,
}

impl Refusal {
    /// NIP-01 gives a reason's first word. The words for a wrong date are those of strfry, nostream and khatru.
    pub fn of(reason: &str) -> Self {
        let is_of_date = ["created_at", "event expired", "event is expired", "too old", "in the future"]
            .iter()
            .any(|words| reason.contains(words));
        match reason.split(':').next().unwrap_or_default() {
            "mute" | "duplicate" => Self::Harmless,
            "rate-limited" => Self::TooFast,
            _ if is_of_date => Self::WrongClock,
            "blocked" | "restricted" | "pow" | "invalid" | "rejected" | "auth-required" => Self::Lasting,
            _ => Self::Passing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Refusal::{self, *};

    #[test]
    fn the_reasons_of_real_relays_are_understood() {
        for (reason, meaning) in [
            ("mute: no one was listening for this", Harmless),
            ("rate-limited: slow down", TooFast),
            ("invalid: ephemeral event expired", WrongClock),
            ("error: ephemeral event expired", WrongClock),
            ("invalid: created_at is too far from the current time", WrongClock),
            ("invalid: event too large: 66045", Lasting),
            ("pow: difficulty 3<20", Lasting),
            ("blocked: pubkey not admitted", Lasting),
            ("restricted: members only", Lasting),
            ("error: database is locked", Passing),
            ("", Passing),
        ] {
            assert_eq!(Refusal::of(reason), meaning, "{reason}");
        }
    }
}
