//! Reversi (also known as Othello): rules, notation and a strong engine, in pure Rust.
//!
//! The crate does no I/O and has no clock or source of chance of its own, so it runs unchanged in WebAssembly.
//!
//! - [`Position`] is a board and the side to move; [`Game`] adds the moves, and reads transcripts and links.
//! - [`Engine`] searches a position, or solves it.
//! - [`ringo`] has the same for the siege game on the round board.
//!
//! ```
//! use reversi_engine::{Engine, Game, Score};
//!
//! let game: Game = "------------------OXX-----OXX-----OXX-----OOOO------------------ O".parse()?;
//! let mut engine = Engine::new(&std::fs::read("data/weights.bin")?)?;
//!
//! let analysis = engine.solve(&game.position()).expect("the game is not over");
//! assert_eq!(analysis.best_move().to_string(), "e2");
//! assert_eq!(analysis.score(), Score::Exact(64));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod coach;
mod eval;
mod notation;
mod openings;
mod record;
mod review;
pub mod ringo;
mod rules;
mod search;

pub use eval::WeightsError;
pub use notation::{BadMove, BadRingoMove, Game, MoveFault, ParseError, ParsePositionError};
pub use rules::{
    Bitboard, Color, IllegalMove, ParseSquareError, Position, RuleSet, Square, Squares, UnknownRules, perft,
};
pub use search::{Analysis, Engine, Host, Level, Line, Outcome, Score, SearchOptions};

#[doc(hidden)]
pub mod internal;
