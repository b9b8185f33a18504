//! A score sheet: the board, with the number of each move written on its square.

use super::{MoveFault, ParseError, reader::Reader};
use crate::{
    record::Record,
    rules::{Bitboard, Position, Square},
};

/// The most slips that a completion puts right: a wrong number, one that was skipped, or one that was used twice.
const MOST_SLIPS: u8 = 2;
/// With more numbers missing, too many games fit.
const MOST_MISSING: usize = 6;
/// A legal sheet with so few squares left was probably played out.
const FEW_LEFT: usize = 3;
/// The search for completions stops after so many moves, which takes some tens of milliseconds.
const MOST_STEPS: usize = 400_000;

/// The number on each square, in reading order. 0 is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet(pub [u8; 64]);

impl Default for Sheet {
    fn default() -> Self {
        Self([0; 64])
    }
}

impl FromIterator<(u8, Square)> for Sheet {
    fn from_iter<I: IntoIterator<Item = (u8, Square)>>(numbers: I) -> Self {
        let mut sheet = Self::default();
        numbers.into_iter().for_each(|(number, square)| sheet.0[square.index()] = number);
        sheet
    }
}

impl Sheet {
    /// The squares that have a number, by number.
    pub fn numbered(&self) -> Vec<(u8, Square)> {
        let mut moves: Vec<_> = self.0.into_iter().zip(Square::all()).filter(|&(number, _)| number > 0).collect();
        moves.sort_unstable();
        moves
    }

    /// The game, or where it stops being legal.
    pub fn read(&self) -> Result<Record<Position>, ParseError> {
        let (moves, mut reader, mut last) = (self.numbered(), Reader::new(None), 0);
        for (index, &(number, square)) in moves.iter().enumerate() {
            // Some people give a pass a number.
            if number - last > 1 + u8::from(reader.pass_is_due()) {
                reader.refuse(&(last + 1).to_string(), MoveFault::MissingNumber);
            } else if moves.get(index + 1).is_some_and(|&(next, _)| next == number) {
                reader.refuse(&number.to_string(), MoveFault::RepeatedNumber);
            }
            reader.play(square, None)?;
            last = number;
        }
        reader.finish()
    }

    /// The squares whose number is another on the other sheet.
    pub fn differences(&self, other: &Self) -> Bitboard {
        Square::all().filter(|square| self.0[square.index()] != other.0[square.index()]).collect()
    }

    /// The legal sheets that differ from this one by the fewest slips, the most alike first. A legal sheet has some
    /// only if it lacks its last few moves.
    pub fn completions(&self) -> Vec<Self> {
        let (numbered, game) = (self.numbered(), self.read());
        let left = game.as_ref().ok().map(|game| game.latest());
        if left.is_some_and(|end| end.turn().is_none() || end.empty_squares().len() > FEW_LEFT) {
            return Vec::new();
        }
        // One number that is far too high is a slip, and does not make all below it missing.
        let reach = numbered.iter().rev().nth(MOST_SLIPS.into()).map_or(0, |&(number, _)| number);
        if (1..reach).filter(|number| !self.0.contains(number)).count() > MOST_MISSING {
            return Vec::new();
        }
        let mut search =
            Search { written: [0; 256], to_the_end: left.is_some(), steps: 0, line: Vec::new(), found: Vec::new() };
        numbered.iter().for_each(|&(number, square)| search.written[usize::from(number)] |= square.bit());
        let unplayed = numbered.iter().map(|(_, square)| square.bit()).sum();
        for slips in 0..=if left.is_some() { 0 } else { MOST_SLIPS } {
            for position in [Position::start(), Position::mirrored_start()] {
                search.go_on(Place { position, number: 1, unplayed, spare: 0, slips, follows_pass: false });
            }
            if !search.found.is_empty() {
                break;
            }
        }
        search.found.sort_by_cached_key(|sheet| (self.differences(sheet).len(), sheet.0));
        search.found.dedup();
        search.found
    }
}

struct Search {
    /// The squares that have each number.
    written: [u64; 256],
    to_the_end: bool,
    steps: usize,
    line: Vec<Square>,
    found: Vec<Sheet>,
}

#[derive(Clone, Copy)]
struct Place {
    position: Position,
    /// What the sheet calls the next move.
    number: usize,
    /// The numbered squares that are still empty.
    unplayed: u64,
    /// How many of those may stay so, since their numbers have gone to blank squares.
    spare: u32,
    /// How many more may be put right.
    slips: u8,
    follows_pass: bool,
}

