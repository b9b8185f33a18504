//! A fact cut down to what a beginner can take in: one kind of thing, and the squares that show it.

use super::{
    Fact, explain,
    features::{replies, stable_discs},
    glance::{at_a_glance, risked_corner},
    sequel::Sequel,
};
use crate::rules::{Bitboard, Position, Square};

/// How many moves a beginner can follow on the board.
const PLAIN_MOVES: usize = 4;
/// How many other moves are shaded with the better one.
const DECOYS: usize = 2;
/// With so few squares empty, discs count for more than moves.
const LAST_MOVES: usize = 10;

/// One thing to say about a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The name of its sentence.
    pub kind: &'static str,
    /// The [idea](Fact::idea) behind it.
    pub idea: &'static str,
    /// The square that the sentence names besides the move, if it names one.
    pub square: Square,
    /// The squares that show it.
    pub area: Bitboard,
    /// How many moves of the line played it takes to show it.
    pub moves: usize,
    /// Whether it can be seen on the board, or only by comparing counts some moves on.
    pub is_plain: bool,
}

impl Point {
    /// One that shows as soon as the move is made.
    pub(super) fn new(kind: &'static str, square: Square, area: Bitboard) -> Self {
        Self { kind, idea: kind, square, area, moves: 1, is_plain: true }
    }

    /// Whether it tells what the better move is, or does.
    pub fn is_spoiler(&self) -> bool {
        self.kind.starts_with("missed")
    }

    /// For a move that gives the result away for no reason that can be named.
    pub fn counting(played: Square) -> Self {
        Self { is_plain: false, ..Self::new("counting", played, Bitboard(0)) }
    }
}

/// What there is to say of a move, the plain points first: one for each of the [facts](explain), and how it differs at a
/// glance from the better move where it loses the fight for moves. A corner put at risk comes before all but a wipe-out.
pub fn points(position: &Position, played: &[Square], best: &[Square]) -> Vec<Point> {
    let [Some(own), Some(better)] = [played, best].map(|line| Sequel::new(position, line)) else { return Vec::new() };
    let facts = explain(position, played, best);
    let mut points: Vec<_> = facts.iter().map(|&fact| of(fact, &own, &better)).collect();
    // Without such a fact the differences are no reason, but until the end they help in finding the move.
    let fight = points.iter().position(|point| matches!(point.idea, "mobility" | "frontier"));
    let glances =
        at_a_glance(&own, &better).map(|point| Point { is_plain: point.is_plain && fight.is_some(), ..point });
    let at = fight.unwrap_or(points.len());
    if fight.is_some() || Bitboard(position.board.empty()).len() > LAST_MOVES {
        points.splice(at..at, glances);
    }
    if !matches!(facts.first(), Some(Fact::WipeOut(_) | Fact::MissedWipeOut(_) | Fact::GivesCorner(_, 2))) {
        points.splice(..0, risked_corner(&own, &better));
    }
    points.sort_by_key(|point| !point.is_plain);
    points
}

fn of(fact: Fact, played: &Sequel, best: &Sequel) -> Point {
    let (first, start, none) = (played.first(), played.start(), Bitboard(0));
    let about = |kind, area, moves| Point { idea: fact.idea(), moves, ..Point::new(kind, first, area) };
    let at = |kind, square: Square, moves| Point { square, ..about(kind, Bitboard(square.bit()), moves) };
    let plain_if = |is_plain, point| Point { is_plain, ..point };
    let made_stable =
        |line: &Sequel, moves, side| Bitboard(stable_discs(line.after(moves), side).0 & !stable_discs(start, side).0);
    // What shows only some moves on is too hard to draw, so the choice is narrowed instead.
    let remote = |kind| {
        let others = start.legal_moves().into_iter().filter(|&other| other != first && other != best.first());
        plain_if(false, about(kind, others.take(DECOYS).chain([best.first()]).collect(), 1))
    };
    let is_corner = played.turns[0].takes_corner();
    match fact {
        Fact::WipeOut(moves) => about("wipe-out", none, moves),
        Fact::MissedWipeOut(_) => about("missed-wipe-out", none, 1),
        Fact::GivesCorner(corner, 2) => at("corner-at-once", corner, 2),
        Fact::GivesCorner(corner, moves) => plain_if(moves <= PLAIN_MOVES, at("corner", corner, moves)),
        Fact::MissedCorner(corner, 1) => at("missed-corner-at-once", corner, 1),
        Fact::MissedCorner(corner, _) => plain_if(false, at("missed-corner", corner, 1)),
        Fact::XSquare(corner) | Fact::CSquare(corner) => at("beside-corner", corner, 1),
        Fact::Pass(moves) if moves <= PLAIN_MOVES => about("pass", none, moves),
        Fact::Pass(_) => remote("pass-later"),
        Fact::MissedPass(moves) => plain_if(moves <= PLAIN_MOVES, about("missed-pass", none, 1)),
        Fact::Wedge(square, moves) => {
            plain_if(moves <= PLAIN_MOVES, at(if is_corner { "corner-wedge" } else { "wedge" }, square, moves))
        }
        Fact::Parity(region) => {
            let point = at(if region.len() == 1 { "lone-square" } else { "parity" }, Square::first_of(region.0), 1);
            plain_if(region.len() <= PLAIN_MOVES, Point { area: region, ..point })
        }
        Fact::ReserveSpent => at(if is_corner { "spare-corner" } else { "spare" }, first, 1),
        Fact::ReserveMissed(square) => plain_if(false, at("missed-spare", square, 1)),
        Fact::Tempo(_) => remote("tempo"),
        Fact::GivesStable(gap) => {
            plain_if(gap.moves <= PLAIN_MOVES, about("stable", made_stable(played, gap.moves, !played.side), gap.moves))
        }
        Fact::MissedStable(gap) => {
            plain_if(gap.moves <= 2, about("missed-stable", made_stable(best, gap.moves, played.side), 1))
        }
        Fact::Replies(..) => about("replies", replies(start, first), 1),
        Fact::Mobility(counts) if counts.played[0] < counts.best[0] => remote("fewer-later"),
        Fact::Mobility(_) => remote("replies-later"),
        Fact::Frontier(counts) if counts.played[0] > counts.best[0] => remote("outside-later"),
        Fact::Frontier(_) => remote("their-outside"),
    }
}
