//! What the board is told to draw.

use reversi_engine::{Bitboard, Color, Square, internal::record::Marks};

use crate::engine::Valued;

/// Discs and marks. The board draws them without knowing the rules behind them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// By square, in reading order.
    pub discs: Vec<Option<Color>>,
    /// Whose disc a choice would place.
    pub turn: Option<Color>,
    pub last: Option<LastMove>,
    pub choices: Vec<Choice>,
    pub marks: Marks,
    /// Discs that show the number of the move that placed them, from the first.
    pub numbered: Vec<Square>,
    /// Moves that may follow the last, each with its side, numbered on their squares from 2.
    pub sequel: Vec<(Color, Square)>,
    pub tints: Vec<(Tint, Bitboard)>,
}

/// Something to notice about a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Stable,
    Danger,
    Reserve,
    /// A part of the board that a sentence is about.
    Area,
    /// The move that should have been played.
    Better,
    /// Where the opponent could answer.
    Reply,
}

impl Tint {
    pub const ALL: [Self; 6] = [Self::Stable, Self::Danger, Self::Reserve, Self::Area, Self::Better, Self::Reply];

    pub fn word(self) -> &'static str {
        ["stable", "danger", "reserve", "area", "better", "reply"][self as usize]
    }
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
    /// The replies that it allows: counted on the square, and pointed out like the flips.
    pub replies: Option<Bitboard>,
    /// Whether it is pointed out as the best move.
    pub best: bool,
    pub value: Option<Valued>,
    /// Whether no other value is higher.
    pub leading: bool,
}

impl Scene {
    pub fn has(&self, square: Square, tint: Tint) -> bool {
        self.tints.iter().any(|&(own, squares)| own == tint && squares.contains(square))
    }

    pub fn choice(&self, square: Square) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.square == square)
    }
}

impl LastMove {
    /// How many squares from the placed disc a flipped one lies. Nearer ones turn first.
    pub fn distance(&self, square: Square) -> u8 {
        square.column().abs_diff(self.square.column()).max(square.row().abs_diff(self.square.row()))
    }
}

/// The line from a placed disc to a flipped one, so that the flipped one can turn away along it.
pub fn line(from: Square, to: Square) -> &'static str {
    use std::cmp::Ordering::Equal;
    match (to.column().cmp(&from.column()), to.row().cmp(&from.row())) {
        (_, Equal) => "row",
        (Equal, _) => "column",
        (across, down) if across == down => "falling",
        _ => "rising",
    }
}
