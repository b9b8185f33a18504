//! How a move differs from a better one in ways that a beginner can check before making it.

use super::{
    Point,
    features::{moves_of, replies},
    sequel::Sequel,
};
use crate::rules::{
    Bitboard, Square,
    board::{CORNERS, X_SQUARES, with_neighbours},
};

/// A count must differ by so much between the moves to be plain.
const PLAIN_GAP: usize = 2;
/// No more moves than this look like few.
const FEW_MOVES: usize = 5;
const HALF_AROUND: usize = 4;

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

fn gaps_around(square: Square, line: &Sequel) -> Bitboard {
    Bitboard(with_neighbours(square.bit()) & line.after(1).board.empty())
}

/// A disc beside a single hole does not look as if it were outside.
fn flipped_outside(line: &Sequel) -> u64 {
    Bitboard(flipped(line)).into_iter().filter(|&disc| gaps_around(disc, line).len() > 1).map(Square::bit).sum()
}

fn empty_neighbours(line: &Sequel) -> u64 {
    gaps_around(line.first(), line).0
}

/// A corner that the move lets the opponent play, or is diagonally beside, where the better move does no such thing.
pub fn risked_corner(played: &Sequel, best: &Sequel) -> Option<Point> {
    let point = |kind, idea, corner: Square| Point { idea, ..Point::new(kind, corner, Bitboard(corner.bit())) };
    let corners = opened(played) & CORNERS;
    if corners != 0 && answers(best) & CORNERS == 0 {
        return Some(point("opens-corner", "corner", Square::first_of(corners)));
    }
    let is_rash = X_SQUARES & played.first().bit() != 0 && best.exposed_corner().is_none();
    played.exposed_corner().filter(|_| is_rash).map(|corner| point("beside-corner", "beside-corner", corner))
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
    let is_cramped = played.turns.get(1).is_some_and(|reply| !reply.is_own)
        && (1..=FEW_MOVES).contains(&left.len())
        && left.len() + PLAIN_GAP <= kept.len();
    let points = [
        more("opens", "mobility", opened, PLAIN_GAP),
        more("outside", "frontier", flipped_outside, 1).filter(|_| opened(played) != 0),
        more("sticks-out", "frontier", empty_neighbours, PLAIN_GAP).filter(|point| point.area.len() > HALF_AROUND),
        more("greedy", "mobility", flipped, PLAIN_GAP),
        more("replies", "mobility", answers, PLAIN_GAP),
        is_cramped.then(|| Point {
            square: played.turns[1].square,
            moves: 2,
            is_plain: false,
            ..point("few-moves", "mobility", left)
        }),
    ];
    points.into_iter().flatten()
}
