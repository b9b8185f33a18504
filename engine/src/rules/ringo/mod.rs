//! Ringo: a siege game for two on a round board. The attacker is [`Color::Black`](crate::Color), who moves first.

pub(crate) mod board;
mod cell;
mod position;

pub use cell::{Cell, Move, NotAMove};
pub use position::{End, Illegal, Position, QUIET_TURNS};
