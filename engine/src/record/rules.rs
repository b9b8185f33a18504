//! What records, links and move lists need to know about a game.

use std::{fmt, str::FromStr};

use crate::rules::{Color, IllegalMove, Position, Square};

/// A position in a game for two with automatic passes. The side that opens the game is [`Color::Black`].
pub trait Rules: Clone + PartialEq {
    /// A move, which reads back from its own text.
    type Move: Copy + PartialEq + fmt::Debug + fmt::Display + FromStr;
    /// Why a move is refused.
    type Illegal;

    /// The side to move, or `None` once the game is played out.
    fn turn(&self) -> Option<Color>;

    /// The position after a move.
    fn play(&self, mv: Self::Move) -> Result<Self, Self::Illegal>;

    /// Who has won a game that is played out. `None` is a draw.
    fn winner(&self) -> Option<Color>;
}

impl Rules for Position {
    type Move = Square;
    type Illegal = IllegalMove;

    fn turn(&self) -> Option<Color> {
        Position::turn(self)
    }

    fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        Position::play(self, square)
    }

    fn winner(&self) -> Option<Color> {
        [Color::Black, Color::White].into_iter().find(|&color| self.score(color) > 32)
    }
}

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// The game as it is played today, written `standard`.
    #[default]
    Standard,
}

/// No rule set has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rules \"{name}\": this version plays \"standard\"")]
#[non_exhaustive]
pub struct UnknownRules {
    /// The name, cut short if it is long.
    pub name: String,
}

impl FromStr for RuleSet {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        if name.eq_ignore_ascii_case("standard") {
            Ok(Self::Standard)
        } else {
            Err(UnknownRules { name: name.chars().take(24).collect() })
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Standard => "standard",
        })
    }
}
