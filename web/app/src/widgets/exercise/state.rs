//! An exercise under way. No browser is needed here.

use reversi_board::{
    board::Scene,
    engine::{Answer, Compared, Job},
    game::{Game, GameId, Players},
    hints::Switches,
    table::{Event, Input, Table},
    text,
    words::Text,
};
use reversi_engine::{
    Position, Square,
    internal::{
        coach::points,
        record::{Mark, Record},
        review::Grade,
    },
};
use reversi_words::reasons;

use crate::model::puzzles::{Puzzle, STARTER};

/// What becomes of a move that is not among the right ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judge {
    /// It is wrong, and the engine is not asked.
    Key,
    /// It is wrong, and the coach says why.
    Coach,
    /// It is right too if the engine, with this effort, finds it as good.
    Engine(usize),
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Asking,
    Checking(Square),
    /// The last try, which has been taken back.
    Missed(Square, Option<Compared>),
    Solved(Square),
    Revealed,
}

/// Whether it is spoilt, and the index of the square with which it has been answered.
pub type Place = (bool, Option<usize>);

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub table: Table,
    before: Record<Position>,
    /// The first is the one that is shown. Without any, the engine finds it.
    right: Vec<Square>,
    judge: Judge,
    /// The moves that are known to be wrong.
    crossed: Vec<Square>,
    stage: Stage,
    /// Whether there has been a wrong move or any help.
    pub is_spoilt: bool,
}

impl Exercise {
    pub fn new(before: Record<Position>, right: Vec<Square>, judge: Judge) -> Self {
        let table =
            Table::new(Game { mine: before.latest().turn(), ..Game::new(GameId(0), Players::Study, before.clone()) });
        Self { table, before, right, judge, crossed: Vec::new(), stage: Stage::Asking, is_spoilt: false }
    }

    /// The move of a game stays wrong, whatever a second search makes of it.
    pub fn of_mistake(before: Record<Position>, [played, best]: [Square; 2], effort: usize) -> Self {
        Self { crossed: vec![played], ..Self::new(before, vec![best], Judge::Engine(effort)) }
    }

    /// Its first move. One from a link has no known answer.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let judge = match puzzle.line.first() {
            None => Judge::Engine(1),
            Some(_) if puzzle.has_theme(STARTER) => Judge::Key,
            Some(_) => Judge::Coach,
        };
        Self::new(puzzle.start(), puzzle.line.iter().take(1).copied().collect(), judge)
    }

    /// Takes another's place on the same table, whose sounds go by its count of events.
    pub fn after(mut self, other: &Table) -> Self {
        self.table.events = other.events + 1;
        self
    }

    pub fn before(&self) -> &Record<Position> {
        &self.before
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Solved(_) | Stage::Revealed)
    }

    /// Whether it counts as solved, as soon as that is settled.
    pub fn outcome(&self) -> Option<bool> {
        (self.is_spoilt || self.is_done()).then_some(!self.is_spoilt)
    }

    pub fn mood(&self) -> Option<&'static str> {
        match self.stage {
            Stage::Solved(_) => Some("right"),
            Stage::Missed(..) => Some("warning"),
            _ => None,
        }
    }

    pub fn place(&self) -> Place {
        (self.is_spoilt, self.table.game.record.shown_step().filter(|_| self.is_done()).map(|step| step.mv.index()))
    }

    pub fn return_to(&mut self, (is_spoilt, answer): Place) {
        self.is_spoilt |= is_spoilt;
        if let Some(square) =
            answer.and_then(Square::from_index).filter(|&square| self.table.game.record.play(square).is_ok())
        {
            self.stage =
                if is_spoilt && self.right.first() == Some(&square) { Stage::Revealed } else { Stage::Solved(square) };
        }
    }

    pub fn job(&self) -> Option<Job> {
        let (position, rival) = (*self.before.latest(), self.right.first().copied());
        let (played, effort) = match (&self.stage, self.judge) {
            _ if self.table.engine_failed => return None,
            (_, Judge::Engine(effort)) if rival.is_none() => (position.legal_moves().into_iter().next()?, effort),
            (&Stage::Checking(played), Judge::Engine(effort)) => (played, effort),
            (&Stage::Missed(played, None), Judge::Coach | Judge::Engine(_)) => (played, 0),
            _ => return None,
        };
        Some(Job::Compare { position, played, rival, effort })
    }

    fn show(&mut self, stage: Stage) {
        (self.table.game.record, self.stage) = (self.before.clone(), stage);
        self.table.tell(Event::Quiet);
    }

    fn miss(&mut self, square: Square, compared: Option<Compared>) {
        self.show(Stage::Missed(square, compared));
        self.crossed.push(square);
        self.is_spoilt = true;
    }

    /// Asking for the best move gives the answer.
    pub fn apply(&mut self, input: Input) {
        match (input, &self.stage) {
            (Input::Choose(square), Stage::Asking | Stage::Missed(..)) => self.choose(square),
            (Input::AskBest, Stage::Asking | Stage::Missed(..)) if let Some(&best) = self.right.first() => {
                self.show(Stage::Revealed);
                self.table.apply(Input::Choose(best));
                self.is_spoilt = true;
            }
            (Input::RetryEngine, _) => self.table.engine_failed = false,
            (Input::Answered(job, _), _) if self.job() != Some(job) => {}
            // A wrong move is wrong without a reason too.
            (Input::Answered(_, Answer::Failed), Stage::Missed(..)) => {}
            (Input::Answered(_, Answer::Failed), _) => self.table.engine_failed = true,
            (Input::Answered(_, Answer::Compared(compared)), _) => self.compared(compared),
            _ => {}
        }
    }

    fn choose(&mut self, square: Square) {
        self.table.apply(Input::Choose(square));
        match self.judge {
            _ if self.table.event != Event::Moved => {}
            _ if self.right.contains(&square) => self.stage = Stage::Solved(square),
            Judge::Engine(_) if !self.crossed.contains(&square) => self.stage = Stage::Checking(square),
            _ => self.miss(square, None),
        }
    }

    fn compared(&mut self, compared: Compared) {
        let is_good = compared.judgement.grade(self.before.latest()) <= Grade::Good;
        match self.stage {
            _ if self.right.is_empty() => self.right.push(compared.judgement.best),
            Stage::Checking(square) if is_good => self.stage = Stage::Solved(square),
            Stage::Checking(square) => self.miss(square, Some(compared)),
            Stage::Missed(square, _) => self.stage = Stage::Missed(square, Some(compared)),
            _ => {}
        }
    }

    /// `task` is said until there has been a try.
    pub fn sentences(&self, task: Text) -> Vec<Text> {
        match (&self.table.event, &self.stage) {
            _ if self.table.engine_failed => vec![text!("engine-failed")],
            (Event::Refused(why), _) => vec![why.clone()],
            (_, Stage::Asking) => vec![task],
            (_, &Stage::Checking(square)) => vec![text!("retry-checking", square = square)],
            (_, Stage::Missed(square, compared)) => {
                let position = self.before.latest();
                let why = compared.iter().flat_map(|Compared { played, best, .. }| {
                    let point =
                        points(position, played, best).into_iter().find(|point| point.is_plain && !point.is_spoiler());
                    point.map(|point| reasons::undrawn_remark(&point, played[0]))
                });
                [text!("exercise-missed", square = *square)].into_iter().chain(why).collect()
            }
            (_, &Stage::Solved(square)) => match self.right.first().filter(|_| !self.right.contains(&square)) {
                Some(&best) => vec![text!("retry-good", square = square, best = best)],
                None => vec![text!("exercise-right", square = square)],
            },
            (_, Stage::Revealed) => {
                self.right.iter().take(1).map(|&square| text!("exercise-answer", square = square)).collect()
            }
        }
    }

    pub fn scene(&self) -> Scene {
        let is_asking = matches!(self.stage, Stage::Asking | Stage::Missed(..));
        let flips = is_asking && self.judge != Judge::Key;
        let mut scene = self.table.scene(Switches { legal: is_asking, flips, ..Switches::default() });
        scene.marks.extend(self.crossed.iter().filter(|_| is_asking).map(|&square| (square, Mark::Cross)));
        scene
    }
}

