//! A fact cut down to what a beginner can take in: one kind of thing, and the squares that show it.

use super::{
    Fact, explain,
    features::{frontier, moves_of, replies, stable_discs},
    sequel::Sequel,
};
use crate::rules::{Bitboard, Position, Square};

/// A count must differ by so much between the lines to be seen at a glance.
const PLAIN_GAP: usize = 2;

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
    /// Whether it tells what the better move is, or does.
    pub fn is_spoiler(&self) -> bool {
        self.kind.starts_with("missed")
    }

    /// For a move that gives the result away for no reason that can be named.
    pub fn counting(played: Square) -> Self {
        Self { kind: "counting", idea: "counting", square: played, area: Bitboard(0), moves: 1, is_plain: false }
    }
}

/// A point for each of the [facts](explain), the plain ones first.
pub fn points(position: &Position, played: &[Square], best: &[Square]) -> Vec<Point> {
    let [Some(own), Some(better)] = [played, best].map(|line| Sequel::new(position, line)) else { return Vec::new() };
    let mut points: Vec<_> = explain(position, played, best).into_iter().map(|fact| of(fact, &own, &better)).collect();
    points.sort_by_key(|point| !point.is_plain);
    points
}

fn of(fact: Fact, played: &Sequel, best: &Sequel) -> Point {
    let (first, start, none) = (played.first(), played.start(), Bitboard(0));
    let about = |kind, area, moves| Point { kind, idea: fact.idea(), square: first, area, moves, is_plain: true };
    let at = |kind, square: Square, moves| Point { square, ..about(kind, Bitboard(square.bit()), moves) };
    let remote = |kind, moves| Point { is_plain: false, ..about(kind, none, moves) };
    let counts = |moves| [played, best].map(|line| line.count(moves, moves_of));
    let outside = |line: &Sequel| Bitboard(start.flips(line.first()).0 & frontier(&line.turns[0].after, line.side).0);
    let opens_any = replies(start, first).0 & !moves_of(start, !played.side).0 != 0;
    match fact {
        Fact::WipeOut(moves) => about("wipe-out", none, moves),
        Fact::MissedWipeOut(_) => about("missed-wipe-out", none, 1),
        Fact::GivesCorner(corner, 2) => at("corner-at-once", corner, 2),
        Fact::GivesCorner(corner, moves) => at("corner", corner, moves),
        Fact::MissedCorner(corner, 1) => at("missed-corner-at-once", corner, 1),
        Fact::MissedCorner(corner, _) => at("missed-corner", corner, 1),
        Fact::XSquare(corner) | Fact::CSquare(corner) => at("beside-corner", corner, 1),
        Fact::Pass(moves) => about("pass", none, moves),
        Fact::MissedPass(moves) => Point { is_plain: moves <= 3, ..about("missed-pass", none, 1) },
        Fact::Wedge(square, moves) => at("wedge", square, moves),
        Fact::Parity(region) => Point {
            area: region,
            ..at(if region.len() == 1 { "lone-square" } else { "parity" }, Square::first_of(region.0), 1)
        },
        Fact::ReserveSpent => at("spare", first, 1),
        Fact::ReserveMissed(square) => Point { is_plain: false, ..at("missed-spare", square, 1) },
        Fact::Tempo(moves) => remote("tempo", moves),
        Fact::GivesStable(gap) => {
            let [now, then] = [start, &played.turns[gap.moves - 1].after].map(|at| stable_discs(at, !played.side).0);
            about("stable", Bitboard(then & !now), gap.moves)
        }
        Fact::MissedStable(gap) => Point { is_plain: gap.moves <= 2, ..about("missed-stable", none, 1) },
        Fact::Replies(..) => about("replies", replies(start, first), 1),
        Fact::Mobility(_) if counts(1)[0][1] >= counts(1)[1][1] + PLAIN_GAP => {
            about("replies", replies(start, first), 1)
        }
        Fact::Mobility(_) if counts(2)[0][0] + PLAIN_GAP <= counts(2)[1][0] => about("few-moves", none, 2),
        Fact::Frontier(_) if opens_any && outside(played).len() > outside(best).len() => {
            about("outside", outside(played), 1)
        }
        Fact::Mobility(counts) if counts.played[0] < counts.best[0] => remote("fewer-later", counts.moves),
        Fact::Mobility(counts) => remote("replies-later", counts.moves),
        Fact::Frontier(counts) if counts.played[0] > counts.best[0] => remote("outside-later", counts.moves),
        Fact::Frontier(_) => remote("their-outside", 1),
    }
}
