//! Why one move is worse than another, in words.

use std::cmp::Ordering;

use reversi_engine::{
    Bitboard, Color, Position, Square,
    internal::coach::{self, Contrast, Fact, Point, StableGap},
};

use crate::{
    Text,
    line::{line, sided},
    text,
};

/// How many moves of a line are shown where there is no reason to go with them.
const LINE: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub sentences: Vec<Text>,
    /// The squares that the sentences are about.
    pub area: Bitboard,
    /// The moves that follow the one played, as far as the sentences go.
    pub sequel: Vec<(Color, Square)>,
}

/// How the mover's count stands beside the opponent's. `more` is how the better of two compares.
fn stand([own, other]: [usize; 2], more: Ordering) -> &'static str {
    match own.cmp(&other) {
        Ordering::Equal => "level",
        order if order == more => "ahead",
        _ => "behind",
    }
}

/// What goes wrong after the first line, the squares that it is about, and how many moves it tells. `None` for a fact
/// that is only about the better move.
fn harm(fact: Fact, position: &Position, played: &[Square]) -> Option<(Text, Bitboard, usize)> {
    let (side, square, line) = (position.turn()?, played[0], |moves: usize| line(position, &played[..moves]));
    let (one, none) = (|square: Square| Bitboard::from_iter([square]), Bitboard::default());
    Some(match fact {
        Fact::WipeOut(moves) => (text!("reason-wipe-out", side = side, line = line(moves)), none, moves),
        Fact::GivesCorner(corner, 2) => {
            (text!("reason-corner-at-once", side = !side, square = square, corner = corner), one(corner), 2)
        }
        Fact::GivesCorner(corner, moves) => {
            (text!("reason-corner", side = !side, corner = corner, line = line(moves)), one(corner), moves)
        }
        Fact::XSquare(corner) => (text!("reason-x-square", square = square, corner = corner), one(corner), 1),
        Fact::CSquare(corner) => (text!("reason-c-square", square = square, corner = corner), one(corner), 1),
        Fact::Pass(moves) => (text!("reason-pass", side = side, line = line(moves)), none, moves),
        Fact::Wedge(wedge, moves) => {
            (text!("reason-wedge", side = !side, square = wedge, line = line(moves)), one(wedge), moves)
        }
        Fact::Parity(region) => {
            let first = region.into_iter().next()?;
            (text!("reason-parity", side = !side, count = region.len(), square = first), region, 1)
        }
        Fact::ReserveSpent => (text!("reason-reserve-spent", side = !side, square = square), one(square), 1),
        Fact::Tempo(moves) => {
            let fight = played[..moves - 1].iter().copied().collect();
            (text!("reason-tempo", side = side, line = line(moves)), fight, moves)
        }
        Fact::Replies(count, _) => (text!("reason-replies", side = !side, square = square, count = count), none, 1),
        Fact::GivesStable(StableGap { moves, least, .. }) => {
            (text!("reason-stable-given", side = !side, count = least, line = line(moves)), none, moves)
        }
        Fact::MissedStable(StableGap { moves, most, .. }) => {
            (text!("reason-stable-missed", side = side, count = most, line = line(moves)), none, moves)
        }
        Fact::Mobility(Contrast { moves, played: counts @ [own, other], .. }) => {
            let (stand, line) = (stand(counts, Ordering::Greater), line(moves));
            (text!("reason-mobility", stand = stand, side = side, own = own, other = other, line = line), none, moves)
        }
        Fact::Frontier(Contrast { moves, played: counts @ [own, other], .. }) => {
            let (stand, line) = (stand(counts, Ordering::Less), line(moves));
            (text!("reason-frontier", stand = stand, side = side, own = own, other = other, line = line), none, moves)
        }
        Fact::MissedWipeOut(_) | Fact::MissedCorner(..) | Fact::MissedPass(_) | Fact::ReserveMissed(_) => return None,
    })
}

