//! Asking the engine's worker.

use std::str::FromStr;

use js_sys::Object;
use reversi_engine::{
    Level, Position, Square,
    internal::{Judgement, Written},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::AbortController;
use yew::Callback;

use crate::host::{Channel, Fields, object};

/// How long the engine looks for hints. What it has found so far is shown meanwhile.
const HINT_MILLISECONDS: u32 = 1500;
/// How long the analysis board thinks about a position, before it spares the battery.
const ANALYSIS_MILLISECONDS: u32 = 20_000;

/// Something for the engine to work out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job<P = Position> {
    /// The move that a level plays.
    Move { position: P, level: Level, seed: u32 },
    /// The best move at full strength, or the value of every move.
    Hint { position: P, every_move: bool },
    /// Ever deeper values of every move, and the book's where it has them.
    Analyse { position: P },
    /// The exact value of every move.
    Solve { position: P },
    /// A move beside its rival, or else beside the best. `effort` is an index in `Effort::STEPS`.
    Compare { position: P, played: Square, rival: Option<Square>, effort: usize },
    /// The moves of a balanced random start.
    Opening { seed: u32 },
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Book,
    Estimate,
    Exact,
}

impl Kind {
    pub fn word(self) -> &'static str {
        ["book", "estimate", "exact"][self as usize]
    }
}

/// A move, and the final margin that it promises.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Valued<M = Square> {
    pub mv: M,
    pub discs: i32,
    pub kind: Kind,
}

/// The result of a search, or of its passes so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<M = Square> {
    /// The engine's choice first.
    pub moves: Vec<Valued<M>>,
    /// Each of those moves, with the play expected after it.
    pub lines: Vec<Vec<M>>,
    pub depth: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Compared {
    pub judgement: Judgement,
    pub best: Vec<Square>,
    pub played: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer<M = Square> {
    Progress(Found<M>),
    Moves(Found<M>),
    Compared(Compared),
    Opening(Vec<M>),
    Failed,
}

/// A job under way. Dropping it stops the job, and no answer arrives after that.
pub struct Running {
    controller: AbortController,
    _on_progress: Closure<dyn Fn(JsValue)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.controller.abort();
    }
}

impl<P: Written> Job<P> {
    pub fn start(self, channel: &Channel, on_answer: Callback<Answer<P::Move>>) -> Running {
        let controller = AbortController::new().expect("every browser with WebAssembly has AbortController");
        let signal = controller.signal();
        let report = on_answer.clone();
        let on_progress = Closure::<dyn Fn(JsValue)>::new(move |so_far| report.emit(Answer::Progress(found(&so_far))));
        let controls = object([("signal", signal.clone().into()), ("onProgress", on_progress.as_ref().clone())]);
        let asked = JsFuture::from(channel.ask(&self.to_js(), &controls));
        spawn_local(async move {
            let answer = asked.await.map_or(Answer::Failed, |result| self.read(&result));
            if !signal.aborted() {
                on_answer.emit(answer);
            }
        });
        Running { controller, _on_progress: on_progress }
    }

    /// The answer of a job that has no use for progress, and ends with its worker.
    pub async fn finish(self, channel: &Channel) -> Answer<P::Move> {
        channel.request(&self.to_js()).await.map_or(Answer::Failed, |result| self.read(&result))
    }

    fn to_js(self) -> Object {
        let about = |kind: &str, position: P| vec![("kind", kind.into()), ("position", position.state().into())];
        let patiently = |milliseconds: u32, lines: u32| {
            let options = object([("timeMs", milliseconds.into()), ("lines", lines.into()), ("book", false.into())]);
            vec![("options", options.into()), ("patient", true.into())]
        };
        let (first, rest): (Vec<(_, JsValue)>, _) = match self {
            Self::Move { position, level, seed } => {
                let options = object([("level", level.number().into()), ("seed", seed.into())]);
                (about("search", position), vec![("options", options.into())])
            }
            Self::Hint { position, every_move } => {
                (about("search", position), patiently(HINT_MILLISECONDS, if every_move { 64 } else { 1 }))
            }
            Self::Analyse { position } => (about("analyse", position), patiently(ANALYSIS_MILLISECONDS, 64)),
            Self::Solve { position } => {
                (about("solve", position), vec![("options", object([("lines", 64.into())]).into())])
            }
            Self::Compare { position, played, rival, effort } => {
                let [played, rival] =
                    [Some(played), rival].map(|square| square.map(|square| square.to_string()).into());
                (about("compare", position), vec![("move", played), ("rival", rival), ("effort", effort.into())])
            }
            Self::Opening { seed } => (vec![("kind", "opening".into())], vec![("seed", seed.into())]),
        };
        object(first.into_iter().chain(rest))
    }

    fn read(self, result: &JsValue) -> Answer<P::Move> {
        match self {
            Self::Opening { .. } => Answer::Opening(moves_in(result)),
            Self::Compare { .. } => {
                let [best, played] = ["best", "played"].map(|name| moves_in(&result.field(name)));
                let (value, loss) = (result.number("value") as i32, result.number("loss") as i32);
                let judgement =
                    best.first().map(|&best| Judgement { best, value, loss, exact: result.field("exact").is_truthy() });
                judgement.map_or(Answer::Failed, |judgement| Answer::Compared(Compared { judgement, best, played }))
            }
            _ => Answer::Moves(found(result)),
        }
    }
}

fn moves_in<M: FromStr>(names: &JsValue) -> Vec<M> {
    names.texts().iter().filter_map(|name| name.parse().ok()).collect()
}

fn found<M: FromStr + Copy>(result: &JsValue) -> Found<M> {
    let read = |line: JsValue| {
        let kind = [Kind::Book, Kind::Exact].into_iter().find(|kind| line.text("kind") == kind.word());
        let moves: Vec<M> = moves_in(&line.field("line"));
        let discs = line.number("score").round() as i32;
        Some((Valued { mv: *moves.first()?, discs, kind: kind.unwrap_or(Kind::Estimate) }, moves))
    };
    let (moves, lines) = result.field("lines").items().into_iter().filter_map(read).unzip();
    Found { moves, lines, depth: result.number("depth") as u32 }
}
