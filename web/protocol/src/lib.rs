//! The messages between a page and the engine's worker. Both ends are compiled from these types, and the JavaScript in
//! between carries only their bytes. A position is a game text that ends in it, and a move is its name.

pub mod files;
pub mod library;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub fn pack(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).ok().unwrap_or_default()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Is answered with [`Found`], as is each pass on the way.
    Search { position: String, goal: Goal },
    /// Ever deeper values of some moves, and the book's where it has them. Tells of [`Passes`] until it is stopped, or
    /// is answered with the last of them.
    Analyse { position: String, moves: Vec<String> },
    /// A move beside its rival, or else beside the best. Is answered with [`Compared`].
    Compare { position: String, played: String, rival: Option<String>, effort: usize },
    /// Is answered with the moves of a balanced random start.
    Opening { seed: u32 },
}

/// What a search is for.
#[derive(Serialize, Deserialize)]
pub enum Goal {
    /// The move that a level plays, in no more than so many milliseconds.
    Move { time: u32, level: u8, seed: u32 },
    /// The best move at full strength, or the value of every move.
    Hint { every_move: bool },
    /// The exact value of every move.
    Solve,
}

/// The result of a search, or of its passes so far. The package gives it to JavaScript under these names.
#[derive(Clone, Serialize, Deserialize)]
pub struct Found {
    pub depth: u32,
    pub nodes: f64,
    /// The engine's choice first.
    pub lines: Vec<Line>,
}

/// What an analysis has found since it last told.
#[derive(Serialize, Deserialize)]
pub struct Passes {
    /// How many passes came before these.
    pub first: usize,
    pub passes: Vec<Found>,
    /// Of the whole job.
    pub nodes: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Line {
    pub r#move: String,
    pub score: f64,
    pub kind: Kind,
    pub outcome: Option<Outcome>,
    pub line: Vec<String>,
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

/// The best move's value and the played one's loss, in tenths of a disc, and the line of each.
#[derive(Serialize, Deserialize)]
pub struct Compared {
    pub value: i32,
    pub loss: i32,
    pub exact: bool,
    /// As in a `Judgement`.
    pub idea: Option<u8>,
    pub best: Vec<String>,
    pub played: Vec<String>,
}
