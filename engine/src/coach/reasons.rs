//! Finding each kind of fact, and putting them in order.

use super::{
    Contrast, Fact, StableGap,
    balance::{Balance, CHECKPOINTS},
    features::{both_have_discs, frontier, is_between, moves_of, reserve_squares, stable_discs},
    sequel::{Sequel, Turn},
    stable::most_stable,
};
use crate::rules::{Bitboard, Color, Position, Square, board::X_SQUARES};

/// Below this balance, the line played has too much to say for itself.
const LEAST_BALANCE: f32 = -0.8;
/// A count must differ by this much, between the lines and over both sides, to be worth a sentence.
const LEAST_GAP: i32 = 2;
/// A gap at an early checkpoint is told in preference to a later, larger one if it is at least this wide.
const CLEAR_GAP: i32 = 4;
/// A corner, a wedge or a pass is easier to see than a count, and goes before all but a decisive one.
const VIVID: f32 = 2.5;

pub fn find(played: &Sequel, best: &Sequel) -> Vec<Fact> {
    if let Some(fact) = wipe_out(played, best) {
        return vec![fact];
    }
    let balance = Balance::new(played, best);
    if balance.total() < LEAST_BALANCE {
        return Vec::new();
    }
    // A corner that brings no safe discs may have been given on purpose.
    let corner = corner(played, best).filter(|_| balance.corners > 0.0 && balance.stable >= 0.0);
    let beside = beside_corner(played, best).filter(|_| balance.corners >= 0.0 && balance.stable >= 0.0);
    let counted = |weight: f32, fact: Option<Fact>| (weight, fact.filter(|_| weight > 0.0));
    let mut found = [
        (4.0 * VIVID, corner),
        (if matches!(beside, Some(Fact::XSquare(_))) { VIVID } else { 0.7 }, beside),
        (VIVID + balance.passes, pass(played, best).filter(|_| balance.passes > 0.0)),
        (VIVID, wedge(played, best).filter(|_| balance.stable > 0.0)),
        counted(3.0 * balance.parity, parity(played, best)),
        (balance.stable, (balance.stable > 0.0).then(|| stable(played, best)).flatten()),
        counted(balance.mobility, replies(played, best).or(contrast(played, best, moves_of, 1).map(Fact::Mobility))),
        counted(balance.frontier, contrast(played, best, frontier, -1).map(Fact::Frontier)),
        // These two are ways to run out of moves, and mean nothing where mobility does not suffer.
        (1.0, reserve(played, best).filter(|_| balance.mobility > 0.0)),
        (0.9, tempo(played, best).filter(|_| balance.mobility > 0.0)),
    ];
    found.sort_by(|first, second| second.0.total_cmp(&first.0));
    found.into_iter().filter_map(|(_, fact)| fact).collect()
}

/// The first move within the horizon that passes a test in one line, if none does in the other.
fn only_in<'a>(line: &'a Sequel, other: &Sequel, test: impl Fn(&Turn) -> bool) -> Option<&'a Turn> {
    line.near().iter().find(|turn| test(turn)).filter(|_| !other.near().iter().any(test))
}

fn wipe_out(played: &Sequel, best: &Sequel) -> Option<Fact> {
    let empties = |side: Color| move |turn: &Turn| turn.after.discs(side).is_empty();
    let suffered = only_in(played, best, empties(played.side)).map(|turn| Fact::WipeOut(turn.number));
    let missed =
        only_in(best, played, empties(!played.side)).filter(|_| !played.turns.iter().any(empties(!played.side)));
    suffered.or(missed.map(|turn| Fact::MissedWipeOut(turn.number)))
}

fn corner(played: &Sequel, best: &Sequel) -> Option<Fact> {
    let taken = |line: &Sequel, other: &Sequel, is_own: bool| {
        let is_alone =
            |turn: &&Turn| only_in(line, other, |any| any.square == turn.square && any.is_own == is_own).is_some();
        line.near().iter().filter(|turn| turn.takes_corner()).find(is_alone).map(|turn| (turn.number, turn.square))
    };
    // What the mover gets later anyway has not been missed.
    let is_missed =
        |&(_, corner): &(usize, Square)| !played.turns.iter().any(|turn| turn.is_own && turn.square == corner);
    match (taken(played, best, false), taken(best, played, true).filter(is_missed)) {
        (Some((moves, corner)), missed) if missed.is_none_or(|(sooner, _)| moves <= sooner + 1) => {
            Some(Fact::GivesCorner(corner, moves))
        }
        (_, missed) => missed.map(|(moves, corner)| Fact::MissedCorner(corner, moves)),
    }
}

fn beside_corner(played: &Sequel, best: &Sequel) -> Option<Fact> {
    let corner = played.exposed_corner().filter(|_| best.exposed_corner().is_none())?;
    Some(if X_SQUARES & played.first().bit() != 0 { Fact::XSquare(corner) } else { Fact::CSquare(corner) })
}

