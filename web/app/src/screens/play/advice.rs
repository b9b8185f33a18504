//! What the coach says and draws in a game: a warning after a bad move, and a hint in three steps. No browser is needed here.

use reversi_board::{
    board::Tint,
    engine::{Compared, Found},
    text,
    words::Text,
};
use reversi_engine::{Position, Square, internal::coach::Point};
use reversi_words::reasons::{self, Explanation};

use super::coach::Sketch;
use crate::widgets::coaching;

/// A move is praised if every other is at least so many discs worse.
const CLEARLY_BEST: i32 = 4;

pub type Advice = (Vec<Text>, Sketch);

/// One sentence with its reason drawn, or once the player has asked why, the lines and figures and the better move.
pub fn warning(point: &Point, position: &Position, compared: &Compared, is_asked_why: bool) -> Advice {
    let Compared { judgement, played, best } = compared;
    let Explanation { mut sentences, area, sequel } = match is_asked_why {
        false => reasons::remark(point, position, played),
        true => reasons::behind(point, position, played, best),
    };
    let mut sketch = Sketch { tints: vec![(Tint::Area, area)], sequel, best: None };
    if is_asked_why {
        sentences.push(text!("coach-cost", square = judgement.best, count = judgement.discs_lost()));
        sketch.tints.push((Tint::Better, [judgement.best].into_iter().collect()));
    }
    (sentences, sketch)
}

fn quarter(square: Square) -> usize {
    2 * usize::from(square.row() >= 4) + usize::from(square.column() >= 4)
}

/// The idea, then a quarter of the board, then the move.
pub fn hint(position: &Position, step: u8, found: Option<&Found>) -> Advice {
    let mut sketch = Sketch::default();
    let said = match (step, found.and_then(|found| Some((found, found.moves.first()?.mv)))) {
        (_, None) => text!("hint-wait"),
        (1, Some((found, _))) => coaching::idea(position, found),
        (2, Some((_, best))) => {
            sketch.tints.push((Tint::Area, Square::all().filter(|&square| quarter(square) == quarter(best)).collect()));
            text!("coach-area", area = ["top-left", "top-right", "bottom-left", "bottom-right"][quarter(best)])
        }
        (_, Some((_, best))) => {
            sketch.best = Some(best);
            text!("hint-best", square = best)
        }
    };
    (vec![said], sketch)
}

/// The values that a hint goes by. Those on the board come from a search of their own, and a hint must agree with them:
/// one that has not been given yet waits until they have settled.
pub fn values_for_hint<'a>(
    position: &Position,
    own: Option<&'a Found>,
    (shown, is_settled): (Option<&'a Found>, bool),
) -> Option<&'a Found> {
    let is_due = |shown: &&Found| shown.moves.len() == position.legal_moves().len() && (is_settled || own.is_some());
    shown.filter(is_due).or(own)
}

/// `found` has the value of every move.
pub fn praise(played: Square, found: &Found) -> Option<Text> {
    let [best, next, ..] = found.moves[..] else { return None };
    (best.mv == played && best.discs - next.discs >= CLEARLY_BEST)
        .then(|| text!("coach-praise", square = played, count = found.moves.len()))
}

#[cfg(test)]
mod tests {
    use reversi_board::engine::{Kind, Valued};

    use super::*;

    fn found(order: [&str; 4], lead: i32) -> Found {
        let moves = order.map(|square| square.parse().unwrap());
        let valued =
            moves.into_iter().zip([lead, 0, 0, 0]).map(|(mv, discs)| Valued { mv, discs, kind: Kind::Estimate });
        Found { moves: valued.collect(), lines: moves.map(|mv| vec![mv]).into(), depth: 9 }
    }

    #[test]
    fn a_hint_follows_the_values_on_the_board() {
        let (own, shown, start) =
            (found(["d3", "c4", "f5", "e6"], 4), found(["f5", "c4", "d3", "e6"], 4), Position::start());
        assert_eq!(
            [false, true].map(|is_settled| values_for_hint(&start, None, (Some(&shown), is_settled))),
            [None, Some(&shown)]
        );
        let values = values_for_hint(&start, Some(&own), (Some(&shown), false));
        assert_eq!(hint(&start, 3, values).0, [text!("hint-best", square = "f5")]);
    }

    #[test]
    fn only_a_move_that_is_four_discs_better_than_any_other_is_praised() {
        let is_praised = |(played, lead): (&str, i32)| {
            praise(played.parse().unwrap(), &found(["d3", "c4", "f5", "e6"], lead)).is_some()
        };
        assert_eq!([("d3", 3), ("d3", 4), ("c4", 4)].map(is_praised), [false, true, false]);
    }
}
