//! The working set, as a list. It is kept in memory only, so that tabs have no index to fight over.

use std::{cell::OnceCell, cmp::Reverse, collections::BTreeSet, rc::Rc};

use indexmap::IndexMap;
use reversi_board::game::GameId;

use super::{Store, game_id, texts::is_archivable};
use crate::model::saved::Summary;

/// Each key, and once it has been read, the summary of a game that is neither deleted nor unreadable.
pub type Catalogue = IndexMap<String, OnceCell<Option<Rc<Summary>>>>;

impl Store {
    fn catalogue<T>(&self, read: impl FnOnce(&Catalogue) -> T) -> T {
        read(self.0.catalogue.borrow_mut().get_or_insert_with(|| {
            let refused = self.0.refused.borrow();
            self.0.local.keys().into_iter().chain(refused.keys().cloned()).map(|key| (key, OnceCell::new())).collect()
        }))
    }

    /// Notes that a key has been written or removed.
    pub(super) fn touch(&self, key: &str) {
        if let Some(catalogue) = &mut *self.0.catalogue.borrow_mut() {
            catalogue.swap_remove(key);
            catalogue.extend(self.working(key).map(|_| (key.into(), OnceCell::new())));
        }
        if game_id(key).is_some() {
            self.0.career.borrow_mut().note_change();
        }
    }

    /// The keys of the working set that start in this way, in order.
    pub(super) fn working_keys(&self, prefix: &str) -> Vec<String> {
        let mut keys: Vec<_> =
            self.catalogue(|all| all.keys().filter(|key| key.starts_with(prefix)).cloned().collect());
        keys.sort();
        keys
    }

    /// Those, and the keys that are held, as far as they have a text.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys: BTreeSet<_> = self.working_keys(prefix).into_iter().collect();
        keys.extend(self.0.held.borrow().keys().filter(|key| key.starts_with(prefix)).cloned());
        keys.into_iter().filter(|key| !is_archivable(key) || self.get(key).is_some()).collect()
    }

    pub(super) fn working_games(&self) -> IndexMap<GameId, Option<Rc<Summary>>> {
        let unread: Vec<_> = self.catalogue(|all| {
            let unread = all.iter().filter(|(_, summary)| summary.get().is_none());
            unread.filter_map(|(key, _)| Some((game_id(key)?, key.clone()))).collect()
        });
        // Reading a game may set it aside, which changes the catalogue.
        for (id, key) in unread {
            let summary = self.summary(id).map(Rc::new);
            self.catalogue(|all| all.get(&key).map(|known| known.set(summary)));
        }
        self.catalogue(|all| {
            all.iter().filter_map(|(key, summary)| Some((game_id(key)?, summary.get()?.clone()))).collect()
        })
    }

    /// The games of the working set that pass a test, the latest first. Every game in play is among them.
    pub fn working_summaries(&self, is_wanted: impl Fn(&Summary) -> bool) -> Vec<Rc<Summary>> {
        let mut games: Vec<_> = self.working_games().into_values().flatten().filter(|game| is_wanted(game)).collect();
        games.sort_by_key(|game| Reverse(game.recency()));
        games
    }
}
