//! Ringo's evaluation and search.

mod analysis;
mod comparison;
mod eval;
mod levels;
mod task;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Line};
pub use comparison::{Comparison, compare};
pub use eval::{ALL_ROWS, HEAVIEST, NARROW, PIECE, ROWS, UNIT, WIDE, Weights, inputs};
pub use levels::even_starts;
pub use task::Task;

use crate::{Host, SearchOptions, rules::ringo::Position};

/// Searches for the best move. `None` means that the game is over.
///
/// It needs no weights file, remembers nothing, and has no book. Give it a level or a limit: without one it goes on
/// until it has proven a result. The host is asked for the time and whether to stop, and gets no reports.
pub fn search(position: &Position, options: &SearchOptions, host: &mut dyn Host) -> Option<Analysis> {
    Task::new(Weights::built_in(), position, options)?.advance(host, u64::MAX)
}