fn pass(played: &Sequel, best: &Sequel) -> Option<Fact> {
    let suffered = only_in(played, best, |turn| turn.forces_pass() && !turn.is_own).map(|turn| Fact::Pass(turn.number));
    suffered
        .or(only_in(best, played, |turn| turn.forces_pass() && turn.is_own).map(|turn| Fact::MissedPass(turn.number)))
}

fn wedge(played: &Sequel, best: &Sequel) -> Option<Fact> {
    let turn = only_in(played, best, |turn| !turn.is_own && is_between(&turn.before, played.side, turn.square))?;
    Some(Fact::Wedge(turn.square, turn.number))
}

/// The smallest region that changes hands, as the easiest to count.
fn parity(played: &Sequel, best: &Sequel) -> Option<Fact> {
    let won = best.last_moves();
    let lost = played.last_moves().into_iter().filter(|(_, turn)| !turn.is_own).map(|(region, _)| region);
    let swung = lost.filter(|region| won.iter().any(|(same, turn)| same == region && turn.is_own));
    swung.min_by_key(|region| region.len()).map(Fact::Parity)
}

fn reserve(played: &Sequel, best: &Sequel) -> Option<Fact> {
    if played.spends_reserve() && !best.spends_reserve() {
        return Some(Fact::ReserveSpent);
    }
    let (side, after) = (played.side, &played.turns[0].after);
    let is_only_own =
        |position, square| moves_of(position, side).contains(square) && !moves_of(position, !side).contains(square);
    let is_new = |&square: &Square| {
        !is_only_own(played.start(), square) && !is_only_own(after, square) && square != played.first()
    };
    let gained = reserve_squares(&best.turns[0].after, side);
    gained
        .into_iter()
        .find(is_new)
        .filter(|_| gained.len() > reserve_squares(after, side).len())
        .map(Fact::ReserveMissed)
}

fn tempo(played: &Sequel, best: &Sequel) -> Option<Fact> {
    let (own, other) = played.leaves_fight().zip(best.leaves_fight())?;
    (own.is_own && !other.is_own && own.number > 2).then_some(Fact::Tempo(own.number))
}

fn replies(played: &Sequel, best: &Sequel) -> Option<Fact> {
    let [many, few] = [played, best].map(|line| line.count(1, moves_of)[1]);
    (many >= few + 3).then_some(Fact::Replies(many, few))
}

/// The checkpoints that both lines pass with both sides still playing. The end of the game is left out, since to count
/// the discs there only repeats the score.
fn checkpoints(played: &Sequel, best: &Sequel) -> impl Iterator<Item = usize> {
    let goes_on = |turn: &Turn| turn.after.turn().is_some() && both_have_discs(&turn.after);
    let is_passed =
        move |&moves: &usize| [played, best].iter().all(|line| line.turns.get(moves - 1).is_some_and(goes_on));
    CHECKPOINTS.into_iter().filter(is_passed)
}

/// The first checkpoint at which a side is proven to have clearly more stable discs in one line than in the other.
fn stable(played: &Sequel, best: &Sequel) -> Option<Fact> {
    let proven = |moves: usize, side: Color, [more, fewer]: [&Sequel; 2]| {
        let [more, fewer] = [more, fewer].map(|line| &line.turns[moves - 1].after);
        let least = stable_discs(more, side).len();
        let is_clear = |most: &usize| least >= most + LEAST_GAP as usize;
        // The upper bound takes time, and is never below the lower one.
        let most = is_clear(&stable_discs(fewer, side).len()).then(|| most_stable(fewer, side));
        most.filter(is_clear).map(|most| StableGap { moves, least, most })
    };
    // One side's gain is no reason if the other gains as much.
    let is_worse = |&moves: &usize| {
        let [played, best] = [played, best].map(|line| line.count(moves, stable_discs));
        best[0] + played[1] >= played[0] + best[1] + LEAST_GAP as usize
    };
    checkpoints(played, best).filter(is_worse).find_map(|moves| {
        let given = proven(moves, !played.side, [played, best]).map(Fact::GivesStable);
        given.or_else(|| proven(moves, played.side, [best, played]).map(Fact::MissedStable))
    })
}

/// `sign` is 1 for a count of which more is better, and -1 for one of which fewer is.
fn contrast(played: &Sequel, best: &Sequel, set: fn(&Position, Color) -> Bitboard, sign: i32) -> Option<Contrast> {
    let at = |moves| Contrast { moves, played: played.count(moves, set), best: best.count(moves, set) };
    let lead = |[own, other]: [usize; 2]| own as i32 - other as i32;
    let gap = |contrast: &Contrast| sign * (lead(contrast.best) - lead(contrast.played));
    let all: Vec<_> = checkpoints(played, best).map(at).collect();
    let widest = all.iter().map(gap).max().filter(|&widest| widest >= LEAST_GAP)?;
    all.into_iter().find(|contrast| gap(contrast) >= widest.min(CLEAR_GAP.max(widest / 2)))
}
