//! What the caller gives a search.

use std::time::Duration;

use super::{Analysis, Level};

/// Limits and choices for one search. It ends at the first limit it meets, or when the position is solved; with no
/// limit at all, an early position takes longer than anyone can wait.
///
/// ```
/// use std::time::Duration;
/// use reversi_engine::SearchOptions;
///
/// let mut options = SearchOptions::default();
/// options.time = Some(Duration::from_millis(100));
/// options.lines = 3;
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SearchOptions {
    /// Play as this level does, its mistakes included.
    pub level: Option<Level>,
    /// Search at most this deep. From depth 8, the best lines alone are followed further.
    pub depth: Option<u32>,
    /// Visit about this many positions at most.
    pub nodes: Option<u64>,
    /// Stop when the host's clock shows this.
    pub time: Option<Duration>,
    /// How many of the best moves to value. The default is 1.
    pub lines: usize,
    /// Whether a search for one line may answer from the opening book. The default is `true`.
    pub book: bool,
    /// Varies the choice among book moves, and a level's mistakes.
    pub seed: u64,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self { level: None, depth: None, nodes: None, time: None, lines: 1, book: true, seed: 0 }
    }
}

/// The search's only contact with the outside world. Any closure that returns the elapsed time is a host.
pub trait Host {
    /// The time since the search began.
    fn elapsed(&mut self) -> Duration;

    /// Whether to end the search now. It is asked thousands of times a second.
    fn should_stop(&mut self) -> bool {
        false
    }

    /// Receives the result of each pass.
    fn report(&mut self, analysis: &Analysis) {
        let _ = analysis;
    }
}

impl<F: FnMut() -> Duration> Host for F {
    fn elapsed(&mut self) -> Duration {
        self()
    }
}
