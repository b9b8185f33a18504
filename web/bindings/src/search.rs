//! The engine, and searches that run in slices.

use std::time::Duration;

use reversi_engine::{
    Analysis, Host, Position, RuleSet, Score,
    internal::{
        Effort, Judgement, Task, Written, balanced_opening, board_of, book_value, check_solvable, compare, has_book,
        is_ringo, ringo,
    },
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{found::Found, names, options, to_js};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Engine(reversi_engine::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Engine, JsError> {
        Ok(Self(reversi_engine::Engine::new(weights)?))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[wasm_bindgen(js_name = balancedOpening)]
    pub fn balanced_opening(&mut self, seed: u32) -> Vec<String> {
        names(balanced_opening(&mut self.0, seed.into()))
    }

    /// `effort` is an index in `Effort::STEPS`.
    pub fn compare(
        &mut self,
        position: &str,
        played: &str,
        rival: Option<String>,
        effort: usize,
    ) -> Result<JsValue, JsError> {
        let moves = (played.parse()?, rival.map(|rival| rival.parse()).transpose()?);
        let effort = *Effort::STEPS.get(effort).ok_or_else(|| JsError::new("no such effort"))?;
        let found =
            compare(&mut self.0, &position_of(position)?, moves, effort).ok_or_else(|| JsError::new("illegal move"))?;
        let Judgement { value, loss, exact, .. } = Judgement::from(&found);
        to_js(&Compared { value, loss, exact, best: names(found.best.moves), played: names(found.played.moves) })
    }
}

#[derive(Serialize)]
struct Compared {
    value: i32,
    loss: i32,
    exact: bool,
    best: Vec<String>,
    played: Vec<String>,
}

struct Watch {
    started: f64,
    latest: Option<Analysis>,
}

impl Host for Watch {
    fn elapsed(&mut self) -> Duration {
        Duration::from_micros(((now() - self.started) * 1000.0) as u64)
    }

    fn report(&mut self, analysis: &Analysis) {
        self.latest = Some(analysis.clone());
    }
}

enum AnyTask {
    /// With the position of an analysis, whose moves get the book's value where it has one.
    Reversi(Box<Task>, Option<Position>),
    Ringo(Box<ringo::Task<'static>>),
}

#[wasm_bindgen]
pub struct Search {
    task: AnyTask,
    watch: Watch,
    /// The newest pass that has not been reported.
    so_far: Option<Found>,
    /// Whether anything but exact values is an error.
    is_solve: bool,
}

fn position_of(state: &str) -> Result<Position, JsError> {
    Ok(*Position::read_game(state, RuleSet::Standard)?.latest())
}

fn with_book(mut analysis: Analysis, position: Option<Position>) -> Found {
    if let Some(position) = position.filter(has_book) {
        for line in analysis.lines.iter_mut().filter(|line| !matches!(line.score, Score::Exact(_))) {
            line.score = book_value(board_of(&position), line.moves[0]).map_or(line.score, Score::Book);
        }
        analysis.lines.sort_by(|first, second| second.score.discs().total_cmp(&first.score.discs()));
    }
    analysis.into()
}

#[wasm_bindgen]
impl Search {
    /// `state` is a game text that ends in the position. `kind` is `search`, `solve` or `analyse`.
    #[wasm_bindgen(constructor)]
    pub fn new(engine: &mut Engine, state: &str, options: &JsValue, kind: &str) -> Result<Search, JsError> {
        let (watch, options) = (Watch { started: now(), latest: None }, options::read(options, kind == "solve")?);
        let task = if is_ringo(state) {
            let record = ringo::Position::read_game(state, RuleSet::Ringo)?;
            ringo::Task::new(ringo::Weights::built_in(), record.latest(), &options)
                .map(|task| AnyTask::Ringo(task.into()))
        } else {
            let position = position_of(state)?;
            if kind == "solve" {
                check_solvable(&position)?;
            }
            Task::new(&mut engine.0, &position, &options)
                .map(|task| AnyTask::Reversi(task.into(), (kind == "analyse").then_some(position)))
        };
        Ok(Self {
            task: task.ok_or_else(|| JsError::new("there is nothing to search: the game is over"))?,
            watch,
            so_far: None,
            is_solve: kind == "solve",
        })
    }

    /// Searches about so many more nodes. Gives the result, or null if there is more to do.
    pub fn advance(&mut self, engine: &mut Engine, nodes: f64) -> Result<JsValue, JsError> {
        let result = match &mut self.task {
            AnyTask::Reversi(task, book) => {
                let result = task.advance(&mut engine.0, &mut self.watch, nodes as u64);
                self.so_far = self.watch.latest.take().map(|analysis| with_book(analysis, *book));
                result.map(|analysis| with_book(analysis, *book))
            }
            AnyTask::Ringo(task) => {
                let result = task.advance(&mut self.watch, nodes as u64);
                result.map_err(|so_far| self.so_far = Some(so_far.into())).ok().map(Found::from)
            }
        };
        if self.is_solve && result.as_ref().is_some_and(|found| !found.is_exact()) {
            return Err(JsError::new("the position cannot be solved: no result was proven"));
        }
        to_js(&result)
    }

    /// The newest pass finished since the last call, or null.
    pub fn progress(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.so_far.take())
    }
}
