//! The package's review of a game, a move at a time.

use reversi_engine::{
    Engine,
    internal::{
        notation::Document,
        review::report,
        search::{Comparison, Effort, compare},
    },
};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::{Failure, game::Game, to_js};

pub struct Reviewing {
    number: usize,
    document: Document,
    effort: Effort,
    /// From the first move that was not dealt.
    compared: Vec<Comparison>,
}

#[derive(Serialize)]
struct Progress {
    done: usize,
    total: usize,
}

impl Reviewing {
    pub fn new(game: Game, effort: Effort) -> Result<Self, Failure> {
        let (number, document) = game.on_squares("review")?;
        Ok(Self { number, document, effort, compared: Vec::new() })
    }

    /// Judges the next move. Gives the review once there is none, and null until then.
    pub fn advance(&mut self, engine: &mut Engine) -> Result<JsValue, Failure> {
        let record = &self.document.record;
        let Some(step) = record.steps().nth(record.dealt() + self.compared.len()) else {
            return to_js(&report(self.number, &self.document, &self.compared));
        };
        self.compared.extend(compare(engine, step.before, (step.mv, None), self.effort));
        Ok(JsValue::NULL)
    }

    pub fn progress(&self) -> Result<JsValue, Failure> {
        let record = &self.document.record;
        to_js(&Progress { done: self.compared.len(), total: record.played() - record.dealt() })
    }
}
