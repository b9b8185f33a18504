//! The rules of Reversi, on bitboards, and those of Ringo.

mod any;
pub(crate) mod board;
mod color;
pub(crate) mod edge;
pub(crate) mod kernel;
mod perft;
mod position;
pub(crate) mod ringo;
mod rule_set;
mod square;
mod stability;
mod stock;
mod symmetry;
#[cfg(test)]
mod tests;

pub use any::Rules;
pub use board::Board;
pub use color::Color;
pub use perft::perft;
pub(crate) use position::CENTRE;
pub use position::{IllegalMove, Position};
pub use rule_set::{RuleSet, UnknownRules};
pub use square::{Bitboard, ParseSquareError, Square, Squares, squares};
pub use symmetry::Symmetry;
