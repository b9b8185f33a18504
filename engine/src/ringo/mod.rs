//! Ringo: a siege game for two on a round board. The attacker is [`Color::Black`](crate::Color), who moves first.

mod board;
mod cell;
mod eval;
mod notation;
mod position;
mod search;
#[cfg(test)]
mod tests;

pub use cell::{Cell, Move};
pub use eval::{FEATURES, PIECE, Weights, features};
pub use notation::BadRingoMove;
pub use position::{End, Illegal, Position, QUIET_TURNS};
pub use search::{Found, Line, Task};
