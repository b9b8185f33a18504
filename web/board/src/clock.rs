//! The clock of a game on one device.

use reversi_engine::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// What each side began with.
    pub minutes: u8,
    /// The seconds that a side gains with each move.
    pub increment: u8,
    /// Black's and White's milliseconds.
    pub left: [u32; 2],
}

impl Clock {
    /// `None` for no minutes.
    pub fn new(minutes: u8, increment: u8) -> Option<Self> {
        (minutes > 0).then_some(Self { minutes, increment, left: [u32::from(minutes) * 60_000; 2] })
    }

    pub fn left(&self, side: Color) -> u32 {
        self.left[side as usize]
    }

    pub fn spend(&mut self, side: Color, milliseconds: u32) {
        self.left[side as usize] = self.left(side).saturating_sub(milliseconds);
    }

    /// Adds the increment of so many moves, or takes it back as far as leaves a second.
    pub fn add_increments(&mut self, side: Color, moves: i32) {
        let changed = self.left(side).saturating_add_signed(1000 * i32::from(self.increment) * moves);
        self.left[side as usize] = changed.max(self.left(side).min(1000));
    }

    /// The milliseconds for one of so many moves: an even share with two in reserve, and most of the increment.
    pub fn allowance(&self, side: Color, moves: u32) -> u32 {
        (self.left(side) / (moves + 2) + 750 * u32::from(self.increment)).min(self.left(side) / 2)
    }

    /// As PGN's `TimeControl` has it.
    pub fn control(&self) -> String {
        let seconds = 60 * u32::from(self.minutes);
        if self.increment == 0 { seconds.to_string() } else { format!("{seconds}+{}", self.increment) }
    }
}
