//! When the coach stops a game: for the few moves that cost this player most, and that there is something to learn from.

use super::Point;
use crate::{
    review::Judgement,
    rules::{Position, Square, board::CORNERS},
    search::Level,
};

/// No game is stopped more often, and past the second figure only for a move that gives the result away.
const MOST_STOPS: [usize; 2] = [7, 4];
/// Stops are earned at one in so many moves. Each that is spent early makes the next wait for a worse move.
const MOVES_A_STOP: usize = 15;
/// By how many points of the chance to win.
const EARLY_PENALTY: f32 = 4.0;
/// How many moves of the game must lie between two stops, unless the result is at stake.
const BREATH: usize = 4;
/// Up to this move all moves look alike to a learner, and only a plain reason is worth a stop.
const FIRST_MOVES: usize = 6;

/// A move that the coach has stopped a game for.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// From 1.
    pub number: usize,
    /// What it went against.
    pub idea: String,
}

/// What is worth a stop against a level.
struct Bar {
    /// The discs that a move must lose if it gives the result away, and otherwise.
    discs: [i32; 2],
    /// The points of the chance to win that it must lose otherwise.
    harm: f32,
    /// The lead that is half way from an even game to a sure win. Learners squander large ones.
    safe_lead: f32,
}

impl Bar {
    fn of(level: Level) -> Self {
        match level.number() {
            ..=1 => Self { discs: [6, 14], harm: 10.0, safe_lead: 24.0 },
            2 | 3 => Self { discs: [3, 10], harm: 8.0, safe_lead: 20.0 },
            4 | 5 => Self { discs: [3, 6], harm: 6.0, safe_lead: 12.0 },
            _ => Self { discs: [2, 4], harm: 5.0, safe_lead: 8.0 },
        }
    }

    fn chance(&self, tenths: i32) -> f32 {
        50.0 * tenths as f32 / (tenths.abs() as f32 + 10.0 * self.safe_lead)
    }
}

/// Which of a move's `points` to stop the game for, if any. `stops` are those at earlier moves.
pub fn stop(
    level: Level,
    stops: &[Stop],
    (number, position, played): (usize, &Position, Square),
    judged: &Judgement,
    points: &[Point],
) -> Option<Point> {
    let (bar, last, [best, own]) = (Bar::of(level), stops.last(), judged.prospects(position));
    let is_new = |point: &Point| last.is_none_or(|last| last.idea != point.idea);
    if own < best {
        let is_clear = judged.exact || judged.discs_lost() >= bar.discs[0];
        let points = if points.is_empty() { &[Point::counting(played)] } else { points };
        let fits = |point: &Point| is_new(point) && (point.is_plain || number > FIRST_MOVES);
        return points.iter().copied().find(fits).filter(|_| is_clear && stops.len() < MOST_STOPS[0]);
    }
    let early = (stops.len() as f32 - number as f32 / MOVES_A_STOP as f32).max(0.0);
    let is_grave = judged.discs_lost() >= bar.discs[1]
        && bar.chance(judged.value) - bar.chance(judged.value - judged.loss) >= bar.harm + EARLY_PENALTY * early;
    let has_room = stops.len() < MOST_STOPS[1] && last.is_none_or(|last| number >= last.number + BREATH);
    points.iter().copied().find(|point| point.is_plain && is_new(point)).filter(|_| is_grave && has_room)
}

/// Whether a move is one that a beginner thinks of first: a corner, or without one, any that flips the most.
pub fn is_natural(position: &Position, square: Square) -> bool {
    let appeal = |square: Square| if CORNERS & square.bit() != 0 { 64 } else { position.flips(square).len() };
    position.legal_moves().into_iter().all(|other| appeal(other) <= appeal(square))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Bitboard;

    fn point(idea: &'static str, is_plain: bool) -> Point {
        Point { is_plain, ..Point::new(idea, Square::first_of(1), Bitboard(0)) }
    }

    /// The idea for which a move with this number, value and loss in discs is stopped.
    fn stopped(
        level: u8,
        stops: &[(usize, &str)],
        [number, value, loss]: [i32; 3],
        points: &[Point],
    ) -> Option<&'static str> {
        let (square, start) = (Square::first_of(1), Position::start());
        let judged = Judgement { best: square, value: 10 * value, loss: 10 * loss, exact: false, idea: None };
        let stops: Vec<_> = stops.iter().map(|&(number, idea)| Stop { number, idea: idea.into() }).collect();
        stop(Level::new(level)?, &stops, (number as usize, &start, square), &judged, points).map(|point| point.idea)
    }

    #[test]
    fn the_bar_follows_the_level_and_what_is_at_stake() {
        let stops = |level, value, loss| stopped(level, &[], [20, value, loss], &[point("corner", true)]).is_some();
        for (level, turning, other) in [(0, 6, 14), (3, 3, 10), (5, 3, 6), (9, 2, 4)] {
            assert_eq!([turning - 1, turning].map(|loss| stops(level, 1, loss)), [false, true], "{level}");
            assert_eq!([other - 1, other].map(|loss| stops(level, -1, loss)), [false, true], "{level}");
        }
        assert!(!stops(3, 50, 20) && !stops(3, -30, 20));
    }

    #[test]
    fn it_never_stops_twice_running_for_one_idea() {
        let points = [point("corner", true), point("wedge", true)];
        for value in [2, -2] {
            assert_eq!(stopped(3, &[(10, "corner")], [30, value, 20], &points), Some("wedge"));
            assert_eq!(stopped(3, &[(10, "corner")], [30, value, 20], &points[..1]), None);
            assert_eq!(stopped(3, &[(10, "corner"), (20, "pass")], [30, value, 20], &points), Some("corner"));
        }
    }

    #[test]
    fn only_the_result_is_worth_a_remote_reason_a_stop_in_haste_or_a_fifth() {
        let (plain, all) = ([point("corner", true)], [(1, "pass"); 7]);
        for (stops, number, points) in [
            (&all[..0], 50, &[point("tempo", false)][..]),
            (&[], 50, &[]),
            (&all[..1], 4, &plain),
            (&all[..4], 50, &plain),
        ] {
            assert_eq!([2, -2].map(|value| stopped(3, stops, [number, value, 40], points).is_some()), [true, false]);
        }
        assert!(
            stopped(3, &all[..1], [5, -2, 40], &plain).is_some()
                && stopped(3, &all[..3], [50, -2, 40], &plain).is_some()
        );
        assert_eq!([6, 7].map(|number| stopped(3, &[], [number, 2, 40], &[]).is_some()), [false, true]);
        assert_eq!([6, 7].map(|count| stopped(3, &all[..count], [50, 2, 40], &plain).is_some()), [true, false]);
    }
}
