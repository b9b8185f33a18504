//! The engine, and searches that run in slices.

use std::{fmt::Display, str::FromStr, time::Duration};

use reversi_engine::{
    Analysis, Host, RuleSet, SearchOptions,
    internal::{
        coach,
        notation::{Written, is_ringo},
        review::{Grade, Judgement},
        search::{Effort, Task, balanced_opening, check_solvable, compare},
        siege,
    },
};
use reversi_protocol::{Compared, Found, Goal, Job, Kind, Passes, pack, unpack};
use wasm_bindgen::prelude::*;

use crate::{Failure, explain::explain, found, game::Game, names, now, options, review::Reviewing, share::Share};

#[wasm_bindgen]
pub struct Engine(reversi_engine::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Engine, Failure> {
        Ok(Self(reversi_engine::Engine::new(weights).map_err(|error| Failure::new("load-failed", error))?))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Begins a page's packed [`Job`], whose answers are packed too.
    pub fn begin(&mut self, job: &[u8]) -> Result<Search, Failure> {
        let done = |answer: Vec<u8>| Search::of(AnyTask::Done(answer.into()), false, packed);
        match unpack(job).ok_or_else(|| Failure::ours("no such job"))? {
            Job::Search { position, goal } => {
                let is_solve = matches!(goal, Goal::Solve);
                Ok(Search::of(self.search(&position, &options::of_goal(&goal), is_solve)?, is_solve, packed))
            }
            Job::Analyse { position, moves } => {
                Ok(Search::of(AnyTask::Share(Share::new(&mut self.0, &position, &moves)?.into()), false, packed))
            }
            Job::Compare { position, played, rival, effort } => {
                Ok(done(pack(&self.compare(&position, &played, rival, effort)?)))
            }
            Job::Opening { seed } => Ok(done(pack(&names(balanced_opening(&mut self.0, seed.into()))))),
        }
    }

    /// Begins a job of the package, about a [saved](Game::save) game.
    pub fn task(&mut self, kind: &str, game: &str, name: &str, options: &JsValue) -> Result<Search, Failure> {
        let (game, is_solve) = (Game::restore(game)?, kind == "solve");
        let task = match kind {
            "review" => AnyTask::Review(Reviewing::new(game, options::effort(options)?)?.into()),
            "explain" => AnyTask::Done(explain(&mut self.0, game, name, options::effort(options)?)?),
            _ => self.search(&game.state(), &options::read(options, is_solve)?, is_solve)?,
        };
        Ok(Search::of(task, is_solve, found::search_result))
    }
}

impl Engine {
    fn search(&mut self, state: &str, options: &SearchOptions, is_solve: bool) -> Result<AnyTask, Failure> {
        let task = if is_ringo(state) {
            siege::Task::new(siege::Weights::built_in(), &position_of(state)?, options)
                .map(|task| AnyTask::Ringo(task.into()))
        } else {
            let position = position_of(state)?;
            if is_solve {
                check_solvable(&position).map_err(|why| Failure::new("unsolvable", why))?;
            }
            Task::new(&mut self.0, &position, options).map(|task| AnyTask::Reversi(task.into()))
        };
        task.ok_or_else(Failure::game_over)
    }

    fn compare(
        &mut self,
        state: &str,
        played: &str,
        rival: Option<String>,
        effort: usize,
    ) -> Result<Compared, Failure> {
        let effort = *Effort::STEPS.get(effort).ok_or_else(|| Failure::ours("no such effort"))?;
        let illegal = || Failure::ours("illegal move");
        if is_ringo(state) {
            let found = siege::compare(&position_of(state)?, rivals(played, rival)?, effort).ok_or_else(illegal)?;
            let Judgement { best, value, loss, exact, idea } = Judgement::of_ringo(&found);
            let best = if best == found.best.moves[0] { &found.best } else { &found.played };
            let [best, played] = [best, &found.played].map(|line| names(&line.moves));
            return Ok(Compared { value, loss, exact, idea, best, played });
        }
        let position = position_of(state)?;
        let found = compare(&mut self.0, &position, rivals(played, rival)?, effort).ok_or_else(illegal)?;
        let (judged, best, played) = (Judgement::from(&found), found.best.moves, found.played.moves);
        let is_blamed = judged.grade(&position) > Grade::Good;
        let fact = is_blamed.then(|| coach::explain(&position, &played, &best).first().copied()).flatten();
        let idea =
            fact.and_then(|fact| coach::IDEAS.iter().position(|&idea| idea == fact.idea())).map(|place| place as u8);
        let Judgement { value, loss, exact, .. } = judged;
        Ok(Compared { value, loss, exact, idea, best: names(best), played: names(played) })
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
    Ringo(Box<siege::Task<'static>>),
    Review(Box<Reviewing>),
    /// A job that takes no slices, and its answer.
    Done(JsValue),
}

type Encode = fn(&Found) -> Result<JsValue, Failure>;

fn packed(found: &Found) -> Result<JsValue, Failure> {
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

pub fn position_of<P: Written>(state: &str) -> Result<P, Failure> {
    Ok(*P::read_game(state, RuleSet::Standard)?.latest())
}

fn rivals<M: FromStr<Err: Display>>(played: &str, rival: Option<String>) -> Result<(M, Option<M>), Failure> {
    let read = |name: &str| name.parse().map_err(Failure::ours);
    Ok((read(played)?, rival.as_deref().map(read).transpose()?))
}

impl Search {
    fn of(task: AnyTask, is_solve: bool, encode: Encode) -> Self {
        Self { task, watch: Watch { started: now(), latest: None }, so_far: None, is_solve, encode }
    }
}

#[wasm_bindgen]
impl Search {
    /// Searches about so many more nodes. Gives the result, or null if there is more to do.
    pub fn advance(&mut self, engine: &mut Engine, nodes: f64) -> Result<JsValue, Failure> {
        let result = match &mut self.task {
            AnyTask::Reversi(task) => {
                let result = task.advance(&mut engine.0, &mut self.watch, nodes as u64);
                self.so_far = self.watch.latest.take().map(found::of_reversi);
                result.map(found::of_reversi)
            }
            AnyTask::Share(share) => return Ok(told(share.advance(&mut engine.0, nodes as u64))),
            AnyTask::Ringo(task) => {
                let result = task.advance(&mut self.watch, nodes as u64);
                self.so_far = task.take_passes().pop().map(found::of_ringo);
                result.map(found::of_ringo)
            }
            AnyTask::Review(review) => return review.advance(&mut engine.0),
            AnyTask::Done(answer) => return Ok(answer.clone()),
        };
        if self.is_solve && result.as_ref().is_some_and(|found| found.lines[0].kind != Kind::Exact) {
            return Err(Failure::new("unsolvable", "the position cannot be solved: no result was proven"));
        }
        result.as_ref().map_or(Ok(JsValue::NULL), self.encode)
    }

    /// The newest pass finished since the last call, or null.
    pub fn progress(&mut self) -> Result<JsValue, Failure> {
        match &mut self.task {
            AnyTask::Share(share) => Ok(told(share.progress())),
            AnyTask::Review(review) => review.progress(),
            _ => self.so_far.take().as_ref().map_or(Ok(JsValue::NULL), self.encode),
        }
    }
}
