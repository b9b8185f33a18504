//! From a game and the hints that are switched on, to what the board draws.

use reversi_engine::{Bitboard, Position, Square, internal::Record};

use crate::{
    board::{Choice, LastMove, Scene},
    engine::Valued,
};

/// Which hints are switched on for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Switches {
    pub legal: bool,
    pub flips: bool,
    /// The best move may be asked for.
    pub best: bool,
    pub values: bool,
}

/// The help that the side to move gets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hints<'a> {
    /// Mark the legal moves.
    pub legal: bool,
    /// Show what a move would flip, when it is pointed at.
    pub flips: bool,
    /// The move to point out.
    pub best: Option<Square>,
    /// Values to write on their squares, best first.
    pub values: &'a [Valued],
}

/// The position at a record's cursor, with its last move and hints. With `animate`, that move is seen being made.
pub fn scene(record: &Record<Position>, hints: Hints, animate: bool) -> Scene {
    let position = record.shown();
    let last = record.shown_step();
    let choice = |square| {
        let value = hints.values.iter().find(|valued| valued.square == square).copied();
        Choice {
            square,
            marked: hints.legal,
            flips: if hints.flips { position.flips(square) } else { Bitboard::default() },
            best: hints.best == Some(square),
            leading: value.is_some_and(|value| value.discs == hints.values[0].discs),
            value,
        }
    };
    Scene {
        discs: Square::all().map(|square| position.disc(square)).collect(),
        turn: position.turn(),
        last: last.map(|step| LastMove { square: step.mv, flipped: step.before.flips(step.mv), animate }),
        marks: Vec::new(),
        choices: position.legal_moves().into_iter().map(choice).collect(),
    }
}
