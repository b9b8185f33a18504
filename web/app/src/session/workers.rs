//! Workers beside the page's own.

use gloo::utils::window;
use reversi_board::host::{Channel, Host};

/// Each takes about 40 MB.
const MOST_WORKERS: usize = 4;

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
}

/// Each starts when it is first asked, and ends with this.
pub struct Workers(pub Vec<Channel>);

impl Workers {
    /// One for collections.
    pub fn of_library() -> Self {
        Self(vec![Host::get().new_library_worker()])
    }

    pub fn new(count: usize) -> Self {
        Self((0..count).map(|_| Host::get().new_worker()).collect())
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.0.iter().for_each(|worker| worker.stop("it is no longer needed"));
    }
}
