//! Keeping the game on a screen and the stored one in step, while other tabs and screens change it too.

use reversi_board::{
    game::{Game, Origin},
    playable::Playable,
};
use reversi_engine::internal::review::Review;

use super::Store;

/// What a screen must do to agree with storage.
#[derive(Clone, Debug, PartialEq)]
pub enum Change<P: Playable> {
    /// Show this in place of its game.
    Replaced(Box<Game<P>>),
    /// Its game has been deleted, and stays so.
    Deleted,
}

/// One screen's hold on a game: the version that it had when it last agreed with storage.
#[derive(Clone, Debug)]
pub struct Kept<P: Playable>(Option<Game<P>>);

impl<P: Playable> Default for Kept<P> {
    fn default() -> Self {
        Self(None)
    }
}

impl<P: Playable> Kept<P> {
    /// Saves what the screen has changed, and tells what has been changed elsewhere.
    pub fn sync(&mut self, store: &Store, game: &Game<P>, now: u64) -> Option<Change<P>> {
        let seen = self.0.as_ref().filter(|seen| seen.id == game.id);
        let stored = match store.load_game::<P>(game.id) {
            None if seen.is_some() => return Some(Change::Deleted),
            stored => stored.transpose().ok()?.map(|stored| stored.game),
        };
        let mut agreed = match seen.zip(stored.as_ref()) {
            Some((seen, stored)) => merged(seen, game, stored),
            None => game.clone(),
        };
        if let Some(original) = store.retraced(&agreed) {
            store.save(&original, now).ok()?;
            store.erase(agreed.id);
            agreed = original;
        } else if seen != Some(game) && store.save(&agreed, now).is_err() {
            agreed = stored?;
        }
        let change = (agreed != *game).then(|| Change::Replaced(agreed.clone().into()));
        self.0 = Some(agreed);
        change
    }
}

impl Store {
    /// A copy that has come to the same end as its original is no second game. This is the original, with whatever
    /// has been tried and noted in the copy.
    fn retraced<P: Playable>(&self, copy: &Game<P>) -> Option<Game<P>> {
        let (Origin::CopyOf(id), true) = (copy.origin, copy.is_fixed()) else { return None };
        let mut original = self
            .open::<P>(id)
            .filter(|original| original.players == copy.players && original.record.is_same_game(&copy.record))?;
        original.record.take_changes(&original.record.plain(0), &copy.record);
        original.record.look_as(&copy.record);
        Some(original)
    }
}

/// What two versions of a game have made of it since `base`. If both have moved, the stored moves stand.
fn merged<P: Playable>(base: &Game<P>, own: &Game<P>, stored: &Game<P>) -> Game<P> {
    if stored == base {
        return own.clone();
    }
    let has_moved = !stored.record.is_same_game(&base.record);
    let (kept, other) = if has_moved || own == base { (stored, own) } else { (own, stored) };
    let mut merged = kept.clone();
    merged.record.take_changes(&base.record, &other.record);
    if other.players != base.players && !merged.is_fixed() {
        merged.players = other.players;
    }
    if stored.header != base.header {
        merged.header = stored.header.clone();
    }
    if other.mine != base.mine {
        merged.mine = other.mine;
    }
    if !has_moved {
        merged.record.look_as(&own.record);
        let extent = |review: &&Review<P::Move>| (review.engine, review.effort, review.moves.iter().flatten().count());
        merged.review = stored.review.iter().chain(&own.review).max_by_key(extent).cloned();
    }
    merged
}
