//! Everything in one file, and back. Restoring only adds: it never loses what is on the device.
//!
//! A file is lines of JSON: a head with all that is small, and then pages of games, reviews and messages.

#[cfg(test)]
mod player_tests;
mod players;
mod restore;
mod secrets;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use restore::{Restored, Restoring};
use serde::{Deserialize, Serialize};

use super::{
    COACHED_KEY, CURRENT_KEY, GAME_PREFIX, LAST_BACKUP_KEY, LIBRARY_KEY, PREFIX, REVIEW_PREFIX, REVIEW_QUEUE_KEY,
    Store,
    archive::Unavailable,
    people::{MESSAGE_PREFIX, READ_MARKS_PREFIX, SESSION_KEY},
    texts::{DELETED, is_archivable},
};
use crate::model::people::PlayerId;

/// In bytes. A file of version 1 is one line, and this is four times what local storage holds.
pub const LONGEST_LINE: usize = 20_000_000;
/// One for the games of each first byte of an id, and one for the messages.
pub const PAGES: usize = 257;
/// How a line of a collection starts. The worker writes and reads those.
pub const COLLECTION_LINE: &str = r#"{"collection":"#;
/// A page goes on in another line once it has so many bytes.
const LINE: usize = 500_000;
/// Version 1 has no pages, and guests' keys in the open.
const VERSION: u32 = 2;

/// Keys of storage, and their texts.
type Texts = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
pub struct Head {
    #[serde(rename = "reversi-backup")]
    version: u32,
    #[serde(default)]
    keys: Texts,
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

/// What only this device or this tab has a use for stays out.
fn is_backed_up(key: &str) -> bool {
    let left_out =
        [SESSION_KEY, CURRENT_KEY, READ_MARKS_PREFIX, LAST_BACKUP_KEY, LIBRARY_KEY, REVIEW_QUEUE_KEY, COACHED_KEY];
    key.starts_with(PREFIX) && !left_out.iter().any(|left| key.starts_with(left))
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("its keys are strings") + "\n"
}

impl Head {
    /// Whether these lines are not all of it. A file of version 1 that has been indented is one head.
    pub fn goes_on(lines: &str) -> bool {
        lines.lines().next().is_none_or(|first| first.trim() == "{") && lines.len() <= LONGEST_LINE
    }

    pub fn read(text: &str) -> Result<Self, BadBackup> {
        #[derive(Deserialize)]
        struct Versioned {
            #[serde(rename = "reversi-backup")]
            version: u32,
        }
        if text.trim_end_matches('\n').len() > LONGEST_LINE {
            return Err(BadBackup::TooLarge);
        }
        match serde_json::from_str(text) {
            Ok(Versioned { version }) if version > VERSION => Err(BadBackup::Newer),
            _ => serde_json::from_str(text).map_err(|_| BadBackup::NotOne),
        }
    }
}

/// The key that was made for a file, encrypted with its password, and what encrypts to that key.
pub type Lock<'a> = (String, &'a dyn Fn(&str) -> String);

impl Store {
    /// Without a lock, no guest's key is in it.
    pub fn backup_head(&self, lock: Option<Lock>) -> String {
        let guests = lock.map(|(lock, seal)| Sealed {
            lock,
            secrets: self.open_keys().into_iter().map(|(guest, secret)| (guest, seal(&secret))).collect(),
        });
        let known = self.known_secrets();
        let keys = self.working_keys(PREFIX).into_iter().filter(|key| is_backed_up(key) && !is_archivable(key));
        let keys =
            keys.filter_map(|key| secrets::without(&known, &key, self.get(&key)?).map(|text| (key, text))).collect();
        line(&Head { version: VERSION, keys, guests })
    }

    /// The lines of a page, with what storage has refused, and whether the archive could be read for them.
    pub async fn backup_page(&self, page: usize) -> (String, Result<(), Unavailable>) {
        let prefixes = match u8::try_from(page) {
            Ok(byte) => [GAME_PREFIX, REVIEW_PREFIX].map(|prefix| format!("{prefix}{byte:02x}")).to_vec(),
            Err(_) => vec![MESSAGE_PREFIX.into()],
        };
        // The working set is read first, so that what another tab sweeps meanwhile is found in one place or both.
        let keys = prefixes.iter().flat_map(|prefix| self.working_keys(prefix));
        let working: Vec<_> = keys.filter_map(|key| self.working(&key).map(|text| (key, text))).collect();
        let archived = self.read_archive(&prefixes).await;
        let texts = archived.iter().flatten().filter_map(|(key, value)| Some((key.clone(), value.text()?.into())));
        let mut texts: Texts = texts.chain(working).collect();
        texts.retain(|_, text| text != DELETED);

        let (known, mut lines, mut pending, mut size) = (self.known_secrets(), String::new(), Texts::new(), 0);
        while let Some((key, text)) = texts.pop_first() {
            let review =
                key.strip_prefix(GAME_PREFIX).and_then(|id| texts.remove_entry(&format!("{REVIEW_PREFIX}{id}")));
            for (key, text) in [(key, text)].into_iter().chain(review) {
                size += text.len();
                pending.extend(secrets::without(&known, &key, text).map(|text| (key, text)));
            }
            if size > LINE || texts.is_empty() {
                (lines, size) = (lines + &line(&std::mem::take(&mut pending)), 0);
            }
        }
        (lines, archived.map(drop))
    }

    /// The lock of a backup whose password would bring a key that is not here.
    pub fn lock_of(&self, head: &Head) -> Option<String> {
        let is_needed = |sealed: &&Sealed| sealed.secrets.keys().any(|&guest| self.lacks_key(guest, &head.keys));
        head.guests.as_ref().filter(is_needed).map(|sealed| sealed.lock.clone())
    }

    /// When the last backup was made, in seconds since 1970.
    pub fn last_backup(&self) -> Option<u64> {
        self.value(LAST_BACKUP_KEY)
    }

    pub fn note_backup(&self, now: u64) {
        self.put(LAST_BACKUP_KEY, &now);
    }
}
