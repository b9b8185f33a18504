//! The names of the rules.

use std::{fmt, str::FromStr};

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// The game as it is played today, written `standard`.
    #[default]
    Standard,
    /// The game of the 1880s, written `classic`. The players place the first four discs, each has 32 in all, and
    /// only discs on the board count.
    Classic,
    /// The rules of the boxed edition, written `boxed`. Only discs on the board count, and White wins a tie.
    Boxed,
    /// A siege game on a round board, written `ringo`. It has [a module of its own](crate::ringo).
    Ringo,
}

impl RuleSet {
    const NAMES: [(Self, &str); 4] =
        [(Self::Standard, "standard"), (Self::Classic, "classic"), (Self::Boxed, "boxed"), (Self::Ringo, "ringo")];
}

/// No rule set has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rules \"{name}\": this version plays standard, classic, boxed and ringo")]
#[non_exhaustive]
pub struct UnknownRules {
    /// The name, cut short if it is long.
    pub name: String,
}

impl FromStr for RuleSet {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        let known = Self::NAMES.into_iter().find(|(_, own)| name.eq_ignore_ascii_case(own));
        known.map(|(rules, _)| rules).ok_or_else(|| UnknownRules { name: name.chars().take(24).collect() })
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].1)
    }
}
