//! The games that wait to be reviewed in the background.

use reversi_board::game::GameId;
use serde::{Deserialize, Serialize};

/// It is kept in the working set, which is small.
pub const MOST_QUEUED: usize = 5000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    #[default]
    Running,
    Paused,
    /// The engine could not be had.
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReviewQueue {
    left: Vec<u64>,
    pub done: usize,
    pub pace: Pace,
}

impl ReviewQueue {
    /// The first go first.
    pub fn add(&mut self, games: &[GameId]) {
        let known: std::collections::BTreeSet<_> = self.left.iter().copied().collect();
        self.left.extend(
            games
                .iter()
                .map(|id| id.0)
                .filter(|id| !known.contains(id))
                .take(MOST_QUEUED - known.len().min(MOST_QUEUED)),
        );
        self.pace = Pace::Running;
    }

    pub fn left(&self) -> impl ExactSizeIterator<Item = GameId> {
        self.left.iter().copied().map(GameId)
    }

    pub fn is_running(&self) -> bool {
        self.pace == Pace::Running && !self.left.is_empty()
    }

    /// Another tab may have finished it too.
    pub fn finish(&mut self, game: GameId) {
        self.done += self.left.extract_if(.., |id| *id == game.0).count();
        if self.left.is_empty() {
            *self = Self::default();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_5000_games_each_once_and_is_as_new_when_they_are_done() {
        let (mut queue, ids) = (ReviewQueue::default(), (0..5001).map(GameId).collect::<Vec<_>>());
        queue.add(&ids[..2]);
        [0, 0].map(GameId).into_iter().for_each(|id| queue.finish(id));
        assert_eq!((queue.done, queue.is_running()), (1, true));
        queue.finish(GameId(1));
        assert_eq!(queue, ReviewQueue::default());
        queue.add(&ids[..9]);
        queue.add(&ids);
        assert!(queue.left().eq(ids[..5000].iter().copied()));
    }
}
