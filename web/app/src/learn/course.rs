//! The lessons, as the build gives them in one language. docs/teaching.md describes the files.

use reversi_engine::{
    Position, Square,
    internal::{Record, read_plain, squares},
};
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub summary: String,
    pub steps: Vec<Step>,
}

/// A remark, a demonstration (with `show`) or a task (with `answers`).
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Step {
    /// Without one, the step goes on from where the one before ended.
    position: Option<String>,
    pub text: String,
    pub marks: String,
    pub overlays: Vec<String>,
    show: String,
    pub after: String,
    pub answers: Vec<Try>,
    pub wrong: Vec<Try>,
    pub otherwise: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Try {
    moves: String,
    then: String,
    pub text: String,
}

fn moves_in(text: &str) -> Vec<Square> {
    squares(&text.replace(' ', "")).unwrap_or_default()
}

impl Try {
    pub fn moves(&self) -> Vec<Square> {
        moves_in(&self.moves)
    }

    /// What the board plays after it.
    pub fn sequel(&self) -> Vec<Square> {
        moves_in(&self.then)
    }
}

impl Step {
    /// The moves of a demonstration.
    pub fn shown(&self) -> Vec<Square> {
        moves_in(&self.show)
    }
}

impl Lesson {
    /// The game with which a step begins.
    pub fn start(&self, index: usize) -> Record<Position> {
        if let Some(text) = &self.steps[index].position {
            return read_plain(text, None).unwrap_or_else(|_| Record::new(Position::start()));
        }
        let Some(before) = index.checked_sub(1) else { return Record::new(Position::start()) };
        let (mut record, step) = (self.start(before), &self.steps[before]);
        let answer = step.answers.first().map(|right| right.moves().into_iter().take(1).chain(right.sequel()));
        for square in step.shown().into_iter().chain(answer.into_iter().flatten()) {
            record.play(square).ok();
        }
        record
    }
}

pub fn read(json: &str) -> Vec<Lesson> {
    serde_json::from_str(json).unwrap_or_default()
}
