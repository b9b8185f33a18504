//! What the judgements of a game's moves add up to.

mod report;

use std::{cmp::Ordering, ops::Range};

pub use report::{identity, report};

use crate::{
    record::{Ending, Record},
    rules::{Color, Position, RuleSet, Square},
    search::{Comparison, LATE, Score},
};

/// A move that loses this many discs scores 37% for accuracy.
const ACCURACY_SCALE: f32 = 6.0;
/// An estimate within so many tenths of a disc of zero counts as an even game.
const EVEN: i32 = 10;
/// The most that a move loses, in tenths of a disc, without being blamed.
const UNCONFIRMED: i32 = 14;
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
    /// A loss that no deeper search has confirmed is no ground for blame, and counts as a good move's at most.
    fn from(Comparison { best, played, is_confirmed, .. }: &Comparison) -> Self {
        let [value, own] = [best, played].map(|line| (line.score.discs() * 10.0).round() as i32);
        let exact = [best, played].iter().all(|line| matches!(line.score, Score::Exact(_)));
        let value = if *is_confirmed { value } else { value.min(own + UNCONFIRMED) };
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

    /// This estimate, now that the move played is known to be worth `worth`. That can clear a move, and never adds to
    /// its blame: the search's error on this move is likely to be its error on the best one too.
    fn in_hindsight(self, played: Square, worth: i32, exact: bool) -> Self {
        let value = if self.value <= -ROUT { -WIPE_OUT } else { self.value };
        let loss = self.loss.min(value - worth).min(WIPE_OUT - worth).max(0);
        Self { best: if loss == 0 { played } else { self.best }, value: worth + loss, loss, exact }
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

/// How the board stood after the last move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Who would win with best play. `None` if the game was even.
    pub leader: Option<Color>,
    /// By how many discs.
    pub discs: i32,
    /// Whether that is proven.
    pub exact: bool,
}

/// The judgement of each move of a game's main line, as far as they are known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The [`Review::ENGINE`] of the release that made it.
    pub engine: u32,
    /// The index in `Effort::STEPS` that all moves have had at least.
    pub effort: usize,
    /// The moves that it is about.
    pub line: Vec<Square>,
    /// How many of them were dealt. Those are not graded, whatever `moves` holds for them.
    pub dealt: usize,
    /// By move, from the first, as each was judged alone. What is shown comes from [`graded`](Self::graded).
    pub moves: Vec<Option<Judgement>>,
}

impl Review {
    /// Raise it when new weights or a new search judge moves otherwise. Earlier reviews are then made again.
    pub const ENGINE: u32 = 1;

    /// A review of a game's main line that has judged nothing yet.
    pub fn new(record: &Record<Position>) -> Self {
        let main = record.main();
        let line: Vec<_> = main.steps().map(|step| step.mv).collect();
        Self { engine: Self::ENGINE, effort: 0, dealt: main.dealt(), moves: vec![None; line.len()], line }
    }

    /// The review that these comparisons make, one for each move of the main line that was not dealt.
    pub fn of(record: &Record<Position>, compared: &[Comparison]) -> Self {
        let mut review = Self::new(record);
        let judged = review.moves.iter_mut().skip(review.dealt).zip(compared);
        judged.for_each(|(judged, found)| *judged = Some(found.into()));
        review
    }

