//! A line of play in words, with its sides and its passes.
//!
//! Only the app says lines, so the messages are the app's and stay out of the element's download. That is why they are
//! not made with `text!`, which in this crate is for the messages that the element has. The app's tests hold the ids.

use reversi_engine::{Color, Position, Square};

use crate::words::{Text, Value};

/// Each move with the side that makes it, as far as the moves are legal.
pub fn sided(from: &Position, moves: &[Square]) -> Vec<(Color, Square)> {
    turns(from, moves).map(|(side, square, _)| (side, square)).collect()
}

/// Such as "Black b7, White a2, Black passes, White b2". A pass is said where it stands between two moves, and that a
/// side is out of discs is said once. It reads best after a colon.
pub fn line(from: &Position, moves: &[Square]) -> Text {
    let say = |id, values: &[(&'static str, Value)]| Text { id, values: values.into() };
    let (mut parts, mut last, mut is_out) = (Vec::new(), None, false);
    for (side, square, before) in turns(from, moves) {
        if last.replace(side) == Some(side) && !is_out {
            is_out = before.discs_left(!side) == Some(0);
            parts.push(say(if is_out { "line-out-of-discs" } else { "line-pass" }, &[("side", (!side).into())]));
        }
        parts.push(say("line-move", &[("side", side.into()), ("square", square.into())]));
    }
    let join = |before: Text, next: Text| say("line-then", &[("before", before.into()), ("next", next.into())]);
    parts.into_iter().reduce(join).unwrap_or_else(|| say("line-empty", &[]))
}

fn turns(from: &Position, moves: &[Square]) -> impl Iterator<Item = (Color, Square, Position)> {
    moves.iter().scan(*from, |position, &square| {
        let before = std::mem::replace(position, position.play(square).ok()?);
        Some((before.turn()?, square, before))
    })
}