impl Search {
    fn go_on(&mut self, place: Place) {
        let Place { position, number, unplayed, spare, slips, follows_pass } = place;
        let ahead = self.written[number..=number.max(99)].iter().fold(0, |all, squares| all | squares) & unplayed;
        let is_done = if self.to_the_end { position.turn().is_none() } else { ahead == 0 };
        if is_done && unplayed.count_ones() <= spare {
            return self.found.push((1..).zip(self.line.iter().copied()).collect());
        }
        let due = self.written[number] & unplayed;
        if due == 0
            && ahead != 0
            && let Some(slips) = slips.checked_sub(u8::from(!follows_pass))
        {
            self.go_on(Place { number: number + 1, slips, follows_pass: false, ..place });
        }
        // Beyond the last number, the game goes on only to the squares that are left over.
        let open = if ahead == 0 && !self.to_the_end { unplayed } else { u64::MAX };
        for square in Bitboard(position.legal_moves().0 & open) {
            let (bit, is_blank) = (square.bit(), square.bit() & unplayed == 0);
            let is_slip = bit & due == 0 && !(is_blank && due == 0);
            let Some(slips) = slips.checked_sub(is_slip.into()).filter(|_| self.steps < MOST_STEPS) else { continue };
            let Ok(after) = position.play(square) else { continue };
            let (spare, follows_pass) = (spare + u32::from(is_blank && is_slip), after.mover == position.mover);
            let next =
                Place { position: after, number: number + 1, unplayed: unplayed & !bit, spare, slips, follows_pass };
            self.steps += 1;
            self.line.push(square);
            self.go_on(next);
            // The writer gave it the number before, and counted on from there.
            if !is_blank && bit & self.written[number - 1] != 0 {
                self.go_on(Place { number, ..next });
            }
            self.line.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::Rules;

    const GAME: &str = "f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2d1c1a3a6a5e1f2g7c2a4h8a2b7f1b3b1b2h7a7a8a1g1g2h2h1";

    fn sheet() -> Sheet {
        (1..).zip(Position::split(GAME).unwrap()).collect()
    }

    fn rewritten(change: impl Fn(u8) -> u8) -> Sheet {
        Sheet(sheet().0.map(|number| if number == 0 { 0 } else { change(number) }))
    }

    #[test]
    fn a_whole_sheet_is_its_game_and_needs_nothing() {
        assert_eq!((sheet().read().unwrap().transcript().as_str(), sheet().completions()), (GAME, vec![]));
        assert_eq!(rewritten(|number| if number > 40 { 0 } else { number }).completions(), []);
    }

    #[test]
    fn every_kind_of_slip_is_put_right_wherever_it_is() {
        let mut rng = Rng::with_seed(1);
        for at in (1..=57).step_by(4) {
            let (wrong, other) = (rng.u8(61..100), at + rng.u8(2..4));
            for (slip, slipped) in [
                ("missing", rewritten(|number| if number == at { 0 } else { number })),
                ("two missing", rewritten(|number| if number == at || number == other { 0 } else { number })),
                ("too high", rewritten(|number| if number == at { wrong } else { number })),
                ("another's", rewritten(|number| if number == at { other } else { number })),
                ("skipped", rewritten(|number| number + u8::from(number >= at))),
                ("used twice", rewritten(|number| number - u8::from(number > at))),
                (
                    "swapped",
                    rewritten(|number| {
                        if number == at {
                            at + 1
                        } else if number == at + 1 {
                            at
                        } else {
                            number
                        }
                    }),
                ),
            ] {
                let found = slipped.completions();
                assert!(slipped.read().is_ok() || found.contains(&sheet()), "{slip} at {at}");
                assert!(found.iter().all(|sheet| sheet.read().is_ok()), "{slip} at {at}");
            }
        }
    }

    #[test]
    fn a_number_on_the_wrong_square_of_an_unfinished_game_is_moved() {
        let right = rewritten(|number| if number > 30 { 0 } else { number });
        let mut wrong = right;
        wrong.0.swap(0, right.0.iter().position(|&number| number == 12).unwrap());
        assert_eq!(wrong.completions()[0], right);
    }

    #[test]
    fn up_to_six_numbers_may_be_missing_and_up_to_three_at_the_end() {
        let without = |count: u8| rewritten(|number| if number % 7 == 0 && number <= 7 * count { 0 } else { number });
        assert_eq!([6, 7].map(|count| without(count).completions().contains(&sheet())), [true, false]);
        let cut = |count: u8| rewritten(|number| if number > 60 - count { 0 } else { number });
        assert_eq!([3, 4].map(|count| cut(count).completions().contains(&sheet())), [true, false]);
        let garbled =
            |count: u8| rewritten(|number| if number % 15 == 0 && number <= 15 * count { 90 } else { number });
        assert_eq!([2, 3].map(|count| garbled(count).completions().contains(&sheet())), [true, false]);
    }
}