    /// Follows a change of the main line. The judgements up to where the two part still hold.
    pub fn fit(&mut self, record: &Record<Position>) {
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
    /// long as the end is near or the game is heading for a wipe-out.
    pub fn graded(&self, record: &Record<Position>) -> impl Iterator<Item = (usize, Color, Judgement, Grade)> + use<> {
        let steps: Vec<_> = record.steps().zip(&self.moves).enumerate().skip(self.dealt).collect();
        let (mut graded, mut carried) = (Vec::new(), None::<(Color, Judgement)>);
        for (index, (step, judged)) in steps.into_iter().rev() {
            let known = carried
                .take()
                .filter(|(_, next)| next.exact || next.value.abs() == WIPE_OUT || step.before.board.empties() <= LATE);
            let Some(mut judged) = *judged else { continue };
            if let Some((side, next)) = known.filter(|_| !judged.exact) {
                let worth = if side == step.side { next.value } else { -next.value };
                let is_best = worth == WIPE_OUT || step.before.legal_moves().len() == 1;
                judged = judged.in_hindsight(step.mv, worth, next.exact && is_best);
            }
            carried = (judged.exact || known.is_some()).then_some((step.side, judged));
            graded.push((index + 1, step.side, judged, judged.grade(step.before)));
        }
        graded.into_iter().rev()
    }

    /// What [`graded`](Self::graded) says of the move with this number.
    pub fn of_move(&self, record: &Record<Position>, number: usize) -> Option<(Judgement, Grade)> {
        self.graded(record).find(|&(own, ..)| own == number).map(|(_, _, judged, grade)| (judged, grade))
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

    /// How the board stood at the end, once the review is complete.
    pub fn standing(&self, record: &Record<Position>) -> Option<Standing> {
        let (count, last, judged, _) = self.graded(record).last().filter(|_| self.is_complete())?;
        let leader = match judged.prospects(record.position_at(count - 1))[1] {
            Ordering::Greater => Some(last),
            Ordering::Equal => None,
            Ordering::Less => Some(!last),
        };
        Some(Standing { leader, discs: ((judged.value - judged.loss).abs() + 5) / 10, exact: judged.exact })
    }

    /// The number of the last move that gave away a better result for the one that the game went on to have. There is
    /// none if a resignation, a clock or an agreement gave the game another result than the board promised.
    pub fn turning_point(&self, record: &Record<Position>) -> Option<usize> {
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
    fn dealt_moves_are_not_graded_even_if_they_were_judged() {
        let (mut review, mut record) = review(&[(0, 0), (0, 200), (200, 0), (-200, 0)]);
        record.deal(2);
        review.fit(&record);
        assert_eq!(review.graded(&record).map(|(number, ..)| number).collect::<Vec<_>>(), [3, 4]);
        assert_eq!(review.scores(&record), [None, None, Some(200), Some(200), Some(200)]);
        assert_eq!((review.turning_point(&record), review.tally(&record, Color::White).discs_lost), (None, 0));
        review.moves[..3].fill(None);
        assert_eq!((review.gradable(), review.unjudged(), review.is_complete()), (2..4, vec![2], false));
        review.moves[2] = review.moves[3];
        assert!(review.is_complete());
    }

    #[test]
    fn an_ending_against_the_board_has_no_turning_point() {
        // White blunders, and Black is ahead.
        let (review, record) = review(&[(0, 0), (0, 120), (120, 0)]);
        let standing = Standing { leader: Some(Color::Black), discs: 12, exact: false };
        for (ending, turning) in [
            (Ending::Resigned(Color::White), Some(2)),
            (Ending::Resigned(Color::Black), None),
            (Ending::OutOfTime(Color::Black), None),
            (Ending::Agreed, None),
        ] {
            let mut record = record.clone();
            record.declare(ending);
            assert_eq!((review.turning_point(&record), review.standing(&record)), (turning, Some(standing)));
        }
    }

    /// What is shown of a review that has only these judgements, of the last moves of a game.
    fn partial(moves: &str, values: &[(i32, i32, bool)]) -> Vec<(i32, i32, bool)> {
        let record = *moves.parse::<Game>().unwrap().record;
        let mut review = Review::new(&record);
        for (judged, &(value, loss, exact)) in review.moves.iter_mut().rev().zip(values.iter().rev()) {
            *judged = Some(Judgement { best: Square::first_of(1), value, loss, exact });
        }
        review.graded(&record).map(|(_, _, judged, _)| (judged.value, judged.loss, judged.exact)).collect()
    }

    #[test]
    fn exact_values_are_carried_backward() {
        let late = "--X--O---OX-OX---OOOXXXOXOXOXXX-XOXOOXX-XXOOXOX-X--OOOO---XO---O X c7b7e1";
        let proven = (0, 0, true);
        assert_eq!(partial(late, &[(0, 40, false), (40, 0, false), proven]), [(0, 0, false), (0, 0, false), proven]);
        // A move that is worse than it seemed gets no more blame for that.
        assert_eq!(partial(late, &[(60, 20, false), proven])[0], (20, 20, false));
        // Early in a game, only a wipe-out is carried further than one move.
        let early = "f5d6c3";
        assert_eq!(partial(early, &[(0, 40, false), (40, 0, false), proven])[0], (0, 40, false));
        let wipe_out = [(630, 130, false), (-560, 0, false), (640, 0, true)];
        assert_eq!(partial(early, &wipe_out)[..2], [(640, 0, false), (-640, 0, false)]);
        assert_eq!(partial(early, &[(630, 130, false), (-640, 0, true)])[0], (640, 0, true));
        let beaten = |value| partial(early, &[(value, 10, false), (640, 0, true)])[0];
        assert_eq!([beaten(-600), beaten(-599)], [(-640, 0, false), (-630, 10, false)]);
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

    #[test]
    fn each_grade_has_its_rounded_losses_and_an_even_game_is_within_a_disc() {
        let (start, judged) =
            (Position::start(), |value, loss| Judgement { best: Square::first_of(1), value, loss, exact: false });
        for (most, grades) in [
            (4, [Grade::Best, Grade::Good]),
            (14, [Grade::Good, Grade::Inaccuracy]),
            (34, [Grade::Inaccuracy, Grade::Mistake]),
            (54, [Grade::Mistake, Grade::Blunder]),
        ] {
            assert_eq!([most, most + 1].map(|loss| judged(0, loss).grade(&start)), grades);
        }
        assert_eq!(judged(9, 18).prospects(&start), [Ordering::Equal; 2]);
        assert_eq!(judged(10, 20).prospects(&start), [Ordering::Greater, Ordering::Less]);
    }

    #[test]
    fn exact_values_go_back_to_26_empty_squares() {
        let loss_with = |empties: usize| {
            let mut game = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6".parse::<Game>().unwrap();
            while game.position().empty_squares().len() > empties - 3 {
                game.play(game.position().legal_moves().into_iter().next().unwrap()).unwrap();
            }
            partial(&game.transcript(), &[(0, 40, false), (0, 0, false), (0, 0, true)])[0].1
        };
        assert_eq!([26, 27].map(loss_with), [0, 40]);
    }
}
