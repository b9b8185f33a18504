//! An exercise under way. No browser is needed here.

use reversi_board::{
    board::Scene,
    engine::{Answer, Compared, Job},
    game::{Game, GameId, Players},
    hints::Switches,
    playable::Playable,
    table::{Event, Input, Table},
    text,
    words::Text,
};
use reversi_engine::{
    Position,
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
enum Stage<M> {
    Asking,
    Checking(M),
    /// The last try, which has been taken back.
    Missed(M, Option<Compared<M>>),
    Solved(M),
    Revealed,
}

/// Whether it is spoilt, and the index among the legal moves of the one with which it has been answered.
pub type Place = (bool, Option<usize>);

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise<P: Playable = Position> {
    pub table: Table<P>,
    before: Record<P>,
    /// The first is the one that is shown. Without any, the engine finds it.
    right: Vec<P::Move>,
    judge: Judge,
    /// The moves that are known to be wrong.
    crossed: Vec<P::Move>,
    stage: Stage<P::Move>,
    /// Whether there has been a wrong move or any help.
    pub is_spoilt: bool,
}

impl Exercise {
    /// Its first move. One from a link has no known answer.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let judge = match puzzle.line.first() {
            None => Judge::Engine(1),
            Some(_) if puzzle.has_theme(STARTER) => Judge::Key,
            Some(_) => Judge::Coach,
        };
        Self::new(puzzle.start(), puzzle.line.iter().take(1).copied().collect(), judge)
    }

    /// As [`bare_sentences`](Self::bare_sentences), with the coach's remark on a wrong move.
    pub fn sentences(&self, task: Text) -> Vec<Text> {
        let mut sentences = self.bare_sentences(task);
        if let (Stage::Missed(_, Some(Compared { played, best, .. })), None) = (&self.stage, self.trouble()) {
            let mut points = points(self.before.latest(), played, best).into_iter();
            let point = points.find(|point| point.is_plain && !point.is_spoiler());
            sentences.extend(point.map(|point| reasons::undrawn_remark(&point, played[0])));
        }
        sentences
    }

    pub fn scene(&self) -> Scene {
        let flips = self.is_asking() && self.judge != Judge::Key;
        let mut scene = self.table.scene(Switches { legal: self.is_asking(), flips, ..Switches::default() });
        scene.marks.extend(self.crossed().iter().map(|&square| (square, Mark::Cross)));
        scene
    }
}

impl<P: Playable> Exercise<P> {
    pub fn new(before: Record<P>, right: Vec<P::Move>, judge: Judge) -> Self {
        let table =
            Table::new(Game { mine: before.latest().turn(), ..Game::new(GameId(0), Players::Study, before.clone()) });
        Self { table, before, right, judge, crossed: Vec::new(), stage: Stage::Asking, is_spoilt: false }
    }

    /// The move of a game stays wrong, whatever a second search makes of it.
    pub fn of_mistake(before: Record<P>, [played, best]: [P::Move; 2], effort: usize) -> Self {
        Self { crossed: vec![played], ..Self::new(before, vec![best], Judge::Engine(effort)) }
    }

    /// Takes another's place on the same table, whose sounds go by its count of events.
    pub fn after(mut self, other: &Table<P>) -> Self {
        self.table.events = other.events + 1;
        self
    }

    pub fn before(&self) -> &Record<P> {
        &self.before
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Missed(..))
    }

    /// The moves to be shown as wrong.
    pub fn crossed(&self) -> &[P::Move] {
        if self.is_asking() { &self.crossed } else { &[] }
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
        let answer = self.table.game.record.shown_step().filter(|_| self.is_done());
        (self.is_spoilt, answer.and_then(|step| step.before.moves().iter().position(|&mv| mv == step.mv)))
    }

    pub fn return_to(&mut self, (is_spoilt, answer): Place) {
        self.resume(is_spoilt, answer.and_then(|index| self.before.latest().moves().get(index).copied()));
    }

    /// As it was left, with the move that answered it if one did.
    pub fn resume(&mut self, is_spoilt: bool, answer: Option<P::Move>) {
        self.is_spoilt |= is_spoilt;
        if let Some(mv) = answer.filter(|&mv| self.table.game.record.play(mv).is_ok()) {
            self.stage = if is_spoilt && self.right.first() == Some(&mv) { Stage::Revealed } else { Stage::Solved(mv) };
        }
    }

    pub fn job(&self) -> Option<Job<P>> {
        let (position, rival) = (*self.before.latest(), self.right.first().copied());
        let (played, effort) = match (&self.stage, self.judge) {
            _ if self.table.engine_failed => return None,
            (_, Judge::Engine(effort)) if rival.is_none() => (position.moves().into_iter().next()?, effort),
            (&Stage::Checking(played), Judge::Engine(effort)) => (played, effort),
            (&Stage::Missed(played, None), Judge::Coach | Judge::Engine(_)) => (played, 0),
            _ => return None,
        };
        Some(Job::Compare { position, played, rival, effort })
    }

    fn show(&mut self, stage: Stage<P::Move>) {
        (self.table.game.record, self.stage) = (self.before.clone(), stage);
        self.table.tell(Event::Quiet);
    }

    fn miss(&mut self, mv: P::Move, compared: Option<Compared<P::Move>>) {
        self.show(Stage::Missed(mv, compared));
        self.crossed.push(mv);
        self.is_spoilt = true;
    }

    /// Asking for the best move gives the answer.
    pub fn apply(&mut self, input: Input<P>) {
        match (input, &self.stage) {
            (Input::Choose(mv), Stage::Asking | Stage::Missed(..)) => self.choose(mv),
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

    fn choose(&mut self, mv: P::Move) {
        self.table.apply(Input::Choose(mv));
        match self.judge {
            _ if self.table.event != Event::Moved => {}
            _ if self.right.contains(&mv) => self.stage = Stage::Solved(mv),
            Judge::Engine(_) if !self.crossed.contains(&mv) => self.stage = Stage::Checking(mv),
            _ => self.miss(mv, None),
        }
    }

    fn compared(&mut self, compared: Compared<P::Move>) {
        let is_good = compared.judgement.grade(self.before.latest()) <= Grade::Good;
        match self.stage {
            _ if self.right.is_empty() => self.right.push(compared.judgement.best),
            Stage::Checking(mv) if is_good => self.stage = Stage::Solved(mv),
            Stage::Checking(mv) => self.miss(mv, Some(compared)),
            Stage::Missed(mv, _) => self.stage = Stage::Missed(mv, Some(compared)),
            _ => {}
        }
    }

    fn trouble(&self) -> Option<Text> {
        match &self.table.event {
            _ if self.table.engine_failed => Some(text!("engine-failed")),
            Event::Refused(why) => Some(why.clone()),
            _ => None,
        }
    }

    /// `task` is said until there has been a try.
    pub fn bare_sentences(&self, task: Text) -> Vec<Text> {
        let best = self.right.first().map(ToString::to_string);
        let sentence = match &self.stage {
            Stage::Asking => Some(task),
            Stage::Checking(mv) => Some(text!("retry-checking", square = mv.to_string())),
            Stage::Missed(mv, _) => Some(text!("exercise-missed", square = mv.to_string())),
            Stage::Solved(mv) => Some(match best.filter(|_| !self.right.contains(mv)) {
                Some(best) => text!("retry-good", square = mv.to_string(), best = best),
                None => text!("exercise-right", square = mv.to_string()),
            }),
            Stage::Revealed => best.map(|best| text!("exercise-answer", square = best)),
        };
        self.trouble().or(sentence).into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use reversi_engine::{Square, internal::review::Judgement};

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
