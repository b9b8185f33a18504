//! What the judgements of a game's moves add up to.

use std::cmp::Ordering;

use crate::{
    record::{Record, RuleSet},
    rules::{Color, Position, Square},
    search::{Comparison, Score},
};

/// A move that loses this many discs scores 37% for accuracy.
const ACCURACY_SCALE: f32 = 6.0;
/// An estimate within so many tenths of a disc of zero counts as an even game.
const EVEN: i32 = 10;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// It was the only legal move.
    Forced,
    /// It loses nothing.
    Best,
    /// It loses one disc.
    Good,
    /// It loses two or three.
    Inaccuracy,
    /// It loses four or five.
    Mistake,
    /// It loses six or more.
    Blunder,
}

impl Grade {
    /// Its name in lower case.
    pub fn word(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// The sign that annotators put after the move.
    pub fn sign(self) -> &'static str {
        ["", "", "", "?!", "?", "??"][self as usize]
    }
}

/// One move beside the best. Values are in tenths of a disc, for the side that moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The best move, which is the one played if none is better.
    pub best: Square,
    /// Its value.
    pub value: i32,
    /// How much less the move played is worth.
    pub loss: i32,
    /// Whether both values are proven.
    pub exact: bool,
}

impl From<&Comparison> for Judgement {
    fn from(Comparison { best, played, .. }: &Comparison) -> Self {
        let [value, own] = [best, played].map(|line| (line.score.discs() * 10.0).round() as i32);
        let exact = [best, played].iter().all(|line| matches!(line.score, Score::Exact(_)));
        Self { best: best.moves[0], value, loss: (value - own).max(0), exact }
    }
}

impl Judgement {
    /// The loss in whole discs.
    pub fn discs_lost(&self) -> i32 {
        (self.loss + 5) / 10
    }

    /// The grade of the move, played in this position.
    pub fn grade(&self, before: &Position) -> Grade {
        match self.discs_lost() {
            _ if before.legal_moves().len() == 1 => Grade::Forced,
            0 => Grade::Best,
            1 => Grade::Good,
            2 | 3 => Grade::Inaccuracy,
            4 | 5 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    /// Whether the mover stood to win, draw or lose with the best move, and with the one played.
    pub fn prospects(&self, before: &Position) -> [Ordering; 2] {
        let tie = match (self.exact && before.rules() == RuleSet::Boxed, before.turn()) {
            (true, Some(Color::White)) => Ordering::Greater,
            (true, _) => Ordering::Less,
            (false, _) => Ordering::Equal,
        };
        [self.value, self.value - self.loss].map(|value| if value.abs() < EVEN { tie } else { value.cmp(&0) })
    }
}

/// One side's play in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// From 0 to 100. `None` if the side never had a choice.
    pub accuracy: Option<u32>,
    /// The discs lost by all its moves.
    pub discs_lost: i32,
    /// How many moves got each grade.
    grades: [usize; 6],
}

impl Tally {
    /// How many moves got this grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.grades[grade as usize]
    }
}

/// The judgement of each move of a game's main line, as far as they are known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The index in `Effort::STEPS` that all moves have had at least.
    pub effort: usize,
    /// The moves that it is about.
    pub line: Vec<Square>,
    /// By move, from the first.
    pub moves: Vec<Option<Judgement>>,
}

impl Review {
    /// A review of a game's main line that has judged nothing yet.
    pub fn new(record: &Record<Position>) -> Self {
        let line: Vec<_> = record.main().steps().map(|step| step.mv).collect();
        Self { effort: 0, moves: vec![None; line.len()], line }
    }

    /// Follows a change of the main line. The judgements up to where the two part still hold.
    pub fn fit(&mut self, record: &Record<Position>) {
        let mut fitted = Self::new(record);
        let shared = self.line.iter().zip(&fitted.line).take_while(|(old, new)| old == new).count();
        fitted.moves[..shared].copy_from_slice(&self.moves[..shared]);
        fitted.effort = if shared == fitted.line.len() { self.effort } else { 0 };
        *self = fitted;
    }

