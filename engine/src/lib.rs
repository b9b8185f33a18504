//! Reversi (also known as Othello): rules, notation and a strong engine, in pure Rust.
//!
//! The crate does no I/O and has no clock or source of chance of its own, so it runs unchanged in WebAssembly.
//!
//! - [`Position`] is a board and the side to move; [`Game`] adds the moves, and reads transcripts and links.
//! - [`Engine`] searches a position, or solves it.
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
mod rules;
mod search;

pub use eval::WeightsError;
pub use notation::{BadMove, BadRingoMove, Game, MoveFault, ParseError, ParsePositionError};
pub use rules::{
    Bitboard, Color, IllegalMove, ParseSquareError, Position, RuleSet, Square, Squares, UnknownRules, perft,
};
pub use search::{Analysis, Engine, Host, Level, Line, Outcome, Score, SearchOptions};

/// For this project's own crates. Anything here may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        coach::{Contrast, Fact, StableGap, dangerous_squares, explain, idea, replies, reserve_squares, stable_discs},
        eval::{
            Features, HEAD_SCALE, HEADS, Head, LAYOUT, ROW_SCALE, Row, WIDTH, decode, encode, head_number,
            mobility_entry, row_numbers,
        },
        notation::{
            Archive, Document, Fault, Format, MAX_TEXT, Names, NotText, Omissions, Parsed, Written, encodings,
            find_link, is_ringo, is_wthor, link_rules, read_link, read_record, read_study, salvage, under,
            unpack_study, write_link, write_study, write_study_link,
        },
        openings::{book_value, opening_name},
        record::{
            Addition, Ending, Header, LONGEST_LABEL, MOST_MOVES, Mark, Marks, NodeId, Note, ROOT, Record, Step, Tag,
        },
        review::{Grade, Judgement, Review, Standing, Tally},
        rules::{Board, Rules, Symmetry},
        search::{
            Comparison, Effort, Task, balanced_opening, check_solvable, compare, has_book,
            probcut::error_terms,
            static_value,
            tuning::{MOST_SOLVED, probe_depth},
        },
    };

    /// Both sides, the one that opens first.
    pub const SIDES: [crate::Color; 2] = [crate::Color::Black, crate::Color::White];

    /// Ringo's rules and search.
    pub mod ringo {
        pub use crate::{
            notation::BadRingoMove,
            rules::ringo::{Cell, End, Illegal, Move, Position, QUIET_TURNS},
            search::ringo::{FEATURES, Found, Line, PIECE, Task, Weights, features},
        };
    }

    /// The discs of a position as its mover sees them.
    pub fn board_of(position: &crate::Position) -> Board {
        position.board
    }

    /// The position with these discs, in which `mover` is next in turn and passes if it must.
    pub fn position_of(disc: impl Fn(crate::Square) -> Option<crate::Color>, mover: crate::Color) -> crate::Position {
        crate::Position::from_discs(disc, mover)
    }

    /// The record behind a game.
    pub fn record_of(game: crate::Game) -> Record<crate::Position> {
        *game.record
    }
}
