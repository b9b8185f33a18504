//! What the judgements of a game's moves add up to.

mod report;
#[cfg(test)]
mod tests;

use std::{cmp::Ordering, ops::Range};

pub use report::{identity, report};

use crate::{
    record::{Ending, Record},
    rules::{Color, Position, RuleSet, Rules, Square, ringo},
    search::{Comparison, LATE, Score, ringo::Comparison as RingoComparison},
};

/// A move that loses this many discs scores 37% for accuracy.
const ACCURACY_SCALE: f32 = 6.0;
/// An estimate within so many tenths of a disc of zero counts as an even game.
const EVEN: i32 = 10;
/// The same in Ringo, where that is a chance of 35 to 65%.
const EVEN_SIEGE: i32 = 30;
/// The most that a move loses, in tenths of a disc, without being blamed.
const UNCONFIRMED: i32 = 14;
/// A lead of so many tenths of a disc is half way from an even game to a sure win.
const CLEAR_LEAD: i32 = 100;
/// The widest margin, in tenths of a disc.
const WIPE_OUT: i32 = 640;
/// An estimate of such a margin cannot be told from a wipe-out.
const ROUT: i32 = 600;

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
    /// Those that blame a move.
    pub const FAULTS: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// Its name in lower case.
    pub fn word(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// The sign that annotators put after the move.
    pub fn sign(self) -> &'static str {
        ["", "", "", "?!", "?", "??"][self as usize]
    }
}

/// One move beside the best. Values are in tenths of a disc, for the side that moved. In Ringo, five points of the
/// chance to win take the place of a disc, so a value is from −100 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement<M = Square> {
    /// The best move, which is the one played if none is better.
    pub best: M,
    /// Its value.
    pub value: i32,
    /// How much less the move played is worth.
    pub loss: i32,
    /// Whether both values are proven.
    pub exact: bool,
    /// For a move that is blamed, the place among the coach's ideas of the one that it goes against.
    pub idea: Option<u8>,
}

impl From<&Comparison> for Judgement {
    /// A loss that no deeper search has confirmed is no ground for blame, and counts as a good move's at most.
    fn from(Comparison { best, played, is_confirmed, .. }: &Comparison) -> Self {
        let [value, own] = [best, played].map(|line| (line.score.discs() * 10.0).round() as i32);
        let exact = [best, played].iter().all(|line| matches!(line.score, Score::Exact(_)));
        let value = if *is_confirmed { value } else { value.min(own + UNCONFIRMED) };
        Self { best: best.moves[0], value, loss: (value - own).max(0), exact, idea: None }
    }
}

impl Judgement<ringo::Move> {
    /// The judgement of a move of Ringo. As in Reversi, only a loss that is confirmed is blamed.
    pub fn of_ringo(RingoComparison { best, played, confirmed }: &RingoComparison) -> Self {
        let [value, own] = [best, played].map(|line| (200.0 * line.chance() - 100.0).round() as i32);
        let loss = (value - own).min(((200.0 * confirmed).round() as i32).max(UNCONFIRMED)).max(0);
        let exact = best.outcome.is_some() && played.outcome.is_some();
        Self {
            best: if loss == 0 { played.moves[0] } else { best.moves[0] },
            value: own + loss,
            loss,
            exact,
            idea: None,
        }
    }
}

impl<M: Copy> Judgement<M> {
    /// The loss in whole discs.
    pub fn discs_lost(&self) -> i32 {
        (self.loss + 5) / 10
    }