    /// Whether every move has been judged.
    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(Option::is_some)
    }

    /// The number, side, judgement and grade of each move that has been judged. The record is on its main line.
    pub fn graded(&self, record: &Record<Position>) -> impl Iterator<Item = (usize, Color, Judgement, Grade)> {
        (1..).zip(record.steps().zip(&self.moves)).filter_map(|(number, (step, judged))| {
            judged.map(|judged| (number, step.side, judged, judged.grade(step.before)))
        })
    }

    /// Black's expected margin at the start and after each move, in tenths of a disc.
    pub fn scores(&self, record: &Record<Position>) -> Vec<Option<i32>> {
        let mut scores = vec![None; self.moves.len() + 1];
        for (number, side, judged, _) in self.graded(record) {
            let sign = if side == Color::Black { 1 } else { -1 };
            // The next move's search, which sees further, then replaces the second.
            (scores[number - 1], scores[number]) =
                (Some(sign * judged.value), Some(sign * (judged.value - judged.loss)));
        }
        scores
    }

    /// Accuracy is the mean, over the moves that had an alternative, of 100 × exp(−discs lost / 6).
    pub fn tally(&self, record: &Record<Position>, side: Color) -> Tally {
        let (mut tally, mut points) = (Tally::default(), Vec::new());
        for (_, _, judged, grade) in self.graded(record).filter(|&(_, mover, ..)| mover == side) {
            tally.grades[grade as usize] += 1;
            tally.discs_lost += judged.discs_lost();
            points
                .extend((grade != Grade::Forced).then(|| 100.0 * (-judged.loss as f32 / 10.0 / ACCURACY_SCALE).exp()));
        }
        tally.accuracy =
            (!points.is_empty()).then(|| (points.iter().sum::<f32>() / points.len() as f32).round() as u32);
        tally
    }

    /// The number of the last move that gave away a better result for the one that the game went on to have.
    pub fn turning_point(&self, record: &Record<Position>) -> Option<usize> {
        let (count, last, end, _) = self.graded(record).last().filter(|_| self.is_complete())?;
        let [_, end] = end.prospects(record.position_at(count - 1));
        let result = |side| if side == last { end } else { end.reverse() };
        let turns = self.graded(record).filter(|&(number, side, judged, grade)| {
            let [best, own] = judged.prospects(record.position_at(number - 1));
            grade >= Grade::Inaccuracy && own < best && own <= result(side) && result(side) < best
        });
        turns.last().map(|(number, ..)| number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    fn review(values: &[(i32, i32)]) -> (Review, Record<Position>) {
        let record = *"f5d6c3d3c4f4"[..2 * values.len()].parse::<Game>().unwrap().record;
        let judged = |&(value, loss)| Some(Judgement { best: Square::first_of(1), value, loss, exact: false });
        (Review { moves: values.iter().map(judged).collect(), ..Review::new(&record) }, record)
    }

    #[test]
    fn a_worked_example_adds_up() {
        // White throws away an even game, Black gives the win back, and White keeps it.
        let (review, record) = review(&[(0, 0), (0, 44), (44, 120), (76, 14), (-62, 0), (62, 0)]);
        assert_eq!(review.scores(&record), [0, 0, 44, -76, -62, -62, -62].map(Some));
        assert_eq!(review.turning_point(&record), Some(3));
        let [black, white] = [Color::Black, Color::White].map(|side| review.tally(&record, side));
        assert_eq!((black.accuracy, black.discs_lost, black.count(Grade::Blunder)), (Some(71), 12, 1));
        assert_eq!((white.accuracy, white.discs_lost, white.count(Grade::Mistake)), (Some(76), 5, 1));
    }

    #[test]
    fn under_the_boxed_rules_a_proven_tie_is_a_win_for_white() {
        let black = Position::start_of(RuleSet::Boxed).unwrap();
        let white = black.play("f5".parse().unwrap()).unwrap();
        let tie_from_a_win = Judgement { best: Square::first_of(1), value: 20, loss: 20, exact: true };
        assert_eq!(tie_from_a_win.prospects(&black), [Ordering::Greater, Ordering::Less]);
        assert_eq!(tie_from_a_win.prospects(&white), [Ordering::Greater, Ordering::Greater]);
        assert_eq!(tie_from_a_win.prospects(&Position::default()), [Ordering::Greater, Ordering::Equal]);
    }

    #[test]
    fn a_game_that_slips_away_or_is_not_all_judged_has_no_turning_point() {
        let (slow, record) = review(&[(0, 6), (6, 0), (-6, 8), (14, 0)]);
        assert_eq!(slow.turning_point(&record), None);
        let (mut partial, record) = review(&[(0, 80), (80, 0)]);
        assert_eq!(partial.turning_point(&record), Some(1));
        partial.moves[1] = None;
        assert_eq!((partial.turning_point(&record), partial.scores(&record)), (None, vec![Some(0), Some(-80), None]));
    }
}
