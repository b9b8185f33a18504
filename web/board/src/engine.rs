//! Asking the engine's worker.

use std::str::FromStr;

use js_sys::{Object, Uint8Array};
use reversi_engine::{
    Level, Position, Square,
    internal::{review::Judgement, rules::Rules},
};
pub use reversi_protocol::Kind;
use reversi_protocol::{self as protocol, Goal, pack, unpack};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::AbortController;
use yew::Callback;

use crate::{
    host::{Channel, object},
    playable::Playable,
};

/// Something for the engine to work out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job<P: Rules = Position> {
    /// The move that a level plays, in no more than so many milliseconds.
    Move { position: P, level: Level, seed: u32, time: u32 },
    /// The best move at full strength, or the value of every move.
    Hint { position: P, every_move: bool },
    /// The exact value of every move.
    Solve { position: P },
    /// A move beside its rival, or else beside the best. `effort` is an index in `Effort::STEPS`.
    Compare { position: P, played: P::Move, rival: Option<P::Move>, effort: usize },
    /// The moves of a balanced random start.
    Opening { seed: u32 },
}

/// A move, and the final margin that it promises. In Ringo that is a lead, in tenths of a piece.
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
pub struct Compared<M = Square> {
    pub judgement: Judgement<M>,
    pub best: Vec<M>,
    pub played: Vec<M>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer<M = Square> {
    Progress(Found<M>),
    Moves(Found<M>),
    Compared(Compared<M>),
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

impl Running {
    /// Sends a job made by [`message`].
    pub fn start(
        channel: &Channel,
        message: &Object,
        on_progress: impl Fn(Vec<u8>) + 'static,
        on_end: impl FnOnce(Result<JsValue, JsValue>) + 'static,
    ) -> Self {
        let controller = AbortController::new().expect("every browser with WebAssembly has AbortController");
        let signal = controller.signal();
        let on_progress = Closure::<dyn Fn(JsValue)>::new(move |so_far| on_progress(bytes_of(so_far)));
        let controls = object([("signal", signal.clone().into()), ("onProgress", on_progress.as_ref().clone())]);
        let asked = JsFuture::from(channel.ask(message, &controls));
        spawn_local(async move {
            let result = asked.await;
            if !signal.aborted() {
                on_end(result);
            }
        });
        Self { controller, _on_progress: on_progress }
    }
}

/// A job as a worker takes it. A patient one lets others go first.
pub fn message(job: &protocol::Job, is_patient: bool) -> Object {
    object([("kind", "packed".into()), ("bytes", pack(job).into()), ("patient", is_patient.into())])
}

impl<P: Playable> Job<P> {
    pub fn start(self, channel: &Channel, on_answer: Callback<Answer<P::Move>>) -> Running {
        let report = on_answer.clone();
        let on_progress = move |bytes: Vec<u8>| {
            unpack(&bytes).into_iter().for_each(|found| report.emit(Answer::Progress(Found::of::<P>(found))))
        };
        Running::start(channel, &self.to_js(), on_progress, move |result| on_answer.emit(self.answer(result)))
    }

    /// The answer of a job that has no use for progress, and ends with its worker.
    pub async fn finish(self, channel: &Channel) -> Answer<P::Move> {
        self.answer(channel.request(&self.to_js()).await)
    }

    fn to_js(self) -> Object {
        let search = |position: P, goal| protocol::Job::Search { position: position.state(), goal };
        let job = match self {
            Self::Move { position, level, seed, time } => {
                search(position, Goal::Move { level: level.number(), seed, time })
            }
            Self::Hint { position, every_move } => search(position, Goal::Hint { every_move }),
            Self::Solve { position } => search(position, Goal::Solve),
            Self::Compare { position, played, rival, effort } => {
                let (played, rival) = (played.to_string(), rival.map(|mv| mv.to_string()));
                protocol::Job::Compare { position: position.state(), played, rival, effort }
            }
            Self::Opening { seed } => protocol::Job::Opening { seed },
        };
        message(&job, matches!(self, Self::Hint { .. }))
    }

    fn answer(self, result: Result<JsValue, JsValue>) -> Answer<P::Move> {
        let read = |bytes: Vec<u8>| match self {
            Self::Opening { .. } => Some(Answer::Opening(moves_in(unpack(&bytes)?))),
            Self::Compare { .. } => {
                let protocol::Compared { value, loss, exact, idea, best, played } = unpack(&bytes)?;
                let (best, played) = (moves_in(best), moves_in(played));
                let judgement = Judgement { best: *best.first()?, value, loss, exact, idea };
                Some(Answer::Compared(Compared { judgement, best, played }))
            }
            _ => Some(Answer::Moves(Found::of::<P>(unpack(&bytes)?))),
        };
        result.ok().map(bytes_of).and_then(read).unwrap_or(Answer::Failed)
    }
}

/// A packed answer. A job that has none gives no bytes.
pub fn bytes_of(answer: JsValue) -> Vec<u8> {
    answer.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

fn moves_in<M: FromStr>(names: Vec<String>) -> Vec<M> {
    names.iter().filter_map(|name| name.parse().ok()).collect()
}

impl<M: FromStr + Copy> Found<M> {
    pub fn of<P: Playable<Move = M>>(protocol::Found { lines, depth, .. }: protocol::Found) -> Self {
        let read = |protocol::Line { score, kind, line, .. }| {
            let moves: Vec<M> = moves_in(line);
            Some((Valued { mv: *moves.first()?, discs: (score * P::FINENESS).round() as i32, kind }, moves))
        };
        let (moves, lines) = lines.into_iter().filter_map(read).unzip();
        Self { moves, lines, depth }
    }
}
