//! The search. One request passes through these layers, from the top:
//!
//! | Module | Job |
//! | --- | --- |
//! | `task` | Book, level and limits |
//! | `comparison` | Or, for a review: a move beside the best one |
//! | `deepening`, `root` | Ever more thorough passes over the root's moves |
//! | `principal` | The nodes whose exact value matters |
//! | `midgame` | Null-window search down to the evaluation |
//! | `endgame`, `last_squares`, `last_four` | Null-window search down to the end of the game |
//! | `counted`, `stocked` | In place of the last three, wherever the classic or boxed rules could make a difference |
//! | `placing` | The first four discs of a classic game |

mod analysis;
mod balanced;
mod comparison;
mod counted;
mod deepening;
mod endgame;
mod last_four;
mod last_squares;
mod levels;
mod midgame;
mod options;
mod ordering;
mod placing;
mod principal;
pub(crate) mod probcut;
pub(crate) mod ringo;
mod root;
mod searcher;
mod stocked;
mod table;
mod task;
pub(crate) mod tuning;
mod wipe_out;

use std::{fmt, time::Duration};

pub use analysis::{Analysis, Line, Outcome, Score};
pub use balanced::balanced_opening;
pub(crate) use comparison::LATE;
pub use comparison::{Comparison, Effort, compare};
pub use levels::Level;
pub(crate) use levels::TIME_CAP;
pub use options::{Host, SearchOptions};
pub use placing::check_solvable;
use searcher::Memory;
use table::{ProofTable, Table};
pub use task::{Task, has_book};

use crate::{
    eval::{DISC, Features, Weights, WeightsError},
    rules::{Board, Position},
};

/// A Reversi player. It takes about 35 MB (8 more under the classic and boxed rules), and remembers earlier searches to speed up later ones.
///
/// It has no clock and no source of chance: the same calls always give the same answers, on every platform,
/// unless a time limit cuts one short.
///
/// ```
/// use std::time::Instant;
/// use reversi_engine::{Engine, Level, Position, SearchOptions};
///
/// let mut engine = Engine::new(&std::fs::read("data/weights.bin")?)?;
/// let mut options = SearchOptions::default();
/// options.level = Level::new(5);
///
/// let started = Instant::now();
/// let analysis = engine.search(&Position::start(), &options, &mut || started.elapsed()).expect("the game is not over");
/// assert!(Position::start().legal_moves().contains(analysis.best_move()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    memory: Memory,
    /// The strongest player whose searches are in the tables.
    filled_by: Level,
}

impl Engine {
    /// An engine with these weights: the contents of this crate's `data/weights.bin`.
    ///
    /// # Errors
    ///
    /// The bytes are not weights for this version of the engine.
    pub fn new(weights: &[u8]) -> Result<Self, WeightsError> {
        let weights = Weights::load(weights)?;
        Ok(Self {
            memory: Memory { weights, table: Table::new(), proofs: ProofTable::new(), counted: None },
            filled_by: Level::WEAKEST,
        })
    }

    /// Searches for the best move. `None` means that the game is over.
    pub fn search(&mut self, position: &Position, options: &SearchOptions, host: &mut dyn Host) -> Option<Analysis> {
        Task::new(self, position, options)?.advance(self, host, u64::MAX)
    }

    /// Finds the best move and its exact margin. `None` means that the game is over.
    ///
    /// The score is always [`Score::Exact`], under any rules. This takes moments with 20 squares empty and about 2.5
    /// times as long with each further one. To be able to stop it, call [`search`](Self::search) with the book off and
    /// no limit.
    pub fn solve(&mut self, position: &Position) -> Option<Analysis> {
        self.search(position, &SearchOptions { book: false, ..SearchOptions::default() }, &mut || Duration::ZERO)
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.memory.table.clear();
        self.memory.proofs.clear();
        self.memory.counted = None;
        self.filled_by = Level::WEAKEST;
    }

    /// A level must not profit from what a stronger search, such as one for a hint, has left behind.
    fn prepare_for(&mut self, level: Level) {
        if level < self.filled_by {
            self.clear();
        }
        self.filled_by = level;
        self.memory.table.age();
        self.memory.counted.iter_mut().for_each(Table::age);
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

/// What the evaluation alone makes of a board, in discs for the side to move.
pub fn static_value(engine: &Engine, board: Board) -> f32 {
    engine.memory.weights.evaluate(&Features::of(board), board.moves(), board.empties()) as f32 / DISC as f32
}
