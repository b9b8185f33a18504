//! What the board is told to draw.

use reversi_engine::{Bitboard, Color, Square};

use crate::engine::Valued;

/// Discs and marks. The board draws them without knowing the rules behind them.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// By square, in reading order.
    pub discs: Vec<Option<Color>>,
    /// Whose disc a choice would place.
    pub turn: Option<Color>,
    pub last: Option<LastMove>,
    pub choices: Vec<Choice>,
    pub marks: Vec<(Square, Mark)>,
}

/// Something that an author has drawn on a square.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Circle,
    Cross,
    Label(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastMove {
    pub square: Square,
    pub flipped: Bitboard,
    /// Whether to show the disc landing and the others turning.
    pub animate: bool,
}

/// A square that can be played, and the hints on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub square: Square,
    /// Whether it is shown as a legal move.
    pub marked: bool,
    /// The discs to point out while the square is hovered, focused or pressed.
    pub flips: Bitboard,
    /// Whether it is pointed out as the best move.
    pub best: bool,
    pub value: Option<Valued>,
    /// Whether no other value is higher.
    pub leading: bool,
}

impl Scene {
    pub fn choice(&self, square: Square) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.square == square)
    }
}

impl LastMove {
    /// How many squares from the placed disc a flipped one lies. Nearer ones turn first.
    pub fn distance(&self, square: Square) -> u8 {
        square.column().abs_diff(self.square.column()).max(square.row().abs_diff(self.square.row()))
    }

    /// The line on which a flipped disc lies, so that it can turn away from the placed one.
    pub fn line(&self, square: Square) -> &'static str {
        use std::cmp::Ordering::Equal;
        match (square.column().cmp(&self.square.column()), square.row().cmp(&self.square.row())) {
            (_, Equal) => "row",
            (Equal, _) => "column",
            (across, down) if across == down => "falling",
            _ => "rising",
        }
    }
}
