//! A pupil's result as eight characters, to be read out or copied from paper.

use reversi_board::game::GameId;
use reversi_words::names::folded;

use super::Set;

/// Crockford's, which has no two that look alike.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Half of a code is the outcomes, and half ties them to the set.
const HALF: u32 = 20;
const MASK: u64 = (1 << HALF) - 1;

impl Set {
    fn check(&self, bits: u64) -> u64 {
        // The last byte has the least say in such a hash, so it is not one of the bits'.
        GameId::of(&format!("{bits} {}", self.fingerprint())).0 >> (64 - HALF)
    }

    pub fn code(&self, outcomes: &[bool]) -> String {
        let bits = outcomes.iter().rev().fold(0, |bits, &is_right| bits << 1 | u64::from(is_right));
        let half = |bits: u64| {
            (0..4).rev().map(|place| DIGITS[(bits >> (5 * place) & 31) as usize] as char).collect::<String>()
        };
        format!("{}-{}", half(bits ^ self.check(bits)), half(self.check(bits)))
    }

    /// `None` if it is mistyped, or of another set. Case, spaces and hyphens do not matter, and O, I and L are digits.
    pub fn read_code(&self, code: &str) -> Option<Vec<bool>> {
        let plain = folded(code).to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        let digits = plain
            .chars()
            .filter(|sign| sign.is_alphanumeric())
            .map(|sign| DIGITS.iter().position(|&digit| digit as char == sign));
        let digits = digits.collect::<Option<Vec<_>>>().filter(|digits| digits.len() == 8)?;
        let value = digits.into_iter().fold(0, |value, digit| value << 5 | digit as u64);
        let bits = (value >> HALF ^ value) & MASK;
        (self.check(bits) == value & MASK).then(|| (0..self.tasks.len()).map(|index| bits >> index & 1 == 1).collect())
    }
}
