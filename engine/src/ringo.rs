//! Ringo: a siege game for two on a round board. The attacker is [`Color::Black`](crate::Color), who moves first.
//!
//! [`Position`] and [`Game`] are used as Reversi's are, and [`search`] takes the same options as its engine.
//!
//! ```
//! use std::time::Instant;
//! use reversi_engine::{Color, Level, Outcome, SearchOptions, ringo};
//!
//! let mut game: ringo::Game = "b2,c5,k0/b1,e3 D e3-e2".parse()?;
//! let mut options = SearchOptions::default();
//! options.level = Level::new(8);
//!
//! let started = Instant::now();
//! let analysis = ringo::search(&game.position(), &options, &mut || started.elapsed()).expect("the game is not over");
//! assert_eq!(analysis.best_move().to_string(), "b2xk0");
//! assert_eq!(analysis.lines[0].outcome, Some(Outcome::Win));
//!
//! game.play(analysis.best_move())?;
//! assert_eq!((game.position().end(), game.winner()), (Some(ringo::End::Castle), Some(Color::Black)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::{
    notation::RingoGame as Game,
    rules::ringo::{Cell, End, Illegal, Move, NotAMove, Position},
    search::ringo::{Analysis, Line, even_starts, search},
};
