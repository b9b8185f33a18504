//! A line of play in words, with its sides and its passes.

use reversi_engine::{Color, Position, Square};

use crate::{Text, text};

/// Each move with the side that makes it, as far as the moves are legal.
pub fn sided(from: &Position, moves: &[Square]) -> Vec<(Color, Square)> {
    turns(from, moves).map(|(side, square, _)| (side, square)).collect()
}

/// Such as "Black b7, White a2, Black passes, White b2". A pass is said where it stands between two moves, and that a
/// side is out of discs is said once. It reads best after a colon.
pub fn line(from: &Position, moves: &[Square]) -> Text {
    let (mut parts, mut last, mut is_out) = (Vec::new(), None, false);
    for (side, square, before) in turns(from, moves) {
        if last.replace(side) == Some(side) && !is_out {
            is_out = before.discs_left(!side) == Some(0);
            parts.push(if is_out {
                text!("line-out-of-discs", side = !side)
            } else {
                text!("line-pass", side = !side)
            });
        }
        parts.push(text!("line-move", side = side, square = square));
    }
    let join = |before: Text, next: Text| text!("line-then", before = before, next = next);
    parts.into_iter().reduce(join).unwrap_or_else(|| text!("line-empty"))
}

fn turns(from: &Position, moves: &[Square]) -> impl Iterator<Item = (Color, Square, Position)> {
    moves.iter().scan(*from, |position, &square| {
        let before = std::mem::replace(position, position.play(square).ok()?);
        Some((before.turn()?, square, before))
    })
}
