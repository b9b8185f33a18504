//! The lessons, as the build gives them in one language. docs/teaching.md describes the files.

use reversi_board::playable::Playable;
use reversi_engine::internal::record::Record;
use serde::Deserialize;

use crate::model::faults::blank;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Lesson {
    pub id: String,
    /// `ringo`, or nothing for Reversi.
    pub rules: Option<String>,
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

fn moves_in<P: Playable>(text: &str) -> Vec<P::Move> {
    P::split(&text.replace(' ', "")).unwrap_or_default()
}

impl Try {
    pub fn moves<P: Playable>(&self) -> Vec<P::Move> {
        moves_in::<P>(&self.moves)
    }

    /// What the board plays after it.
    pub fn sequel<P: Playable>(&self) -> Vec<P::Move> {
        moves_in::<P>(&self.then)
    }
}

impl Step {
    /// The moves of a demonstration.
    pub fn shown<P: Playable>(&self) -> Vec<P::Move> {
        moves_in::<P>(&self.show)
    }
}

impl Lesson {
    /// The game with which a step begins.
    pub fn start<P: Playable>(&self, index: usize) -> Record<P> {
        if let Some(text) = &self.steps[index].position {
            return P::read_game(text, Default::default()).unwrap_or_else(|_| blank());
        }
        let Some(before) = index.checked_sub(1) else { return blank() };
        let (mut record, step) = (self.start::<P>(before), &self.steps[before]);
        let answer =
            step.answers.first().map(|right| right.moves::<P>().into_iter().take(1).chain(right.sequel::<P>()));
        for mv in step.shown::<P>().into_iter().chain(answer.into_iter().flatten()) {
            record.play(mv).ok();
        }
        record
    }
}

pub fn read(json: &str) -> Vec<Lesson> {
    serde_json::from_str(json).unwrap_or_default()
}