    /// The grade of the move, played in this position.
    pub fn grade(&self, before: &impl Rules) -> Grade {
        match self.discs_lost() {
            _ if before.moves().len() == 1 => Grade::Forced,
            0 => Grade::Best,
            1 => Grade::Good,
            2 | 3 => Grade::Inaccuracy,
            4 | 5 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    /// Whether the mover stood to win, draw or lose with the best move, and with the one played.
    pub fn prospects(&self, before: &impl Rules) -> [Ordering; 2] {
        let tie = match (self.exact && before.rule_set() == RuleSet::Boxed, before.turn()) {
            (true, Some(Color::White)) => Ordering::Greater,
            (true, _) => Ordering::Less,
            (false, _) => Ordering::Equal,
        };
        let even = if before.rule_set() == RuleSet::Ringo { EVEN_SIEGE } else { EVEN };
        [self.value, self.value - self.loss].map(|value| if value.abs() < even { tie } else { value.cmp(&0) })
    }

    /// This estimate, now that the move played is known to be worth `worth`. That can clear a move, and never adds to
    /// its blame: the search's error on this move is likely to be its error on the best one too.
    fn in_hindsight(self, played: M, worth: i32, exact: bool) -> Self {
        let value = if self.value <= -ROUT { -WIPE_OUT } else { self.value };
        let loss = self.loss.min(value - worth).min(WIPE_OUT - worth).max(0);
        Self { best: if loss == 0 { played } else { self.best }, value: worth + loss, loss, exact, ..self }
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

/// A move that did much to decide a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment<M = Square> {
    /// From 1.
    pub number: usize,
    /// Who played it.
    pub side: Color,
    /// How it compares with the best.
    pub judged: Judgement<M>,
    /// Its grade.
    pub grade: Grade,
}

/// How the board stood after the last move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Who would win with best play. `None` if the game was even.
    pub leader: Option<Color>,
    /// By how many tenths of a disc.
    pub lead: i32,
    /// Whether that is proven.
    pub exact: bool,
}

impl Standing {
    /// The lead in whole discs.
    pub fn discs(&self) -> i32 {
        (self.lead + 5) / 10
    }
}

/// The judgement of each move of a game's main line, as far as they are known.
#[derive(Clone, Debug, PartialEq)]
pub struct Review<M = Square> {
    /// The [`Review::ENGINE`] of the release that made it.
    pub engine: u32,
    /// The index in `Effort::STEPS` that all moves have had at least.
    pub effort: usize,
    /// The moves that it is about.
    pub line: Vec<M>,
    /// How many of them were dealt. Those are not graded, whatever `moves` holds for them.
    pub dealt: usize,
    /// By move, from the first, as each was judged alone. What is shown comes from [`graded`](Self::graded).
    pub moves: Vec<Option<Judgement<M>>>,
}

impl Review {
    /// Raise it when new weights or a new search judge moves otherwise. Earlier reviews are then made again.
    pub const ENGINE: u32 = 1;

    /// The review that these comparisons make, one for each move of the main line that was not dealt.
    pub fn of(record: &Record<Position>, compared: &[Comparison]) -> Self {
        let mut review = Self::new(record);
        let judged = review.moves.iter_mut().skip(review.dealt).zip(compared);
        judged.for_each(|(judged, found)| *judged = Some(found.into()));
        review
    }
}

impl<M: Copy + PartialEq> Review<M> {
    /// A review of a game's main line that has judged nothing yet.
    pub fn new<P: Rules<Move = M>>(record: &Record<P>) -> Self {
        let main = record.main();
        let line: Vec<_> = main.steps().map(|step| step.mv).collect();
        Self { engine: Review::ENGINE, effort: 0, dealt: main.dealt(), moves: vec![None; line.len()], line }
    }

    /// Follows a change of the main line. The judgements up to where the two part still hold.
    pub fn fit<P: Rules<Move = M>>(&mut self, record: &Record<P>) {
        let mut fitted = Self::new(record);
        let shared = self.line.iter().zip(&fitted.line).take_while(|(old, new)| old == new).count();
        fitted.moves[..shared].copy_from_slice(&self.moves[..shared]);
        fitted.effort = if shared == fitted.line.len() { self.effort } else { 0 };
        *self = Self { engine: self.engine, ..fitted };
    }

    /// The indexes of the moves that a player chose.
    pub fn gradable(&self) -> Range<usize> {
        self.dealt.min(self.moves.len())..self.moves.len()
    }

    /// The indexes of the moves that are still to be judged.
    pub fn unjudged(&self) -> Vec<usize> {
        self.gradable().filter(|&index| self.moves[index].is_none()).collect()
    }

    /// Whether every move that a player chose has been judged.
    pub fn is_complete(&self) -> bool {
        self.moves[self.gradable()].iter().all(Option::is_some)
    }

    /// The number, side, judgement and grade of each move that has been judged. The record is on its main line.
    ///
    /// The value of a position is that of the move before it, so exact values are carried backward. They stay exact
    /// through a forced move and a forced wipe-out. Through any other move they go on as the better estimate, for as
    /// long as the end is near or the game is heading for a wipe-out. In Ringo, each move stands alone.
    pub fn graded<P: Rules<Move = M>>(
        &self,
        record: &Record<P>,
    ) -> impl Iterator<Item = (usize, Color, Judgement<M>, Grade)> + use<P, M> {
        let steps: Vec<_> = record.steps().zip(&self.moves).enumerate().skip(self.dealt).collect();
        let (mut graded, mut carried) = (Vec::new(), None::<(Color, Judgement<M>)>);
        for (index, (step, judged)) in steps.into_iter().rev() {
            let reaches = |next: &Judgement<M>, empties| next.exact || next.value.abs() == WIPE_OUT || empties <= LATE;
            let known =
                carried.take().filter(|(_, next)| step.before.empties().is_some_and(|left| reaches(next, left)));
            let Some(mut judged) = *judged else { continue };
            if let Some((side, next)) = known.filter(|_| !judged.exact) {
                let worth = if side == step.side { next.value } else { -next.value };
                let is_best = worth == WIPE_OUT || step.before.moves().len() == 1;
                judged = judged.in_hindsight(step.mv, worth, next.exact && is_best);
            }
            carried = (judged.exact || known.is_some()).then_some((step.side, judged));
            graded.push((index + 1, step.side, judged, judged.grade(step.before)));
        }
        graded.into_iter().rev()
    }

    /// What [`graded`](Self::graded) says of the move with this number.
    pub fn of_move<P: Rules<Move = M>>(&self, record: &Record<P>, number: usize) -> Option<(Judgement<M>, Grade)> {
        self.graded(record).find(|&(own, ..)| own == number).map(|(_, _, judged, grade)| (judged, grade))
    }

    /// Black's expected margin at the start and after each move, in tenths of a disc.
    pub fn scores<P: Rules<Move = M>>(&self, record: &Record<P>) -> Vec<Option<i32>> {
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
    pub fn tally<P: Rules<Move = M>>(&self, record: &Record<P>, side: Color) -> Tally {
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

    /// How the board stood at the end, once the review is complete.
    pub fn standing<P: Rules<Move = M>>(&self, record: &Record<P>) -> Option<Standing> {
        let (count, last, judged, _) = self.graded(record).last().filter(|_| self.is_complete())?;
        let leader = match judged.prospects(record.position_at(count - 1))[1] {
            Ordering::Greater => Some(last),
            Ordering::Equal => None,
            Ordering::Less => Some(!last),
        };
        Some(Standing { leader, lead: (judged.value - judged.loss).abs(), exact: judged.exact })
    }

    /// The number of the last move that gave away a better result for the one that the game went on to have. There is
    /// none if a resignation, a clock or an agreement gave the game another result than the board promised.
    pub fn turning_point<P: Rules<Move = M>>(&self, record: &Record<P>) -> Option<usize> {
        let leader = self.standing(record)?.leader;
        if record.ending().is_some_and(|ending| ending != Ending::PlayedOut) && record.winner() != leader {
            return None;
        }
        let result = |side| leader.map_or(Ordering::Equal, |leader| (side == leader).cmp(&(side != leader)));
        let turns = self.graded(record).filter(|&(number, side, judged, grade)| {
            let [best, own] = judged.prospects(record.position_at(number - 1));
            grade >= Grade::Inaccuracy && own < best && own <= result(side) && result(side) < best
        });
        turns.last().map(|(number, ..)| number)
    }

    /// The blamed moves that mattered most, in the order of the game: the turning point, and then those that took most
    /// from their side's chance to win. So six discs thrown away in an even game count for more than twenty in a rout.
    pub fn key_moments<P: Rules<Move = M>>(
        &self,
        record: &Record<P>,
        only: Option<Color>,
        count: usize,
    ) -> Vec<Moment<M>> {
        let chance = |value: i32| 1000 * value / (value.abs() + CLEAR_LEAD);
        let turning = self.turning_point(record);
        let blamed = self.graded(record).filter(|&(_, side, _, grade)| grade > Grade::Good && only != Some(!side));
        let mut moments: Vec<_> =
            blamed.map(|(number, side, judged, grade)| Moment { number, side, judged, grade }).collect();
        moments.sort_by_key(|&Moment { number, judged, .. }| {
            (Some(number) != turning, chance(judged.value - judged.loss) - chance(judged.value))
        });
        moments.truncate(count);
        moments.sort_by_key(|moment| moment.number);
        moments
    }
}
