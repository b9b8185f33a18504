//! How a move differs from a better one in ways that a beginner can check before making it.

use super::{
    Point,
    features::{frontier, moves_of, replies},
    sequel::Sequel,
};
use crate::rules::{
    Bitboard, Square,
    board::{CORNERS, with_neighbours},
};

/// A count must differ by so much between the moves to be plain.
const PLAIN_GAP: usize = 2;
/// No more moves than this look like few.
const FEW_MOVES: usize = 5;

fn answers(line: &Sequel) -> u64 {
    replies(line.start(), line.first()).0
}

/// The answers that were not there before.
fn opened(line: &Sequel) -> u64 {
    answers(line) & !moves_of(line.start(), !line.side).0
}

fn flipped(line: &Sequel) -> u64 {
    line.start().flips(line.first()).0
}

fn flipped_outside(line: &Sequel) -> u64 {
    flipped(line) & frontier(line.after(1), line.side).0
}

fn empty_neighbours(line: &Sequel) -> u64 {
    with_neighbours(line.first().bit()) & line.after(1).board.empty()
}

/// A corner that the move lets the opponent play, where the better move allows none.
pub fn opened_corner(played: &Sequel, best: &Sequel) -> Option<Point> {
    let corners = opened(played) & CORNERS;
    (corners != 0 && answers(best) & CORNERS == 0).then(|| {
        let corner = Square::first_of(corners);
        Point { idea: "corner", ..Point::new("opens-corner", corner, Bitboard(corner.bit())) }
    })
}

/// What the fight for moves shows of a move at once, the easiest to act on first.
pub fn at_a_glance(played: &Sequel, best: &Sequel) -> impl Iterator<Item = Point> {
    let point = |kind, idea, area| Point { idea, ..Point::new(kind, played.first(), area) };
    let more = |kind, idea, set: fn(&Sequel) -> u64, gap| {
        let [own, other] = [played, best].map(|line| Bitboard(set(line)));
        (own.len() > other.len().max(1))
            .then(|| Point { is_plain: own.len() >= other.len() + gap, ..point(kind, idea, own) })
    };
    let [left, kept] = [played, best].map(|line| moves_of(line.after(2), line.side));
    let is_cramped = (1..=FEW_MOVES).contains(&left.len()) && left.len() + PLAIN_GAP <= kept.len();
    let points = [
        more("opens", "mobility", opened, PLAIN_GAP),
        more("outside", "frontier", flipped_outside, 1).filter(|_| opened(played) != 0),
        more("sticks-out", "frontier", empty_neighbours, PLAIN_GAP),
        more("greedy", "mobility", flipped, PLAIN_GAP),
        more("replies", "mobility", answers, PLAIN_GAP),
        is_cramped.then(|| Point { moves: 2, ..point("few-moves", "mobility", left) }),
    ];
    points.into_iter().flatten()
}
