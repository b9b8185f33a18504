//! Everything in one file, and back. Restoring only adds: it never loses what is on the device.

mod games;
#[cfg(test)]
mod player_tests;
mod players;
mod secrets;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use games::Arrival;
use serde::{Deserialize, Serialize};

use super::{
    CURRENT_KEY, GAME_PREFIX, PREFERENCES_KEY, PREFIX, PROGRESS_KEY, Store,
    format::{self, Unreadable},
    people::{DEVICE_KEY, PERSON_PREFIX, POSTMARKS_PREFIX, SESSION_KEY},
};
use crate::people::{Device, PlayerId};

/// In bytes: four times what local storage holds.
pub const LARGEST_BACKUP: usize = 20_000_000;
/// Version 1 has guests' keys in the open.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(rename = "reversi-backup")]
    version: u32,
    /// Each key of storage, and its text.
    #[serde(default)]
    keys: BTreeMap<String, String>,
    /// There are none unless the file has a password.
    #[serde(skip_serializing_if = "Option::is_none")]
    guests: Option<Sealed>,
}

/// Guests' private keys. A password takes a while to try, so there is one lock however many they are.
#[derive(Serialize, Deserialize)]
struct Sealed {
    /// A key that was made for this file, encrypted with its password (NIP-49).
    lock: String,
    /// Each encrypted to that key (NIP-44).
    secrets: BTreeMap<PlayerId, String>,
}

#[derive(Debug, PartialEq)]
pub enum BadBackup {
    NotOne,
    Newer,
    TooLarge,
}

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
    pub unreadable: usize,
    /// Players whose contacts and messages have stayed in the file, since their key is not here.
    pub keyless: Vec<PlayerId>,
    /// Players whom whoever restores may well be: the backup's guest, and those whose name someone here has too.
    pub likely: Vec<PlayerId>,
}

/// What only this device or this tab has a use for stays out.
fn is_backed_up(key: &str) -> bool {
    key.starts_with(PREFIX) && ![SESSION_KEY, CURRENT_KEY, POSTMARKS_PREFIX].iter().any(|left| key.starts_with(left))
}

impl File {
    fn read(text: &str) -> Result<Self, BadBackup> {
        #[derive(Deserialize)]
        struct Versioned {
            #[serde(rename = "reversi-backup")]
            version: u32,
        }
        if text.len() > LARGEST_BACKUP {
            return Err(BadBackup::TooLarge);
        }
        match serde_json::from_str(text) {
            Ok(Versioned { version }) if version > VERSION => Err(BadBackup::Newer),
            _ => serde_json::from_str(text).map_err(|_| BadBackup::NotOne),
        }
    }
}

impl Store {
    /// With what storage has refused, and without any guest's key.
    pub fn backup(&self) -> String {
        self.write_backup(None)
    }

    /// With the guests' keys, which `seal` encrypts to the key that is in the `lock`.
    pub fn backup_with_keys(&self, lock: String, seal: &dyn Fn(&str) -> String) -> String {
        let secrets = self.open_keys().into_iter().map(|(guest, secret)| (guest, seal(&secret))).collect();
        self.write_backup(Some(Sealed { lock, secrets }))
    }

    fn write_backup(&self, guests: Option<Sealed>) -> String {
        let known = self.known_secrets();
        let keys = self.keys(PREFIX).into_iter().filter(|key| is_backed_up(key));
        let keys =
            keys.filter_map(|key| secrets::without(&known, &key, self.get(&key)?).map(|text| (key, text))).collect();
        serde_json::to_string(&File { version: VERSION, keys, guests }).expect("its keys are strings")
    }

    /// The lock of a backup whose password would bring a key that is not here.
    pub fn backup_lock(&self, text: &str) -> Result<Option<String>, BadBackup> {
        let file = File::read(text)?;
        let is_needed = |sealed: &Sealed| sealed.secrets.keys().any(|&guest| self.lacks_key(guest, &file.keys));
        Ok(file.guests.as_ref().filter(|sealed| is_needed(sealed)).map(|sealed| sealed.lock.clone()))
    }

    pub fn restore(&self, text: &str) -> Result<Restored, BadBackup> {
        self.restore_with_keys(text, &|_| None)
    }

    /// `unseal` decrypts with the key that was in the file's lock.
    pub fn restore_with_keys(
        &self,
        text: &str,
        unseal: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Restored, BadBackup> {
        let File { mut keys, guests, .. } = File::read(text)?;
        keys.retain(|key, _| is_backed_up(key));
        self.share_out_relays();
        let device: Device =
            keys.remove(DEVICE_KEY).and_then(|text| format::read_value(&text).ok()).unwrap_or_default();
        // Games without an owner would pass to this device's first player.
        let owner = device.first.filter(|&theirs| self.device().first.is_some_and(|first| first != theirs));
        let secret = |guest| unseal(guests.as_ref()?.secrets.get(&guest)?);
        let mut restored = Restored::default();
        let players = self.restore_people(&keys, &secret, &mut restored);
        for (key, text) in keys.into_iter().filter(|(key, _)| !key.starts_with(PERSON_PREFIX)) {
            let outcome = if let Some(id) = key.strip_prefix(GAME_PREFIX) {
                let id = id.parse().map_err(|_| Unreadable::Damaged);
                id.and_then(|id| self.restore_game(id, &text, owner)).map(|arrival| restored.count(arrival))
            } else if let Some(player) = players::owner_of(&key) {
                self.restore_dealing(player, players.get(&player) == Some(&true), &key, text, &mut restored)
            } else if key == PROGRESS_KEY {
                format::read_progress(&text).map(|theirs| self.change_progress(|progress| progress.merge(theirs)))
            } else if key == PREFERENCES_KEY {
                format::read_preferences(&text)
                    .map(|theirs| self.save_preferences(&settings::merge(&self.preferences(), &theirs)))
            } else {
                let text = secrets::without(&[], &key, text).filter(|_| self.get(&key).is_none());
                text.into_iter().for_each(|text| self.set(&key, text));
                Ok(())
            };
            restored.unreadable += usize::from(outcome.is_err());
        }
        self.restore_device(&device, &players);
        restored.likely = players.into_keys().filter(|&player| self.is_likely(player, &device)).collect();
        Ok(restored)
    }
}

impl Restored {
    fn count(&mut self, arrival: Arrival) {
        *if arrival == Arrival::New { &mut self.games } else { &mut self.known } += 1;
        self.updated += usize::from(arrival == Arrival::Updated);
        self.copies += usize::from(arrival == Arrival::Copied);
    }
}
