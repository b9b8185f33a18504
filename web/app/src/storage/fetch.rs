//! Reading from the archive. A screen fetches what it needs at its door, and from then on reads it at once.

use std::{collections::BTreeSet, rc::Rc};

use reversi_board::game::GameId;

use super::{
    Store, Trouble,
    archive::{Archive, Records, Unavailable, index},
    game_id, game_key, review_key,
    texts::is_archivable,
};

impl Store {
    /// Only the whole app has an archive.
    pub fn attach(&self, archive: impl Archive + 'static) {
        self.0.archive.replace(Some(Rc::new(archive)));
    }

    pub(super) fn archive(&self) -> Result<Rc<dyn Archive>, Unavailable> {
        self.0.archive.borrow().clone().ok_or(Unavailable)
    }

    pub(super) async fn read_archive(&self, prefixes: &[String]) -> Result<Records, Unavailable> {
        if prefixes.is_empty() {
            Ok(Records::new())
        } else {
            self.archive()?.read(prefixes).await.inspect_err(|_| self.lacks_archive())
        }
    }

    pub(super) fn lacks_archive(&self) {
        self.report(self.0.trouble.get().or(Some(Trouble::NoArchive)));
    }

    /// Holds these keys, and all that start in one of these ways, as the archive has them now.
    pub(super) async fn fetch(&self, keys: &[String], prefixes: &[String]) -> Result<(), Unavailable> {
        let found = self.read_archive(&[keys, prefixes].concat()).await?;
        for key in keys.iter().chain(found.keys()).collect::<BTreeSet<_>>() {
            let text = self.working(key).or_else(|| Some(found.get(key)?.text()?.into()));
            self.0.held.borrow_mut().insert(key.clone(), text);
            self.0.fetched.borrow_mut().insert(key.clone());
        }
        Ok(())
    }

    /// Whether a game can be played without the archive: the working set has it, and the game that it is a copy of.
    pub fn has_at_hand(&self, id: GameId) -> bool {
        let has = |id| self.has_fetched(id) || self.get(&game_key(id)).is_some();
        has(id) && self.summary(id).and_then(|summary| summary.original).is_none_or(has)
    }

    pub fn has_fetched(&self, id: GameId) -> bool {
        self.0.fetched.borrow().contains(&game_key(id))
    }

    /// With their reviews, and the games that they are copies of.
    pub async fn fetch_games(&self, ids: &[GameId]) -> Result<(), Unavailable> {
        let keys = |ids: &[GameId]| -> Vec<_> {
            ids.iter().filter(|&&id| !self.has_fetched(id)).flat_map(|&id| [game_key(id), review_key(id)]).collect()
        };
        self.fetch(&keys(ids), &[]).await?;
        let originals: Vec<_> = ids.iter().filter_map(|&id| self.summary(id)?.original).collect();
        self.fetch(&keys(&originals), &[]).await
    }

    /// Runs a job on many games, as far as they can be fetched, and lets go of them afterwards.
    pub async fn in_passing<T>(&self, ids: &[GameId], job: impl AsyncFnOnce() -> T) -> T {
        let keys = ids.iter().flat_map(|&id| [game_key(id), review_key(id)]);
        let passing: Vec<_> = keys.filter(|key| !self.0.held.borrow().contains_key(key)).collect();
        self.fetch_games(ids).await.ok();
        let result = job().await;
        for key in passing {
            self.0.held.borrow_mut().remove(&key);
            self.0.fetched.borrow_mut().remove(&key);
        }
        result
    }

    /// These keys have changed in the archive.
    pub fn archived_elsewhere(&self, keys: &[String]) {
        let held = self.0.held.borrow();
        self.0
            .outdated
            .borrow_mut()
            .extend(keys.iter().filter(|key| is_archivable(key) && held.contains_key(*key)).cloned());
        self.0.career.borrow_mut().outdate(keys.iter().filter_map(|key| game_id(key)).map(index::block_of));
        drop(held);
        self.announce(false);
    }

    /// Fetches again what is held and has changed.
    pub async fn catch_up(&self) -> Result<(), Unavailable> {
        let outdated: Vec<_> = self.0.outdated.take().into_iter().collect();
        if !outdated.is_empty() {
            self.fetch(&outdated, &[]).await?;
            self.announce(true);
        }
        Ok(())
    }
}
