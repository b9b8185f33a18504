//! One puzzle being solved. No browser is needed here.

use std::rc::Rc;

use reversi_board::{
    board::Scene,
    engine::Job,
    table::{Input, Table},
    text,
    words::Text,
};
use reversi_engine::{Position, internal::rules::Rules};
use yew::Reducible;

use super::ending::{self, Ending};
use crate::{
    model::{
        progress::Progress,
        puzzles::{Collection, Puzzle, STARTER},
    },
    widgets::exercise::Exercise,
};

/// The puzzle's link, the moves made, whether it is spoilt, and how it was counted.
pub type Place = (String, String, bool, Option<i32>);

#[derive(Clone, Debug, PartialEq)]
enum Way {
    ToTheEnd(Ending),
    /// With whether a hint is on show.
    OneMove(Exercise, bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    way: Way,
    /// What its outcome did to the rating, once that has been recorded.
    pub counted: Option<i32>,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Asking for the best move shows it.
    Input(Input),
    Hint,
    Counted(i32),
    Begin(Box<Attempt>),
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let way = match puzzle.is_ending {
            true => Way::ToTheEnd(Ending::new(puzzle.clone())),
            false => Way::OneMove(Exercise::of_puzzle(&puzzle), false),
        };
        Self { puzzle, way, counted: None }
    }

    fn spoil(&mut self) {
        let (Way::ToTheEnd(Ending { is_spoilt, .. }) | Way::OneMove(Exercise { is_spoilt, .. }, _)) = &mut self.way;
        *is_spoilt = true;
    }

    /// A puzzle that has just been missed stays so, however the player comes to it again.
    pub fn knowing(mut self, progress: &Progress) -> Self {
        if self.counted.is_none() && progress.is_fresh_miss(self.puzzle.id()) {
            self.spoil();
            self.counted = Some(0);
        }
        self
    }

    pub fn place(&self) -> Place {
        let is_pending = matches!(&self.way, Way::OneMove(exercise, _) if !exercise.is_done());
        let moves = if is_pending { String::new() } else { self.table().game.record.transcript() };
        (self.puzzle.link(), moves, self.outcome() == Some(false), self.counted)
    }

    pub fn from_place((link, moves, is_spoilt, counted): Place, collection: &Collection) -> Self {
        let (mut attempt, moves) =
            (Self { counted, ..Self::new(collection.linked(&link)) }, Position::split(&moves).unwrap_or_default());
        match &mut attempt.way {
            Way::ToTheEnd(ending) => {
                moves.into_iter().try_for_each(|mv| ending.table.game.record.play(mv)).ok();
                ending.is_spoilt = is_spoilt;
            }
            Way::OneMove(exercise, _) => exercise.resume(is_spoilt, moves.first().copied()),
        }
        attempt
    }

    pub fn table(&self) -> &Table {
        let (Way::ToTheEnd(Ending { table, .. }) | Way::OneMove(Exercise { table, .. }, _)) = &self.way;
        table
    }

    pub fn is_over(&self) -> bool {
        match &self.way {
            Way::ToTheEnd(ending) => ending.is_won() || ending.is_unsound(),
            Way::OneMove(exercise, _) => exercise.is_done(),
        }
    }

    /// Whether the puzzle counts as solved, as soon as that is settled.
    pub fn outcome(&self) -> Option<bool> {
        match &self.way {
            Way::ToTheEnd(ending) => ending.outcome(),
            Way::OneMove(exercise, _) => exercise.outcome(),
        }
    }

    /// With the milliseconds for which its answer is held back.
    pub fn job(&self) -> (Option<Job>, u32) {
        match &self.way {
            Way::ToTheEnd(ending) => (ending.job(), if ending.is_own_turn() { 0 } else { ending.table.reply_delay() }),
            Way::OneMove(exercise, _) => (exercise.job(), 0),
        }
    }

    pub fn mood(&self) -> Option<&'static str> {
        match &self.way {
            Way::ToTheEnd(ending) => {
                ending.is_won().then_some("right").or(ending.has_just_missed().then_some("warning"))
            }
            Way::OneMove(exercise, _) => exercise.mood(),
        }
    }

    /// A starter's task is its hint, and a puzzle of one move from a link has no theme to give.
    pub fn has_hint(&self) -> bool {
        self.puzzle.is_ending || self.puzzle.themes.first().is_some_and(|theme| theme != STARTER)
    }

    pub fn sentences(&self) -> Vec<Text> {
        let mut said = match &self.way {
            Way::ToTheEnd(ending) => ending.sentences(),
            Way::OneMove(_, true) => {
                self.puzzle.themes.iter().take(1).map(|theme| text!("puzzle-look", theme = theme.as_str())).collect()
            }
            Way::OneMove(exercise, _) => exercise.sentences(self.puzzle.task()),
        };
        let is_stuck = self.puzzle.has_theme(STARTER) && self.mood() == Some("warning");
        said.extend(is_stuck.then(|| self.puzzle.task()));
        said.extend(self.puzzle.explanation().filter(|_| self.is_over()));
        said
    }

    pub fn scene(&self) -> Scene {
        match &self.way {
            Way::ToTheEnd(ending) => ending.scene(),
            Way::OneMove(exercise, _) => exercise.scene(),
        }
    }

    pub fn apply(&mut self, action: Action) {
        match (action, &mut self.way) {
            (Action::Counted(change), _) => self.counted = Some(change),
            (Action::Begin(next), _) => {
                let events = self.table().events;
                *self = *next;
                let (Way::ToTheEnd(Ending { table, .. }) | Way::OneMove(Exercise { table, .. }, _)) = &mut self.way;
                table.events = events + 1;
            }
            (Action::Hint, Way::ToTheEnd(ending)) => ending.apply(ending::Action::Hint),
            (Action::Hint, Way::OneMove(exercise, is_hinted)) => (exercise.is_spoilt, *is_hinted) = (true, true),
            (Action::Input(input), Way::OneMove(exercise, is_hinted)) => {
                *is_hinted &= matches!(input, Input::Answered(..));
                exercise.apply(input);
            }
            (Action::Input(input), Way::ToTheEnd(ending)) => ending.apply(match input {
                Input::Choose(square) => ending::Action::Choose(square),
                Input::AskBest => ending::Action::Reveal,
                Input::Answered(job, answer) => ending::Action::Answered(job, answer),
                _ => ending::Action::RetryEngine,
            }),
        }
    }
}

impl Reducible for Attempt {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut attempt = Rc::unwrap_or_clone(self);
        attempt.apply(action);
        attempt.into()
    }
}
