//! The reviews of many games: which there are, and which are to be made.

use std::collections::BTreeMap;

use reversi_board::game::GameId;
use reversi_engine::{Position, internal::review::Review};

use super::{REVIEW_PREFIX, REVIEW_QUEUE_KEY, Store, format, texts::DELETED};
use crate::model::review_queue::ReviewQueue;

impl Store {
    /// Each game that has a review, and a stamp that changes with it.
    pub async fn reviews(&self) -> BTreeMap<GameId, GameId> {
        let stamped = |key: &str, text: &str| {
            Some((key.strip_prefix(REVIEW_PREFIX)?.parse().ok()?, format::stamp(text))).filter(|_| text != DELETED)
        };
        // The working set is read first, so that what is swept meanwhile is found in one place or both.
        let keys = self.working_keys(REVIEW_PREFIX);
        let working: Vec<_> = keys.iter().filter_map(|key| stamped(key, &self.working(key)?)).collect();
        let archived = self.read_archive(&[REVIEW_PREFIX.into()]).await.unwrap_or_default();
        archived.iter().filter_map(|(key, value)| stamped(key, value.text()?)).chain(working).collect()
    }

    /// Unless the game is gone, has other moves by now, or has got a review that is as good.
    pub fn save_review(&self, id: GameId, mut review: Review, now: u64) -> Option<()> {
        let mut game = self.open::<Position>(id)?;
        review.fit(&game.record);
        let is_needed = game.review.as_ref().is_none_or(|own| own.engine != Review::ENGINE || !own.is_complete());
        game.review = Some(Some(review).filter(|review| is_needed && review.is_complete())?);
        self.save(&game, now).ok()?;
        self.announce(true);
        Some(())
    }

    pub fn review_queue(&self) -> ReviewQueue {
        self.value(REVIEW_QUEUE_KEY).unwrap_or_default()
    }

    /// Whether any game waits to be reviewed.
    pub fn has_review_queue(&self) -> bool {
        self.get(REVIEW_QUEUE_KEY).is_some()
    }

    pub fn change_review_queue(&self, change: impl FnOnce(&mut ReviewQueue)) {
        let mut queue = self.review_queue();
        change(&mut queue);
        if queue.left().len() > 0 { self.put(REVIEW_QUEUE_KEY, &queue) } else { self.remove(REVIEW_QUEUE_KEY) }
    }
}
