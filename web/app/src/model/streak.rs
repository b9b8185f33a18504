//! The days whose puzzle has been solved, counted from 1970. The serialised names are part of the stored format.
//!
//! No day is ever forgotten, so a clock that is wrong for a while cannot end a streak. The puzzles solved under the
//! wrong dates make up for the days that the clock then skips.

use serde::{Deserialize, Serialize};

/// For how many daily puzzles a clock may be wrong.
const REMEMBERED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    /// The first and last day of each run, the earliest first.
    runs: Vec<(u32, u32)>,
    /// The latest days solved at this device, in the order in which that happened.
    latest: Vec<u32>,
}

impl Streak {
    pub fn of_run(first: u32, last: u32) -> Self {
        Self { runs: vec![(first, last)], latest: vec![last] }
    }

    fn run_of(&self, day: u32) -> Option<(u32, u32)> {
        self.runs.iter().copied().find(|&(first, last)| (first..=last).contains(&day))
    }

    pub fn is_solved(&self, day: u32) -> bool {
        self.run_of(day).is_some()
    }

    fn add(&mut self, (mut first, mut last): (u32, u32)) {
        self.runs.retain(|&(from, to)| {
            let touches = from <= last.saturating_add(1) && first <= to.saturating_add(1);
            if touches {
                (first, last) = (first.min(from), last.max(to));
            }
            !touches
        });
        self.runs.insert(self.runs.partition_point(|&(from, _)| from < first), (first, last));
    }

    /// The first of the days before this one that were solved under other dates, or else this one.
    fn made_up_from(&self, day: u32) -> u32 {
        let mut earlier = self.latest.iter().rev().zip(0..);
        earlier
            .find(|&(&solved, since)| solved < day && day - solved - 1 <= since)
            .map_or(day, |(solved, _)| solved + 1)
    }

    pub fn solve(&mut self, day: u32) {
        if !self.is_solved(day) {
            self.add((self.made_up_from(day), day));
            self.latest.drain(..self.latest.len().saturating_sub(REMEMBERED));
            self.latest.push(day);
        }
    }

    /// The days in a row up to today, or up to yesterday while today's puzzle is still open.
    pub fn days(&self, today: u32) -> u32 {
        let mut solved = self.clone();
        solved.solve(today);
        // Tomorrow's counts too, for a player who has travelled west.
        let length = |(first, last): (u32, u32)| last.min(today.saturating_add(1)) - first + 1;
        solved.run_of(today).map_or(0, length) - u32::from(!self.is_solved(today))
    }

    pub fn merge(&mut self, other: &Self) {
        other.runs.iter().for_each(|&run| self.add(run));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solved(days: &[u32]) -> Streak {
        let mut streak = Streak::default();
        days.iter().for_each(|&day| streak.solve(day));
        streak
    }

    #[test]
    fn it_counts_each_day_once_and_ends_with_a_gap() {
        assert_eq!([101, 102, 103].map(|day| solved(&[100, 101, 101]).days(day)), [2, 2, 0]);
        assert_eq!(solved(&[96, 97, 98, 99, 100, 101, 103]).days(103), 1);
        assert_eq!(solved(&[100, 101]).days(100), 2);
    }

    #[test]
    fn a_clock_that_was_wrong_for_a_while_costs_nothing() {
        for wrong in [0, 50, 9000] {
            // It is put right on the same day, and after two.
            assert_eq!(solved(&[100, 101, 102, wrong]).days(103), 3);
            assert_eq!(solved(&[100, 101, 102, wrong, wrong + 1]).days(105), 5);
            assert_eq!(solved(&[100, 101, 102, wrong, wrong + 1, 105]).days(105), 6);
            assert_eq!(solved(&[100, 101, 102, wrong]).days(105), 0);
        }
    }

    #[test]
    fn the_days_of_two_devices_add_up() {
        let mut streak = solved(&[100, 102, 9000]);
        streak.merge(&solved(&[101, 103]));
        assert_eq!(streak.days(103), 4);
    }
}
