//! What `time_settings` and `time_left` mean for the two clocks.

use std::{num::NonZeroU32, time::Duration};

use reversi_engine::Color;

use crate::clock::{Clock, Period};

#[derive(Default)]
pub struct Clocks {
    /// What each side starts a game with.
    full: Option<Clock>,
    /// Whether the settings say that there is no limit. Some controllers send `time_left` even so, with zeros.
    is_unlimited: bool,
    running: [Option<Clock>; 2],
}

impl Clocks {
    pub fn new(main: Duration, period: Duration, moves: u32) -> Self {
        let overtime = NonZeroU32::new(moves).filter(|_| !period.is_zero()).map(|moves| Period { time: period, moves });
        // A period without moves is the specification's way to say so. No time at all can mean nothing else.
        let is_unlimited = if period.is_zero() { main.is_zero() } else { moves == 0 };
        let full = (!is_unlimited).then(|| Clock::new(main, overtime));
        Self { full, is_unlimited, running: [full; 2] }
    }

    pub fn restart(&mut self) {
        self.running = [self.full; 2];
    }

    pub fn of(&self, side: Color) -> Option<Clock> {
        self.running[side as usize]
    }

    /// Takes the controller's word over our own count.
    pub fn correct(&mut self, side: Color, time: Duration, moves: u32) {
        let clock = Clock { time, due: NonZeroU32::new(moves), overtime: self.full.and_then(|full| full.overtime) };
        self.running[side as usize] = (!self.is_unlimited).then_some(clock);
    }

    /// Counts a move, for a controller that does not say what is left.
    pub fn charge(&mut self, side: Color, spent: Duration) {
        self.running[side as usize] = self.of(side).map(|clock| clock.after_move(spent));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MINUTE: Duration = Duration::from_secs(60);

    #[test]
    fn no_limit_outlasts_time_left() {
        for period in [Duration::ZERO, MINUTE] {
            let mut clocks = Clocks::new(period, period, 0);
            clocks.correct(Color::Black, Duration::ZERO, 0);
            assert_eq!([clocks.of(Color::Black), clocks.of(Color::White)], [None; 2]);
        }
    }

    #[test]
    fn each_side_has_its_own_time_until_a_new_game() {
        let mut clocks = Clocks::new(MINUTE, Duration::ZERO, 5);
        let left = |clocks: &Clocks| [Color::Black, Color::White].map(|side| clocks.of(side).unwrap().time.as_secs());
        clocks.charge(Color::Black, MINUTE / 4);
        clocks.correct(Color::White, MINUTE / 2, 0);
        assert_eq!(left(&clocks), [45, 30]);
        clocks.restart();
        assert_eq!(clocks.running, [Some(Clock::new(MINUTE, None)); 2]);
    }
}
