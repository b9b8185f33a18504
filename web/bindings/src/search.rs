//! The engine, and searches that run in slices.

use std::time::Duration;

use reversi_engine::{
    Analysis, Host, Position, RuleSet, SearchOptions,
    internal::{
        notation::{Written, is_ringo},
        review::Judgement,
        ringo,
        search::{Effort, Task, balanced_opening, check_solvable, compare},
    },
};
use reversi_protocol::{Compared, Found, Goal, Job, Kind, Passes, pack, unpack};
use wasm_bindgen::prelude::*;

use crate::{found, names, now, options, share::Share};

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

    /// Begins a page's packed [`Job`], whose answers are packed too.
    pub fn begin(&mut self, job: &[u8]) -> Result<Search, JsError> {
        let done = |answer| Search::of(AnyTask::Done(answer), false, packed);
        match unpack(job).ok_or_else(|| JsError::new("no such job"))? {
            Job::Search { position, goal } => {
                let is_solve = matches!(goal, Goal::Solve);
                Ok(Search::of(self.task(&position, &options::of_goal(&goal), is_solve)?, is_solve, packed))
            }
            Job::Analyse { position, moves } => {
                let moves =
                    moves.iter().map(|name| name.parse::<reversi_engine::Square>()).collect::<Result<_, _>>()?;
                let share = Share::new(&mut self.0, position_of(&position)?, moves);
                Ok(Search::of(AnyTask::Share(share.ok_or_else(|| JsError::new("illegal move"))?.into()), false, packed))
            }
            Job::Compare { position, played, rival, effort } => {
                Ok(done(pack(&self.compare(&position, &played, rival, effort)?)))
            }
            Job::Opening { seed } => Ok(done(pack(&names(balanced_opening(&mut self.0, seed.into()))))),
        }
    }

    /// Begins a search of the package. `state` is a game text that ends in the position.
    pub fn search(&mut self, state: &str, options: &JsValue, is_solve: bool) -> Result<Search, JsError> {
        let task = self.task(state, &options::read(options, is_solve)?, is_solve)?;
        Ok(Search::of(task, is_solve, found::search_result))
    }
}

impl Engine {
    fn task(&mut self, state: &str, options: &SearchOptions, is_solve: bool) -> Result<AnyTask, JsError> {
        let task = if is_ringo(state) {
            let record = ringo::Position::read_game(state, RuleSet::Ringo)?;
            ringo::Task::new(ringo::Weights::built_in(), record.latest(), options)
                .map(|task| AnyTask::Ringo(task.into()))
        } else {
            let position = position_of(state)?;
            if is_solve {
                check_solvable(&position)?;
            }
            Task::new(&mut self.0, &position, options).map(|task| AnyTask::Reversi(task.into()))
        };
        task.ok_or_else(|| JsError::new("there is nothing to search: the game is over"))
    }

    fn compare(
        &mut self,
        state: &str,
        played: &str,
        rival: Option<String>,
        effort: usize,
    ) -> Result<Compared, JsError> {
        let moves = (played.parse()?, rival.map(|rival| rival.parse()).transpose()?);
        let effort = *Effort::STEPS.get(effort).ok_or_else(|| JsError::new("no such effort"))?;
        let found =
            compare(&mut self.0, &position_of(state)?, moves, effort).ok_or_else(|| JsError::new("illegal move"))?;
        let Judgement { value, loss, exact, .. } = Judgement::from(&found);
        Ok(Compared { value, loss, exact, best: names(found.best.moves), played: names(found.played.moves) })
    }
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
    Reversi(Box<Task>),
    Share(Box<Share>),
    Ringo(Box<ringo::Task<'static>>),
    /// A job that takes no slices, and its packed answer.
    Done(Vec<u8>),
}

type Encode = fn(&Found) -> Result<JsValue, JsError>;

fn packed(found: &Found) -> Result<JsValue, JsError> {
    Ok(pack(found).into())
}

fn told(news: Option<Passes>) -> JsValue {
    news.map_or(JsValue::NULL, |news| pack(&news).into())
}

#[wasm_bindgen]
pub struct Search {
    task: AnyTask,
    watch: Watch,
    /// The newest pass that has not been reported.
    so_far: Option<Found>,
    /// Whether anything but exact values is an error.
    is_solve: bool,
    encode: Encode,
}

fn position_of(state: &str) -> Result<Position, JsError> {
    Ok(*Position::read_game(state, RuleSet::Standard)?.latest())
}

impl Search {
    fn of(task: AnyTask, is_solve: bool, encode: Encode) -> Self {
        Self { task, watch: Watch { started: now(), latest: None }, so_far: None, is_solve, encode }
    }
}

#[wasm_bindgen]
impl Search {
    /// Searches about so many more nodes. Gives the result, or null if there is more to do.
    pub fn advance(&mut self, engine: &mut Engine, nodes: f64) -> Result<JsValue, JsError> {
        let result = match &mut self.task {
            AnyTask::Reversi(task) => {
                let result = task.advance(&mut engine.0, &mut self.watch, nodes as u64);
                self.so_far = self.watch.latest.take().map(found::of_reversi);
                result.map(found::of_reversi)
            }
            AnyTask::Share(share) => return Ok(told(share.advance(&mut engine.0, nodes as u64))),
            AnyTask::Ringo(task) => {
                let result = task.advance(&mut self.watch, nodes as u64);
                result.map_err(|so_far| self.so_far = Some(found::of_ringo(so_far))).ok().map(found::of_ringo)
            }
            AnyTask::Done(answer) => return Ok(std::mem::take(answer).into()),
        };
        if self.is_solve && result.as_ref().is_some_and(|found| found.lines[0].kind != Kind::Exact) {
            return Err(JsError::new("the position cannot be solved: no result was proven"));
        }
        result.as_ref().map_or(Ok(JsValue::NULL), self.encode)
    }

    /// The newest pass finished since the last call, or null.
    pub fn progress(&mut self) -> Result<JsValue, JsError> {
        if let AnyTask::Share(share) = &mut self.task {
            return Ok(told(share.progress()));
        }
        self.so_far.take().as_ref().map_or(Ok(JsValue::NULL), self.encode)
    }
}
