//! One side's clock, with Canadian byo-yomi, and how its time is spread over a game.

use std::{num::NonZeroU32, time::Duration};

use reversi_engine::{Position, SearchOptions};

/// A controller may round the time left up to a whole second.
const ROUNDING: Duration = Duration::from_secs(1);
/// What a move may cost outside the search: pipes, a network, a busy processor.
const LAG: Duration = Duration::from_millis(100);
/// A forced move is searched only for the value that is told with it.
const GLANCE: Duration = Duration::from_millis(50);
/// With this few squares empty, a solve takes no time worth planning for.
const SOLVED_AT_ONCE: u32 = 14;

/// Byo-yomi: so many moves are due in so much time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub time: Duration,
    pub moves: NonZeroU32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// What is left of the main time, or of the period under way.
    pub time: Duration,
    /// How many moves that period still asks for. `None` in the main time.
    pub due: Option<NonZeroU32>,
    /// The period that follows either.
    pub overtime: Option<Period>,
}

impl Clock {
    pub fn new(main: Duration, overtime: Option<Period>) -> Self {
        Self { time: main, due: None, overtime }
    }

    /// How long to think on a move with so many squares empty.
    fn allot(&self, empties: u32) -> Duration {
        let share = |time: Duration, due: u32| {
            let spare = time.saturating_sub(LAG * due.min(empties.div_ceil(2)));
            // A short clock would be all reserve, and must still buy a search.
            let usable = spare.saturating_sub(ROUNDING + time / 20).max(spare / 4).max(time / 50);
            // Two shares more than there are long thoughts, since the opponent's passes add moves.
            usable / due.min(empties.saturating_sub(SOLVED_AT_ONCE) / 2 + 2)
        };
        match self.due {
            Some(due) => share(self.time, due.get()),
            None => {
                let overtime = self.overtime.map(|period| share(period.time, period.moves.get()));
                share(self.time, u32::MAX) + overtime.unwrap_or_default()
            }
        }
    }

    /// Tightens a search to what this clock can spare.
    pub fn limit(&self, options: &mut SearchOptions, position: &Position) {
        let allotted = self.allot(position.empty_squares().len() as u32);
        let time = if position.legal_moves().len() == 1 { allotted.min(GLANCE) } else { allotted };
        options.time = Some(options.time.map_or(time, |own| own.min(time)));
    }

    /// The clock after a move that took so long.
    pub fn after_move(self, spent: Duration) -> Self {
        let (time, due) = match (self.due, self.overtime) {
            (None, Some(period)) if spent >= self.time => (self.time + period.time, Some(period.moves)),
            _ => (self.time, self.due),
        };
        match (due.map(|due| NonZeroU32::new(due.get() - 1)), self.overtime) {
            (Some(None), Some(period)) => Self { time: period.time, due: Some(period.moves), ..self },
            (due, _) => Self { time: time.saturating_sub(spent), due: due.flatten(), ..self },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    fn byo_yomi(main: u64, time: u64, moves: u32) -> Clock {
        Clock::new(seconds(main), Some(Period { time: seconds(time), moves: moves.try_into().unwrap() }))
    }

    /// The clock after a move with each of these numbers of empty squares, if each takes its allotment and `lag`.
    fn played(mut clock: Clock, empties: impl Iterator<Item = u32>, lag: Duration) -> Clock {
        for empties in empties {
            let spent = clock.allot(empties) + lag;
            let overtime = clock.overtime.filter(|_| clock.due.is_none()).map_or(Duration::ZERO, |period| period.time);
            assert!(spent < clock.time + overtime, "{clock:?} runs out with {empties} empty");
            clock = clock.after_move(spent);
        }
        clock
    }

    #[test]
    fn main_time_is_spread_evenly_and_most_is_used_before_the_end_is_solved() {
        let clock = Clock::new(seconds(60), None);
        let late = played(clock, (22..=60).rev().step_by(2), Duration::ZERO);
        assert!((seconds(10)..seconds(20)).contains(&late.time), "{late:?}");
        for allotted in [clock.allot(60), late.allot(20)] {
            assert!((seconds(2)..seconds(3)).contains(&allotted), "{allotted:?}");
        }
    }

    #[test]
    fn no_clock_runs_out_although_every_move_lags_and_the_opponent_passes() {
        let absolute = [10, 60, 900, i32::MAX as u64].map(|main| Clock::new(seconds(main), None));
        let periods = [byo_yomi(0, 1, 1), byo_yomi(5, 10, 5), byo_yomi(60, 30, 1), byo_yomi(0, 60, 100)];
        for clock in absolute.into_iter().chain(periods) {
            played(clock, (1..=60).rev().filter(|empties| empties % 2 == 0 || *empties < 10), LAG);
        }
    }

    #[test]
    fn a_period_is_shared_among_its_moves() {
        assert_eq!(byo_yomi(0, 20, 1).allot(40), Duration::from_millis(17_900));
        assert_eq!(byo_yomi(0, 20, 5).allot(40), Duration::from_millis(3_500));
        assert_eq!(byo_yomi(0, 1, 1).allot(40), Duration::from_millis(225));
        assert_eq!(Clock::new(Duration::ZERO, None).allot(40), Duration::ZERO);
    }

    #[test]
    fn main_time_runs_over_into_periods_which_renew() {
        let mut clock = byo_yomi(5, 10, 2);
        for (spent, left, due) in [(3, 2, 0), (3, 9, 1), (8, 10, 2), (1, 9, 1)] {
            clock = clock.after_move(seconds(spent));
            assert_eq!((clock.time, clock.due), (seconds(left), NonZeroU32::new(due)));
        }
    }
}
