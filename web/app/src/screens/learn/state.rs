//! One lesson being taken. No browser is needed here.

use std::rc::Rc;

use reversi_board::{
    board::Scene,
    game::{Game, GameId, Players},
    hints::Switches,
    playable::Playable,
    table::{Event, Input, Table},
};
use reversi_engine::{Position, internal::record::Marks};
use yew::Reducible;

use super::course::{Lesson, Step, Try};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The step's own text shows.
    Reading,
    /// Its demonstration has been started.
    Shown,
    /// The answer with this index was played.
    Right(usize),
    /// The wrong try with this index was played, or another move.
    Wrong(Option<usize>),
    /// The last step is behind.
    Finished,
}

/// A step's index, the move made in it, whether anything has been done in it, and whether the lesson is finished.
pub type Place = (usize, String, bool, bool);

#[derive(Clone, Debug, PartialEq)]
pub struct Class<P: Playable = Position> {
    pub lesson: Rc<Lesson>,
    pub index: usize,
    pub stage: Stage,
    pub table: Table<P>,
    /// The move that the reader has made in this step.
    tried: Option<P::Move>,
    /// The moves that the board has yet to play by itself.
    pub coming: Vec<P::Move>,
}

#[derive(Clone, Debug)]
pub enum Action<P: Playable = Position> {
    Choose(P::Move),
    /// The main button: show, try again, or go to the next step.
    Onward,
    Back,
    /// The board plays its next move.
    Tick,
    /// The same lesson in another language.
    Translate(Rc<Lesson>),
}

impl<P: Playable> Class<P> {
    pub fn new(lesson: Rc<Lesson>, index: usize) -> Self {
        let table = Table::new(Game::new(GameId(0), Players::Friends, lesson.start(0)));
        let mut class = Self { lesson, index: 0, stage: Stage::Reading, table, tried: None, coming: Vec::new() };
        class.open(index.min(class.lesson.steps.len() - 1));
        class
    }

    fn open(&mut self, index: usize) {
        self.table.game.record = self.lesson.start(index);
        self.table.tell(Event::Quiet);
        (self.index, self.stage, self.tried, self.coming) = (index, Stage::Reading, None, Vec::new());
    }

    pub fn place(&self) -> Place {
        (self.index, P::join(self.tried), self.stage != Stage::Reading, self.stage == Stage::Finished)
    }

    /// Does at once what had been done in this step.
    pub fn return_to(&mut self, (index, tried, has_acted, is_finished): Place) {
        if index != self.index || !has_acted {
            return;
        }
        match P::split(&tried).unwrap_or_default().first() {
            Some(&mv) => self.apply(Action::Choose(mv)),
            None if self.can_show() => self.apply(Action::Onward),
            None => {}
        }
        self.catch_up();
        self.table.tell(Event::Quiet);
        if is_finished {
            self.apply(Action::Onward);
        }
    }

    fn catch_up(&mut self) {
        std::mem::take(&mut self.coming).into_iter().for_each(|mv| self.table.apply(Input::Choose(mv)));
    }

    /// Whether the board is still playing out what follows the reader's move. The words about that wait for it.
    pub fn is_answering(&self) -> bool {
        self.tried.is_some() && !self.coming.is_empty()
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.index]
    }

    /// Whether it is for the reader to move.
    pub fn is_asking(&self) -> bool {
        self.stage == Stage::Reading && !self.step().answers.is_empty()
    }

    pub fn can_show(&self) -> bool {
        self.stage == Stage::Reading && !self.step().shown::<P>().is_empty()
    }

    pub fn text(&self) -> &str {
        let step = self.step();
        match self.stage {
            _ if self.is_answering() => "",
            Stage::Shown if self.coming.is_empty() => &step.after,
            Stage::Reading | Stage::Shown => &step.text,
            Stage::Right(index) => &step.answers[index].text,
            Stage::Wrong(Some(index)) => &step.wrong[index].text,
            Stage::Wrong(None) => &step.otherwise,
            Stage::Finished => &self.lesson.summary,
        }
    }

    pub fn switches(&self) -> Switches {
        let (step, is_asking) = (self.step(), self.is_asking());
        let is_on = |name: &str| match name {
            "legal" | "flips" => is_asking,
            // The others are about the moves of the side that was asked.
            _ => {
                step.overlays.iter().any(|overlay| overlay == name)
                    && (name == "stable" || self.stage == Stage::Reading)
            }
        };
        Switches::named(is_on)
    }

    pub fn decorate(&self, scene: &mut Scene) {
        if self.stage == Stage::Reading {
            scene.marks = Marks::parse(&self.step().marks).unwrap_or_default();
        }
    }

    pub fn apply(&mut self, action: Action<P>) {
        match (action, self.stage) {
            (Action::Choose(mv), _) if self.is_asking() => self.answer(mv),
            (Action::Choose(mv), Stage::Reading) if self.step().shown::<P>().first() == Some(&mv) => {
                self.apply(Action::Onward)
            }
            (Action::Onward, _) if !self.coming.is_empty() => self.catch_up(),
            (Action::Onward, Stage::Wrong(_)) => self.open(self.index),
            (Action::Choose(_), _) | (Action::Onward, Stage::Finished) => {}
            (Action::Onward, _) if self.is_asking() => {}
            (Action::Onward, _) if self.can_show() => {
                (self.stage, self.coming) = (Stage::Shown, self.step().shown::<P>());
                self.apply(Action::Tick);
            }
            (Action::Onward, _) if self.index + 1 < self.lesson.steps.len() => self.open(self.index + 1),
            (Action::Onward, _) => self.stage = Stage::Finished,
            (Action::Back, Stage::Reading) => self.open(self.index.saturating_sub(1)),
            (Action::Back, _) => self.open(self.index),
            (Action::Tick, _) if self.coming.is_empty() => {}
            (Action::Tick, _) => self.table.apply(Input::Choose(self.coming.remove(0))),
            (Action::Translate(lesson), _) => self.lesson = lesson,
        }
    }

    fn answer(&mut self, mv: P::Move) {
        self.table.apply(Input::Choose(mv));
        if self.table.event == Event::Moved {
            self.tried = Some(mv);
            let find = |tries: &[Try]| tries.iter().position(|known| known.moves::<P>().contains(&mv));
            let step = self.step();
            (self.stage, self.coming) = match (find(&step.answers), find(&step.wrong)) {
                (Some(right), _) => (Stage::Right(right), step.answers[right].sequel::<P>()),
                (None, wrong) => {
                    (Stage::Wrong(wrong), wrong.map(|wrong| step.wrong[wrong].sequel::<P>()).unwrap_or_default())
                }
            };
        }
    }
}

impl<P: Playable> Reducible for Class<P> {
    type Action = Action<P>;

    fn reduce(self: Rc<Self>, action: Action<P>) -> Rc<Self> {
        let mut class = Rc::unwrap_or_clone(self);
        class.apply(action);
        class.into()
    }
}
