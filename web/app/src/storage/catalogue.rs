//! The working set, as a list. It is kept in memory only, so that tabs have no index to fight over.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use reversi_board::game::GameId;

use super::{Store, game_id, game_key, texts::is_archivable};
use crate::model::saved::Summary;

#[derive(Default)]
pub struct Catalogue {
    keys: BTreeSet<String>,
    /// `None` for one that is deleted or unreadable.
    games: BTreeMap<GameId, Option<Rc<Summary>>>,
    /// The games that have changed since they were last read.
    unread: BTreeSet<GameId>,
}

impl Catalogue {
    fn note(&mut self, key: String, exists: bool) {
        self.unread.extend(game_id(&key));
        if exists {
            self.keys.insert(key)
        } else {
            self.keys.remove(&key)
        };
    }
}

impl Store {
    fn catalogue<T>(&self, read: impl FnOnce(&mut Catalogue) -> T) -> T {
        read(self.0.catalogue.borrow_mut().get_or_insert_with(|| {
            let (mut catalogue, refused) = (Catalogue::default(), self.0.refused.borrow());
            self.0.local.keys().into_iter().chain(refused.keys().cloned()).for_each(|key| catalogue.note(key, true));
            catalogue
        }))
    }

    /// Notes that a key has been written or removed.
    pub(super) fn touch(&self, key: &str) {
        self.0.catalogue.borrow_mut().iter_mut().for_each(|all| all.note(key.into(), self.working(key).is_some()));
        if game_id(key).is_some() {
            self.0.career.borrow_mut().all = None;
        }
    }

    /// The keys of the working set that start in this way, in order.
    pub(super) fn working_keys(&self, prefix: &str) -> Vec<String> {
        self.catalogue(|all| {
            all.keys.range(prefix.to_owned()..).take_while(|key| key.starts_with(prefix)).cloned().collect()
        })
    }

    /// Those, and the keys that are held, as far as they have a text.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys: BTreeSet<_> = self.working_keys(prefix).into_iter().collect();
        keys.extend(self.0.held.borrow().keys().filter(|key| key.starts_with(prefix)).cloned());
        keys.into_iter().filter(|key| !is_archivable(key) || self.get(key).is_some()).collect()
    }

    pub(super) fn working_games(&self) -> BTreeMap<GameId, Option<Rc<Summary>>> {
        for id in self.catalogue(|all| std::mem::take(&mut all.unread)) {
            let summary = self.working(&game_key(id)).map(|_| self.summary(id).map(Rc::new));
            self.catalogue(|all| match summary {
                Some(summary) => all.games.insert(id, summary),
                None => all.games.remove(&id),
            });
        }
        self.catalogue(|all| all.games.clone())
    }

    /// The games of the working set that pass a test, the latest first. Every game in play is among them.
    pub fn working_summaries(&self, is_wanted: impl Fn(&Summary) -> bool) -> Vec<Rc<Summary>> {
        let mut entries: Vec<_> =
            self.working_games().into_values().flatten().filter(|summary| is_wanted(summary)).collect();
        entries.sort_by_key(|summary| std::cmp::Reverse((summary.updated, summary.id)));
        entries
    }
}
