//! Asking the engine's worker.

use js_sys::Object;
use reversi_engine::{Level, Position, Square};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::AbortController;
use yew::Callback;

use crate::host::{Host, object};

/// How long the engine looks for hints. What it has found so far is shown meanwhile.
const HINT_MILLISECONDS: u32 = 1500;

#[wasm_bindgen]
extern "C" {
    type Found;
    #[wasm_bindgen(method, getter)]
    fn lines(this: &Found) -> Vec<FoundLine>;

    type FoundLine;
    #[wasm_bindgen(method, getter, js_name = "move")]
    fn square(this: &FoundLine) -> String;
    #[wasm_bindgen(method, getter)]
    fn score(this: &FoundLine) -> f64;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &FoundLine) -> String;
}

/// Something for the engine to work out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    /// The move that a level plays.
    Move { position: Position, level: Level, seed: u32 },
    /// The best move at full strength, or the value of every move.
    Hint { position: Position, every_move: bool },
    /// The moves of a balanced random start.
    Opening { seed: u32 },
}

/// A move, and the final margin that it promises.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Valued {
    pub square: Square,
    pub discs: i32,
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The best moves so far, best first.
    Progress(Vec<Valued>),
    /// The best moves, the engine's choice first.
    Moves(Vec<Valued>),
    Opening(Vec<Square>),
    Failed,
}

/// A job under way. Dropping it stops the job, and no answer arrives after that.
pub struct Running {
    controller: AbortController,
    _on_progress: Closure<dyn Fn(Found)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.controller.abort();
    }
}

impl Job {
    pub fn start(self, host: &Host, on_answer: Callback<Answer>) -> Running {
        let controller = AbortController::new().expect("every browser with WebAssembly has AbortController");
        let signal = controller.signal();
        let report = on_answer.clone();
        let on_progress = Closure::<dyn Fn(Found)>::new(move |found| report.emit(Answer::Progress(valued(&found))));
        let asked = JsFuture::from(host.ask(&self.to_js(), &signal, on_progress.as_ref().unchecked_ref()));
        spawn_local(async move {
            let answer = asked.await.map_or(Answer::Failed, |result| self.read(result));
            if !signal.aborted() {
                on_answer.emit(answer);
            }
        });
        Running { controller, _on_progress: on_progress }
    }

    fn to_js(self) -> Object {
        let search = |position: Position, options: Object| {
            [("kind", "search".into()), ("position", position.to_string().into()), ("options", options.into())]
        };
        match self {
            Self::Move { position, level, seed } => {
                object(search(position, object([("level", level.number().into()), ("seed", seed.into())])))
            }
            Self::Hint { position, every_move } => {
                let lines = if every_move { 64 } else { 1 };
                let options =
                    object([("timeMs", HINT_MILLISECONDS.into()), ("lines", lines.into()), ("book", false.into())]);
                object(search(position, options).into_iter().chain([("patient", true.into())]))
            }
            Self::Opening { seed } => object([("kind", "opening".into()), ("seed", seed.into())]),
        }
    }

    fn read(self, result: JsValue) -> Answer {
        match self {
            Self::Opening { .. } => {
                let names = result.unchecked_into::<js_sys::Array>();
                Answer::Opening(names.iter().filter_map(|name| name.as_string()?.parse().ok()).collect())
            }
            _ => Answer::Moves(valued(result.unchecked_ref())),
        }
    }
}

fn valued(found: &Found) -> Vec<Valued> {
    let read = |line: &FoundLine| {
        Some(Valued {
            square: line.square().parse().ok()?,
            discs: line.score().round() as i32,
            exact: line.kind() == "exact",
        })
    };
    found.lines().iter().filter_map(read).collect()
}
