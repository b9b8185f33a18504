//! Reading from the archive. A screen fetches what it needs at its door, and from then on reads it at once.

use std::{collections::BTreeSet, rc::Rc};

use reversi_board::game::GameId;

use super::{
    Store, Trouble,
    archive::{Archive, Records, Unavailable, index},
    game_id, game_key, review_key,
    texts::Held,
};

fn keys_of(ids: &[GameId]) -> impl Iterator<Item = String> {
    ids.iter().flat_map(|&id| [game_key(id), review_key(id)])
}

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
            let mut all = self.0.held.borrow_mut();
            let held = all.entry(key.clone()).or_default();
            (held.text, held.is_fetched) = (text, true);
        }
        Ok(())
    }

    /// Whether a game can be played without the archive: the working set has it, and the game that it is a copy of.
    pub fn has_at_hand(&self, id: GameId) -> bool {
        let has = |id| self.has_fetched(id) || self.get(&game_key(id)).is_some();
        self.summary(id).map_or(self.has_fetched(id), |summary| summary.original.is_none_or(has))
    }

    /// Whether it has come, and stays.
    pub fn has_fetched(&self, id: GameId) -> bool {
        self.0.held.borrow().get(&game_key(id)).is_some_and(|held| held.is_fetched && held.passers.is_none())
    }

    /// With their reviews, and the games that they are copies of.
    pub async fn fetch_games(&self, ids: &[GameId]) -> Result<(), Unavailable> {
        for key in keys_of(ids) {
            self.0.held.borrow_mut().get_mut(&key).into_iter().for_each(|held| held.passers = None);
        }
        self.bring(ids).await
    }

    async fn bring(&self, ids: &[GameId]) -> Result<(), Unavailable> {
        let lacking = |ids: &[GameId]| -> Vec<_> {
            keys_of(ids).filter(|key| !self.0.held.borrow().get(key).is_some_and(|held| held.is_fetched)).collect()
        };
        self.fetch(&lacking(ids), &[]).await?;
        let originals: Vec<_> = ids.iter().filter_map(|&id| self.summary(id)?.original).collect();
        self.fetch(&lacking(&originals), &[]).await
    }

    /// Runs a job on many games, as far as they can be fetched, and lets go of them once nobody else needs them.
    pub async fn in_passing<T>(&self, ids: &[GameId], job: impl AsyncFnOnce() -> T) -> T {
        for key in keys_of(ids) {
            let mut all = self.0.held.borrow_mut();
            let held = all.entry(key).or_insert_with(|| Held { passers: Some(0), ..Held::default() });
            held.passers = held.passers.map(|passers| passers + 1);
        }
        self.bring(ids).await.ok();
        let result = job().await;
        for key in keys_of(ids) {
            let mut all = self.0.held.borrow_mut();
            match all.get_mut(&key).and_then(|held| held.passers.as_mut()) {
                Some(1) => drop(all.swap_remove(&key)),
                Some(passers) => *passers -= 1,
                None => {}
            }
        }
        result
    }

    /// These keys have changed in the archive.
    pub fn archived_elsewhere(&self, keys: &[String]) {
        for key in keys {
            self.0.held.borrow_mut().get_mut(key).into_iter().for_each(|held| held.is_outdated = true);
        }
        self.0.career.borrow_mut().outdate(keys.iter().filter_map(|key| game_id(key)).map(index::block_of));
        self.announce(false);
    }

    /// Fetches again what is held and has changed.
    pub async fn catch_up(&self) -> Result<(), Unavailable> {
        let take = |(key, held): (&String, &mut Held)| std::mem::take(&mut held.is_outdated).then(|| key.clone());
        let outdated: Vec<_> = self.0.held.borrow_mut().iter_mut().filter_map(take).collect();
        if !outdated.is_empty() {
            self.fetch(&outdated, &[]).await?;
            self.announce(true);
        }
        Ok(())
    }
}
