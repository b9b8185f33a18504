//! What there is to say about a game.

use reversi_engine::{
    Color, IllegalMove, Position, Square,
    internal::{Ending, Record},
};

use crate::{text, words::Text};

/// The move at the cursor, what it flipped and the count after it.
pub fn last_move(record: &Record<Position>) -> Text {
    let Some(step) = record.shown_step() else { return text!("at-start") };
    text!(
        "moved",
        side = step.side,
        square = step.mv,
        count = step.before.flips(step.mv).len(),
        black = step.after.discs(Color::Black).len(),
        white = step.after.discs(Color::White).len(),
    )
}

/// The side that had to pass after the move at the cursor.
pub fn passer(record: &Record<Position>) -> Option<Color> {
    record.shown_step().filter(|step| step.forces_pass()).map(|step| !step.side)
}

/// Who won a finished game. `you` is the reader's side, if the reader has only one.
pub fn verdict(record: &Record<Position>, you: Option<Color>) -> Text {
    match (record.winner(), you) {
        (None, _) => text!("result-draw"),
        (Some(winner), Some(you)) if winner == you => text!("result-you-win"),
        (Some(_), Some(_)) => text!("result-computer-wins"),
        (Some(winner), None) => text!("result-win", side = winner),
    }
}

/// How a game ended, with the winner's count first.
pub fn ending(record: &Record<Position>) -> Option<Text> {
    let (end, first) = (record.latest(), record.winner().unwrap_or(Color::Black));
    let (more, fewer) = (end.discs(first).len(), end.discs(!first).len());
    Some(match record.ending()? {
        Ending::Resigned(side) => text!("ending-resigned", side = side),
        Ending::Lost(_) => text!("ending-recorded"),
        Ending::Agreed => text!("ending-agreed"),
        Ending::PlayedOut if end.empty_squares().is_empty() => text!("ending-count", more = more, fewer = fewer),
        Ending::PlayedOut => {
            text!("ending-early", more = more, fewer = fewer, high = end.score(first), low = end.score(!first))
        }
    })
}

/// Why a square cannot be played.
pub fn illegal(square: Square, why: IllegalMove) -> Text {
    match why {
        IllegalMove::GameOver => text!("illegal-over"),
        IllegalMove::Occupied => text!("illegal-occupied", square = square),
        IllegalMove::NoNeighbour => text!("illegal-no-neighbour", square = square),
        _ => text!("illegal-no-line", square = square),
    }
}