#[cfg(test)]
mod tests {
    use reversi_engine::internal::review::Judgement;

    use super::*;
    use crate::model::faults;

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    fn exercise(right: &[&str], judge: Judge) -> Exercise {
        Exercise::new(faults::open_record("moves=f5").0, right.iter().map(|name| square(name)).collect(), judge)
    }

    fn answer(exercise: &mut Exercise, loss: i32) {
        let job @ Job::Compare { played, .. } = exercise.job().unwrap() else { unreachable!() };
        let judgement = Judgement { best: square("d6"), value: 0, loss, exact: false, idea: None };
        exercise.apply(Input::Answered(
            job,
            Answer::Compared(Compared { judgement, best: vec![square("d6")], played: vec![played] }),
        ));
    }

    #[test]
    fn only_the_engine_takes_a_move_that_is_as_good_and_a_key_asks_it_nothing() {
        for (judge, loss, outcome) in
            [(Judge::Engine(0), 14, true), (Judge::Engine(0), 15, false), (Judge::Coach, 0, false)]
        {
            let mut exercise = exercise(&["d6"], judge);
            exercise.apply(Input::Choose(square("f6")));
            answer(&mut exercise, loss);
            assert_eq!((exercise.outcome(), exercise.is_done(), exercise.job()), (Some(outcome), outcome, None));
        }
        let mut exercise = exercise(&["d6", "f4"], Judge::Key);
        exercise.apply(Input::Choose(square("a1")));
        assert_eq!(exercise.outcome(), None);
        exercise.apply(Input::Choose(square("f6")));
        assert_eq!((exercise.outcome(), exercise.job()), (Some(false), None));
        exercise.apply(Input::Choose(square("f4")));
        assert_eq!((exercise.outcome(), exercise.is_done()), (Some(false), true));
    }

    #[test]
    fn without_a_right_move_the_engine_finds_one_before_it_judges() {
        let mut exercise = exercise(&[], Judge::Engine(1));
        exercise.apply(Input::Choose(square("f4")));
        answer(&mut exercise, 0);
        answer(&mut exercise, 60);
        exercise.apply(Input::AskBest);
        assert_eq!(exercise.sentences(text!("next")), [text!("exercise-answer", square = "d6")]);
        let mut again = self::exercise(&["d6"], Judge::Key);
        again.return_to(exercise.place());
        assert_eq!((again.outcome(), again.table.game.record.transcript()), (Some(false), "f5d6".into()));
    }
}
