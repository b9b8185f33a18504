//! A teacher's sets. They belong to the device.

use std::cmp::Reverse;

use reversi_board::game::GameId;

use super::{SET_PREFIX, Store};
use crate::model::sets::Set;

fn key(id: GameId) -> String {
    format!("{SET_PREFIX}{id}")
}

impl Store {
    /// The latest first.
    pub fn sets(&self) -> Vec<(GameId, Set)> {
        let read = |key: String| Some((key[SET_PREFIX.len()..].parse().ok()?, self.value::<Set>(&key)?));
        let mut sets: Vec<_> = self.working_keys(SET_PREFIX).into_iter().filter_map(read).collect();
        sets.sort_by_key(|(id, set)| (Reverse(set.changed), *id));
        sets
    }

    pub fn find_set(&self, id: GameId) -> Option<Set> {
        self.value(&key(id))
    }

    pub fn save_set(&self, id: GameId, set: &Set) {
        self.put(&key(id), set);
    }

    /// A change of the positions or answers of a set that has results is refused.
    pub fn change_set(&self, id: GameId, now: u64, change: impl FnOnce(&mut Set)) {
        let Some(before) = self.find_set(id) else { return };
        let mut set = Set { changed: now, ..before.clone() };
        change(&mut set);
        if !before.is_fixed() || set.fingerprint() == before.fingerprint() {
            self.save_set(id, &set);
        }
    }

    pub fn delete_set(&self, id: GameId) {
        self.remove(&key(id));
    }

    /// Adds a set's results to the one here that has its tasks, or else keeps it, and gives where they are. It keeps
    /// the id that it has had elsewhere if that is free.
    pub fn take_set(&self, id: Option<GameId>, theirs: Set) -> GameId {
        let mut same = self.sets();
        same.retain(|(_, own)| own.fingerprint() == theirs.fingerprint() && (!own.tasks.is_empty() || id.is_none()));
        same.sort_by_key(|(own, set)| (Some(*own) != id, !set.is_fixed()));
        if let Some((id, mut own)) = same.into_iter().next() {
            own.merge(theirs);
            self.save_set(id, &own);
            return id;
        }
        let is_free = |id: &GameId| self.find_set(*id).is_none_or(|own| own == theirs);
        let others = std::iter::successors(Some(theirs.fingerprint()), |id| Some(GameId::of(&id.to_string())));
        let id = id.into_iter().chain(others).find(is_free).expect("they never end");
        self.save_set(id, &theirs);
        id
    }
}

#[cfg(test)]
mod tests {
    use reversi_engine::{Position, internal::rules::Rules};

    use super::*;
    use crate::{model::sets::Task, storage::tests::empty_store};

    #[test]
    fn results_fix_a_set_and_a_backup_loses_no_version_of_it() {
        let (store, id, start) = (empty_store(), GameId(1), Position::start());
        let task = |count: usize| Task::new(&start, &start.moves()[..count], "");
        store.save_set(id, &Set { tasks: vec![task(1)], ..Set::default() });
        let early = store.backup();
        store.change_set(id, 1, |set| set.tasks = vec![task(2)]);
        store.change_set(id, 2, |set| set.take("Ann", vec![true]));
        let late = store.backup();
        store.change_set(id, 3, |set| set.tasks.clear());
        store.change_set(id, 4, |set| set.results[0].name = "Bob".into());
        for file in [&early, &late, &early, &late] {
            store.restore(file).unwrap();
        }
        let shape: Vec<_> = store.sets().into_iter().map(|(_, set)| (set.tasks, set.results.len())).collect();
        assert_eq!(shape, [(vec![task(2)], 2), (vec![task(1)], 0)]);
    }
}
