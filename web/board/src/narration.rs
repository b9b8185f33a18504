//! What there is to say about a game of any kind.

use reversi_engine::{
    Color,
    internal::record::{Ending, Record},
};

use crate::{playable::Playable, text, words::Text};

/// The move at the cursor, and what it did.
pub fn last_move<P: Playable>(record: &Record<P>) -> Text {
    record.shown_step().map_or(text!("at-start"), |step| P::tell_move(&step))
}

/// The side that had to pass after the move at the cursor.
pub fn passer<P: Playable>(record: &Record<P>) -> Option<Color> {
    record.shown_step().filter(|step| step.forces_pass()).map(|step| !step.side)
}

/// Who won a finished game. `you` is the reader's side, if the reader has only one.
pub fn verdict<P: Playable>(record: &Record<P>, you: Option<Color>) -> Text {
    match (record.winner(), you) {
        (None, _) => text!("result-draw"),
        (Some(winner), Some(you)) if winner == you => text!("result-you-win"),
        (Some(_), Some(_)) => text!("result-computer-wins"),
        (Some(winner), None) => text!("result-win", side = P::side_name(winner)),
    }
}

/// How a game ended.
pub fn ending<P: Playable>(record: &Record<P>) -> Option<Text> {
    Some(match record.ending()? {
        Ending::Lost(_) if record.latest().turn().is_none() => text!("ending-komi"),
        ending => declared::<P>(ending).unwrap_or_else(|| record.latest().tell_end()),
    })
}

/// An ending that the board does not show.
pub fn declared<P: Playable>(ending: Ending) -> Option<Text> {
    Some(match ending {
        Ending::Resigned(side) => text!("ending-resigned", side = P::side_name(side)),
        Ending::Left(side) => text!("ending-left", side = P::side_name(side)),
        Ending::OutOfTime(side) => text!("ending-out-of-time", side = P::side_name(side)),
        Ending::Forfeited(side) => text!("ending-forfeited", side = P::side_name(side)),
        Ending::Lost(_) => text!("ending-recorded"),
        Ending::Agreed => text!("ending-agreed"),
        Ending::PlayedOut => return None,
    })
}
