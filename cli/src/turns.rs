//! A game as the protocols count it. The engine passes by itself; to them a pass is a move.

use reversi_engine::{Color, Position, Square};

/// A position, and the side that is to place a disc or to pass.
#[derive(Clone, Copy)]
pub struct Turn {
    pub position: Position,
    pub side: Color,
}

impl Turn {
    /// Whether the side has no move, while its opponent has one.
    pub fn must_pass(&self) -> bool {
        self.position.turn() == Some(!self.side)
    }

    /// The opponent's turn.
    pub fn passed(self) -> Self {
        Self { side: !self.side, ..self }
    }
}

/// The turn before each move and pass of a legal line, and the one after its last move.
pub fn along(mut turn: Turn, line: &[Square]) -> Vec<Turn> {
    let mut turns = Vec::new();
    for &square in line {
        if turn.must_pass() {
            turns.push(turn);
            turn = turn.passed();
        }
        turns.push(turn);
        turn = Turn { position: turn.position.play(square).expect("the line is legal"), side: !turn.side };
    }
    turns.push(turn);
    turns
}

/// By how many discs a side has won a game that is over.
pub fn margin(position: &Position, side: Color) -> i32 {
    position.score(side) as i32 - position.score(!side) as i32
}
