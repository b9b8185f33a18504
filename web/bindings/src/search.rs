//! The engine, and searches that run in slices.

use std::time::Duration;

use reversi_engine::{
    Analysis, Host, Line, Outcome, Position, Score,
    internal::{Effort, Judgement, Task, balanced_opening, board_of, book_value, compare},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{names, options, to_js};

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
            compare(&mut self.0, &position.parse()?, moves, effort).ok_or_else(|| JsError::new("illegal move"))?;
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

#[wasm_bindgen]
pub struct Search {
    task: Task,
    watch: Watch,
    /// The position of an analysis, whose moves get the book's value where it has one.
    with_book: Option<Position>,
}

#[wasm_bindgen]
impl Search {
    /// `kind` is `search`, `solve` or `analyse`.
    #[wasm_bindgen(constructor)]
    pub fn new(engine: &mut Engine, position: &str, options: &JsValue, kind: &str) -> Result<Search, JsError> {
        let watch = Watch { started: now(), latest: None };
        let position: Position = position.parse()?;
        let task = Task::new(&mut engine.0, &position, &options::read(options, kind == "solve")?);
        let task = task.ok_or_else(|| JsError::new("there is nothing to search: the game is over"))?;
        Ok(Self { task, watch, with_book: (kind == "analyse").then_some(position) })
    }

    fn found(&self, mut analysis: Option<Analysis>) -> Result<JsValue, JsError> {
        if let (Some(Analysis { lines, .. }), Some(position)) = (&mut analysis, &self.with_book) {
            for line in lines.iter_mut() {
                line.score = book_value(board_of(position), line.moves[0]).map_or(line.score, Score::Book);
            }
            lines.sort_by(|first, second| second.score.discs().total_cmp(&first.score.discs()));
        }
        to_js(&analysis.as_ref().map(Found::from))
    }

    /// Searches about so many more nodes. Gives the result, or null if there is more to do.
    pub fn advance(&mut self, engine: &mut Engine, nodes: f64) -> Result<JsValue, JsError> {
        let result = self.task.advance(&mut engine.0, &mut self.watch, nodes as u64);
        self.found(result)
    }

    /// The newest pass finished since the last call, or null.
    pub fn progress(&mut self) -> Result<JsValue, JsError> {
        let latest = self.watch.latest.take();
        self.found(latest)
    }
}

#[derive(Serialize)]
struct Found {
    depth: u32,
    nodes: f64,
    lines: Vec<FoundLine>,
}

#[derive(Serialize)]
struct FoundLine {
    r#move: String,
    score: f64,
    kind: &'static str,
    outcome: Option<&'static str>,
    line: Vec<String>,
}

impl From<&Analysis> for Found {
    fn from(analysis: &Analysis) -> Self {
        Self {
            depth: analysis.depth,
            nodes: analysis.nodes as f64,
            lines: analysis.lines.iter().map(Into::into).collect(),
        }
    }
}

impl From<&Line> for FoundLine {
    fn from(line: &Line) -> Self {
        Self {
            r#move: line.moves[0].to_string(),
            // Adding zero turns -0 into 0.
            score: (f64::from(line.score.discs()) * 100.0).round() / 100.0 + 0.0,
            kind: match line.score {
                Score::Book(_) => "book",
                Score::Exact(_) => "exact",
                _ => "estimate",
            },
            outcome: line.outcome.map(|outcome| match outcome {
                Outcome::Win => "win",
                Outcome::Draw => "draw",
                Outcome::Loss => "loss",
            }),
            line: names(line.moves.iter().copied()),
        }
    }
}