/// What the better move does instead, where there is more to say than that it avoids the harm.
fn gain(fact: Fact, position: &Position, best: &[Square]) -> Option<(Text, Option<Square>)> {
    let (side, square, line) = (position.turn()?, best[0], |moves: usize| line(position, &best[..moves]));
    Some(match fact {
        Fact::MissedWipeOut(moves) => (text!("better-wipe-out", side = side, line = line(moves)), None),
        Fact::MissedCorner(corner, 1) => (text!("better-corner-at-once", side = side, corner = corner), None),
        Fact::MissedCorner(corner, moves) => {
            (text!("better-corner", side = side, corner = corner, line = line(moves)), Some(corner))
        }
        Fact::MissedPass(moves) => (text!("better-pass", side = !side, line = line(moves)), None),
        Fact::ReserveMissed(reserve) => {
            (text!("better-reserve", side = side, square = square, reserve = reserve), Some(reserve))
        }
        Fact::Parity(_) | Fact::Tempo(_) => (text!("better-reverse", square = square), None),
        Fact::Replies(_, count) => (text!("better-replies", square = square, count = count), None),
        Fact::GivesStable(gap) => (text!("better-at-most", square = square, count = gap.most), None),
        Fact::MissedStable(gap) => (text!("better-at-least", square = square, count = gap.least), None),
        Fact::Mobility(counts) | Fact::Frontier(counts) => {
            (text!("better-count", square = square, own = counts.best[0], other = counts.best[1]), None)
        }
        _ => return None,
    })
}

/// The most telling reason, or else the line.
pub fn explain(position: &Position, played: &[Square], best: &[Square]) -> Explanation {
    tell(coach::explain(position, played, best).first().copied(), position, played, best)
}

fn tell(fact: Option<Fact>, position: &Position, played: &[Square], best: &[Square]) -> Explanation {
    let sequel = |moves: &[Square]| sided(position, moves).into_iter().skip(1).collect();
    let Some(fact) = fact else {
        let told = &played[..LINE.min(played.len())];
        let sentences = vec![text!("reason-none", line = line(position, told))];
        return Explanation { sentences, sequel: sequel(told), ..Explanation::default() };
    };
    let mut explanation = Explanation::default();
    if let Some((sentence, area, moves)) = harm(fact, position, played) {
        explanation = Explanation { sentences: vec![sentence], area, sequel: sequel(&played[..moves]) };
    }
    if let Fact::Replies(..) = fact {
        explanation.area = coach::replies(position, played[0]);
    }
    if let Some((sentence, square)) = gain(fact, position, best) {
        explanation.sentences.push(sentence);
        explanation.area = explanation.area.into_iter().chain(square).collect();
    }
    explanation
}

/// What is wrong with a try, without a word about the better move. Nothing is drawn for it, so it cannot be about a
/// shaded area.
pub fn without_spoiler(position: &Position, played: &[Square], best: &[Square]) -> Option<Text> {
    let facts = coach::explain(position, played, best).into_iter();
    let mut plain = facts.filter(|fact| !matches!(fact, Fact::Parity(region) if region.len() > 1));
    plain.find_map(|fact| Some(harm(fact, position, played)?.0))
}

/// One short sentence for a beginner, to whom it speaks as the mover.
pub fn remark(point: &Point, position: &Position, played: &[Square]) -> Explanation {
    Explanation {
        sentences: vec![text!("remark", kind = point.kind, played = played[0], square = point.square)],
        area: point.area,
        sequel: sided(position, &played[..point.moves]).into_iter().skip(1).collect(),
    }
}

/// The same where the board shows something else.
pub fn undrawn_remark(point: &Point, played: Square) -> Text {
    text!("remark-undrawn", kind = point.kind, played = played, square = point.square)
}

/// The lines and figures behind a point.
pub fn behind(point: &Point, position: &Position, played: &[Square], best: &[Square]) -> Explanation {
    let facts = coach::explain(position, played, best);
    let fact = facts.iter().find(|fact| fact.idea() == point.idea).or(facts.first());
    tell(fact.copied(), position, played, best)
}
