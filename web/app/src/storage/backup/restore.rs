//! Restoring a backup, a line at a time. It can be cut off and run again at any point.

use reversi_board::game::GameId;

use super::{Head, Texts, is_backed_up, players, secrets, settings};
use crate::{
    model::people::{Device, PlayerId},
    storage::{
        GAME_PREFIX, PREFERENCES_KEY, REVIEW_PREFIX, SET_PREFIX, Store,
        format::{self, Unreadable},
        game_id,
        learning::learning_key,
        people::{DEVICE_KEY, MESSAGE_PREFIX, PERSON_PREFIX},
        review_key,
        texts::is_archivable,
        versions::Arrival,
    },
};

/// How many games or messages go to the archive in one transaction.
const BATCH: usize = 400;

/// What a restore has done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restored {
    /// Games that are new here.
    pub games: usize,
    /// Games that were here already.
    pub known: usize,
    /// Those of them that have gained moves, notes or a star.
    pub updated: usize,
    /// Those of them that had gone another way in the backup, which is kept as a copy.
    pub copies: usize,
    pub people: usize,
    /// The new games in collections, if the backup has any of those.
    pub collected: Option<usize>,
    pub unreadable: usize,
    /// Players whose contacts and messages have stayed in the file, since their key is not here.
    pub keyless: Vec<PlayerId>,
    /// Players whom whoever restores may well be: the backup's guest, and those whose name someone here has too.
    pub likely: Vec<PlayerId>,
}

impl Restored {
    fn count(&mut self, arrival: Arrival) {
        *if arrival == Arrival::New { &mut self.games } else { &mut self.known } += 1;
        self.updated += usize::from(arrival == Arrival::Updated);
        self.copies += usize::from(arrival == Arrival::Copied);
    }
}

/// A restore under way.
pub struct Restoring {
    store: Store,
    now: u64,
    device: Device,
    /// Who gets the games without an owner, which would otherwise pass to this device's first player.
    owner: Option<PlayerId>,
    players: players::Arrivals,
    guest_has_games: bool,
    restored: Restored,
}

impl Restoring {
    /// Restores the head. `unseal` decrypts with the key that was in the file's lock.
    pub async fn begin(store: &Store, head: Head, unseal: &dyn Fn(&str) -> Option<String>, now: u64) -> Self {
        let Head { mut keys, guests, .. } = head;
        store.share_out_relays();
        // An index and a digest that are there grow with each batch, and need not be made from all games afterwards.
        store.overview().await;
        let device: Device =
            keys.remove(DEVICE_KEY).and_then(|text| format::read_value(&text).ok()).unwrap_or_default();
        let owner = device.first.filter(|&theirs| store.device().first.is_some_and(|first| first != theirs));
        let secret = |guest| unseal(guests.as_ref()?.secrets.get(&guest)?);
        let mut restored = Restored::default();
        let players = store.restore_people(&keys, &secret, &mut restored);
        keys.retain(|key, _| !key.starts_with(PERSON_PREFIX));
        let mut restoring =
            Self { store: store.clone(), now, device, owner, players, guest_has_games: false, restored };
        restoring.take(keys).await;
        store.restore_device(&restoring.device, &restoring.players);
        restoring
    }

    pub async fn line(&mut self, line: &str) {
        match serde_json::from_str(line) {
            Ok(texts) => self.take(texts).await,
            Err(_) => self.restored.unreadable += usize::from(!line.trim().is_empty()),
        }
    }

    pub fn end(self) -> Restored {
        let is_likely = |&player: &PlayerId| self.store.is_likely(player, &self.device, self.guest_has_games);
        Restored { likely: self.players.keys().copied().filter(is_likely).collect(), ..self.restored }
    }

    async fn take(&mut self, texts: Texts) {
        let keys = texts.keys().filter(|key| is_backed_up(key) && !key.starts_with(REVIEW_PREFIX));
        let (archivable, small): (Vec<_>, Vec<_>) = keys.cloned().partition(|key| is_archivable(key));
        small.iter().for_each(|key| self.take_one(key, &texts));
        let store = self.store.clone();
        for keys in archivable.chunks(BATCH) {
            let games: Vec<(GameId, &str)> =
                keys.iter().filter_map(|key| Some((game_id(key)?, &*texts[key]))).collect();
            let messages: Vec<_> = keys.iter().filter(|key| key.starts_with(MESSAGE_PREFIX)).cloned().collect();
            store.fetch(&messages, &[]).await.ok();
            let batch = async || {
                let related: Vec<_> = games.iter().flat_map(|&(id, text)| store.related(id, text)).flatten().collect();
                store.in_passing(&related, async || self.take_batch(keys, &texts).await).await
            };
            store.in_passing(&games.iter().map(|&(id, _)| id).collect::<Vec<_>>(), batch).await;
        }
    }

    /// What is not in play goes straight to the archive. Without one, it goes where all else does.
    async fn take_batch(&mut self, keys: &[String], texts: &Texts) {
        let store = self.store.clone();
        store.0.is_staging.set(true);
        keys.iter().for_each(|key| self.take_one(key, texts));
        store.0.is_staging.set(false);
        let staged: Vec<_> = store.0.refused.borrow().keys().filter(|key| is_archivable(key)).cloned().collect();
        store.move_out(&staged, self.now).await.ok();
        store.settle("");
    }

    fn take_one(&mut self, key: &str, texts: &Texts) {
        let (store, text) = (&self.store, &texts[key]);
        let outcome = if key.starts_with(GAME_PREFIX) {
            game_id(key).ok_or(Unreadable::Damaged).and_then(|id| {
                let review = texts.get(&review_key(id)).map(String::as_str);
                self.restored.count(store.take_version(id, text, review, self.owner)?);
                let is_theirs = |guest| {
                    store
                        .summary(id)
                        .is_some_and(|game| game.belongs_to(guest, store.device().first.or(self.device.first)))
                };
                self.guest_has_games = self.guest_has_games || self.device.guest.is_some_and(is_theirs);
                Ok(())
            })
        } else if let Some(player) = players::owner_of(key) {
            store.restore_dealing(
                player,
                self.players.get(&player) == Some(&true),
                key,
                text.clone(),
                &mut self.restored,
            )
        } else if let Some(whose) = learning_key(key) {
            store.restore_learning(whose, self.device.first, text)
        } else if let Some(id) = key.strip_prefix(SET_PREFIX) {
            format::read_value(text).map(|theirs| store.take_set(id.parse().ok(), theirs)).map(drop)
        } else if key == PREFERENCES_KEY {
            let here = store.chosen_preferences().unwrap_or_default();
            format::read_preferences(text).map(|theirs| store.save_preferences(&settings::merge(&here, &theirs)))
        } else {
            let text = secrets::without(&[], key, text.clone()).filter(|_| store.get(key).is_none());
            text.into_iter().for_each(|text| store.set(key, text));
            Ok(())
        };
        self.restored.unreadable += usize::from(outcome.is_err());
    }
}
