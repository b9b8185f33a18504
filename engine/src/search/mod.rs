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
//! | `team` | Several threads in one tree |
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
pub mod promise;
pub(crate) mod ringo;
mod root;
mod searcher;
mod stocked;
mod table;
mod task;
mod team;
pub(crate) mod tuning;
mod wipe_out;

use std::{fmt, num::NonZeroUsize, sync::OnceLock, time::Duration};

pub use analysis::{Analysis, Line, Outcome, Score};
pub use balanced::balanced_opening;
pub(crate) use comparison::LATE;
pub use comparison::{Comparison, Effort, compare};
pub use levels::Level;
pub(crate) use levels::TIME_CAP;
pub use options::{Host, SearchOptions};
pub use placing::check_solvable;
use principal::Reach;
pub use root::shares;
use searcher::{Memory, Node, Searcher};
use table::{Draft, ProofTable, Table};
pub use task::{Task, has_book};

use crate::{
    eval::{DISC, Features, WIPE_OUT, Weights, WeightsError, access::Access},
    rules::{Board, Position, kernel::with_best_kernel},
};

/// A Reversi player. It takes about 35 MB (8 more under the classic and boxed rules), and remembers earlier searches to speed up later ones.
///
/// It has no clock and no source of chance: the same calls always give the same answers, on every platform,
/// unless a time limit cuts one short or it has [several threads](Self::set_threads).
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
    proofs: ProofTable,
    /// The proofs of each further thread.
    helpers: Vec<ProofTable>,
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
            memory: Memory { weights, table: Table::new(), counted: OnceLock::new() },
            proofs: ProofTable::new(),
            helpers: Vec::new(),
            filled_by: Level::WEAKEST,
        })
    }

    /// Spreads each search over so many threads, in place of one. WebAssembly always has one.
    ///
    /// An exact score stays the same. Estimates, node counts and the choice among equal moves then vary from run to
    /// run, and a limit on nodes counts those of all threads.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.helpers.resize_with(threads.get() - 1, ProofTable::new);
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
        self.helpers.iter_mut().chain([&mut self.proofs]).for_each(ProofTable::clear);
        self.memory.counted.take();
        self.filled_by = Level::WEAKEST;
    }

    /// A level must not profit from what a stronger search, such as one for a hint, has left behind.
    fn prepare_for(&mut self, level: Level) {
        if level < self.filled_by {
            self.clear();
        }
        self.filled_by = level;
        self.memory.table.age();
        self.memory.counted.get_mut().into_iter().for_each(Table::age);
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

/// What the evaluation alone makes of a board, in discs for the side to move.
pub fn static_value(engine: &Engine, board: Board) -> f32 {
    engine.memory.weights.evaluate(&Features::of(board), board, Access::of(board)) as f32 / DISC as f32
}

/// The same by a search of this depth as ProbCut sees it: neither extended nor steadied.
pub fn tree_value(engine: &mut Engine, board: Board, depth: u32) -> f32 {
    let (mut clock, window) = (|| Duration::ZERO, (-WIPE_OUT - 1, WIPE_OUT + 1));
    let value = with_best_kernel!(|kernel| {
        let mut searcher = Searcher::new(kernel, &engine.memory, &mut engine.proofs, &mut clock, 0);
        searcher.principal(&Node::new(board), window, (Draft::midgame(depth), Reach::Plain), &mut Default::default())
    });
    value.expect("a search without limits is not interrupted") as f32 / DISC as f32
}

/// Whether a board's final margin exceeds an odd `threshold`, and how many nodes it takes to prove which.
pub fn proof_cost(engine: &mut Engine, board: Board, threshold: i32) -> (bool, u64) {
    let mut clock = || Duration::ZERO;
    with_best_kernel!(|kernel| {
        let mut searcher = Searcher::new(kernel, &engine.memory, &mut engine.proofs, &mut clock, 0);
        let bound = searcher.prove(&Node::new(board), threshold, probcut::Certainty::EXACT);
        (bound.expect("a search without limits is not interrupted") > threshold, searcher.nodes)
    })
}
