//! What each player has learnt: their progress, repertoire and practice. The device's first player has the plain keys, and
//! with them whatever was stored before there were any players.

use reversi_board::game::GameId;

use super::{
    COACHED_KEY, PRACTICE_KEY, PROGRESS_KEY, REPERTOIRE_KEY, Store,
    format::{self, Unreadable},
};
use crate::model::{coached::Coached, people::PlayerId, practice::Deck, progress::Progress, repertoire::Repertoire};

const KEYS: [&str; 3] = [PROGRESS_KEY, REPERTOIRE_KEY, PRACTICE_KEY];

fn key_of(plain: &str, player: Option<PlayerId>, first: Option<PlayerId>) -> String {
    player.filter(|_| player != first).map_or(plain.into(), |player| format!("{plain}:{player}"))
}

/// The plain key behind one of a player's, and that player unless it is the first.
pub fn learning_key(key: &str) -> Option<(&'static str, Option<PlayerId>)> {
    KEYS.into_iter().find_map(|plain| match key.strip_prefix(plain)? {
        "" => Some((plain, None)),
        rest => Some((plain, Some(rest.strip_prefix(':')?.parse().ok()?))),
    })
}

impl Store {
    fn own_key(&self, plain: &str) -> String {
        key_of(plain, self.identity().map(|me| me.player), self.device().first)
    }

    fn progress_at(&self, key: &str) -> Result<Progress, Unreadable> {
        self.load(key, format::read_progress).unwrap_or_else(|| Ok(Progress::default()))
    }

    /// Reads, changes and writes in one go, so that what another tab has added stays.
    fn change_progress_at(&self, key: &str, change: impl FnOnce(&mut Progress)) {
        if let Ok(mut progress) = self.progress_at(key) {
            change(&mut progress);
            self.set(key, format::write_progress(progress));
        }
    }

    /// Of whoever is playing in this tab, as are the repertoire and the deck.
    pub fn progress(&self) -> Progress {
        self.progress_at(&self.own_key(PROGRESS_KEY)).unwrap_or_default()
    }

    pub fn progress_of(&self, player: PlayerId) -> Progress {
        self.progress_at(&key_of(PROGRESS_KEY, Some(player), self.device().first)).unwrap_or_default()
    }

    pub fn change_progress(&self, change: impl FnOnce(&mut Progress)) {
        self.change_progress_at(&self.own_key(PROGRESS_KEY), change);
    }

    /// Whether a device without players has one.
    pub fn has_repertoire(&self) -> bool {
        self.get(REPERTOIRE_KEY).is_some()
    }

    pub fn repertoire(&self) -> Repertoire {
        self.value(&self.own_key(REPERTOIRE_KEY)).unwrap_or_default()
    }

    pub fn change_repertoire(&self, change: impl FnOnce(&mut Repertoire)) {
        self.change(&self.own_key(REPERTOIRE_KEY), change);
    }

    pub fn deck(&self) -> Deck {
        self.value(&self.own_key(PRACTICE_KEY)).unwrap_or_default()
    }

    pub fn change_deck(&self, change: impl FnOnce(&mut Deck)) {
        self.change(&self.own_key(PRACTICE_KEY), change);
    }

    pub fn coached(&self, game: GameId) -> Coached {
        self.value::<Coached>(COACHED_KEY).unwrap_or_default().of(game)
    }

    pub fn change_coached(&self, game: GameId, change: impl FnOnce(&mut Coached)) {
        let mut coached = self.coached(game);
        change(&mut coached);
        self.put(COACHED_KEY, &coached);
    }

    pub(super) fn erase_learning(&self, player: PlayerId) {
        KEYS.into_iter().for_each(|plain| self.remove(&key_of(plain, Some(player), self.device().first)));
    }

    /// Adds what a backup has under a [`learning_key`]. `their_first` is its first player.
    pub(super) fn restore_learning(
        &self,
        (plain, player): (&str, Option<PlayerId>),
        their_first: Option<PlayerId>,
        text: &str,
    ) -> Result<(), Unreadable> {
        let key = key_of(plain, player.or(their_first), self.device().first.or(their_first));
        match plain {
            PROGRESS_KEY => {
                format::read_progress(text).map(|theirs| self.change_progress_at(&key, |own| own.merge(theirs)))
            }
            REPERTOIRE_KEY => {
                format::read_value(text).map(|theirs| self.change(&key, |own: &mut Repertoire| own.merge(&theirs)))
            }
            _ => format::read_value(text).map(|theirs| self.change(&key, |own: &mut Deck| own.merge(theirs))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::people::{Identity, Person, Secret},
        storage::tests::empty_store,
    };

    fn become_player(store: &Store, digit: char) -> PlayerId {
        let key = digit.to_string().repeat(64);
        let player = PlayerId::of_key(&key).unwrap();
        store.save_person(player, &Person::new(&key, &digit.to_string(), Some(Secret::Open("f".repeat(64)))));
        store.change_device(|device| device.first = device.first.or(Some(player)));
        assert!(store.sign_in(&Identity { player, secret: None }, true));
        player
    }

    fn finish(store: &Store, lesson: &str) {
        store.change_progress(|progress| progress.finish_lesson(lesson));
    }

    #[test]
    fn each_player_has_their_own_whoever_is_first_where_a_backup_is_restored() {
        let [tablet, other, empty] = [(); 3].map(|()| empty_store());
        finish(&tablet, "before");
        let ann = become_player(&tablet, 'a');
        finish(&tablet, "ann");
        let bob = become_player(&tablet, 'b');
        finish(&tablet, "bob");
        become_player(&other, 'b');
        finish(&other, "elsewhere");
        for (store, bobs) in [(other, &["elsewhere", "bob"][..]), (empty, &["bob"]), (tablet.clone(), &["bob"])] {
            store.restore(&tablet.backup()).unwrap();
            assert_eq!(store.progress_of(ann).lessons, ["before", "ann"]);
            assert_eq!(store.progress_of(bob).lessons, bobs);
        }
        tablet.erase_learning(bob);
        assert_eq!([ann, bob].map(|player| tablet.progress_of(player).lessons.len()), [2, 0]);
    }
}
