//! Players, who is signed in, contacts and messages.

#[cfg(test)]
mod tests;

use serde::{Serialize, de::DeserializeOwned};

use super::{Store, format};
use crate::people::{Contact, Device, Identity, Message, Person, PlayerId, Secret};

pub const DEVICE_KEY: &str = "reversi:device";
pub const SESSION_KEY: &str = "reversi:session";
pub const PERSON_PREFIX: &str = "reversi:person:";
pub const CONTACT_PREFIX: &str = "reversi:contact:";
pub const MESSAGE_PREFIX: &str = "reversi:message:";
pub const POSTMARKS_PREFIX: &str = "reversi:post:";

impl Store {
    pub(super) fn value<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.load(key, format::read_value)?.ok()
    }

    pub(super) fn put<T: Serialize + DeserializeOwned>(&self, key: &str, value: &T) {
        let text = format::write_value(value);
        if self.get(key).as_ref() != Some(&text) && !matches!(self.load(key, format::read_value::<T>), Some(Err(_))) {
            self.set(key, text);
        }
    }

    /// Reads, changes and writes in one go, so that what another tab has added stays.
    fn change<T: Default + Serialize + DeserializeOwned>(&self, key: &str, change: impl FnOnce(&mut T)) {
        let mut value = self.value(key).unwrap_or_default();
        change(&mut value);
        self.put(key, &value);
    }

    /// The values whose keys go on from a prefix with a player's id.
    fn by_player<T: DeserializeOwned>(&self, prefix: &str) -> Vec<(PlayerId, T)> {
        let read = |key: String| Some((key.get(prefix.len()..prefix.len() + 16)?.parse().ok()?, self.value(&key)?));
        self.keys(prefix).into_iter().filter_map(read).collect()
    }

    pub fn device(&self) -> Device {
        self.value(DEVICE_KEY).unwrap_or_default()
    }

    pub fn change_device(&self, change: impl FnOnce(&mut Device)) {
        self.change(DEVICE_KEY, change);
    }

    pub fn person(&self, id: PlayerId) -> Option<Person> {
        self.value(&format!("{PERSON_PREFIX}{id}"))
    }

    pub fn people(&self) -> Vec<(PlayerId, Person)> {
        self.by_player(PERSON_PREFIX)
    }

    pub fn save_person(&self, id: PlayerId, person: &Person) {
        self.put(&format!("{PERSON_PREFIX}{id}"), person);
    }

    /// Forgets a player of this device, with their key, contacts and messages. Their games stay.
    pub fn delete_person(&self, id: PlayerId) {
        if self.session().is_some_and(|session| session.player == id) {
            self.sign_out();
        }
        for prefix in [PERSON_PREFIX, CONTACT_PREFIX, MESSAGE_PREFIX, POSTMARKS_PREFIX] {
            self.keys(&format!("{prefix}{id}")).iter().for_each(|key| self.remove(key));
        }
    }

    fn session(&self) -> Option<Identity> {
        format::read_value(&self.get_own(SESSION_KEY)?).ok()
    }

    /// Who is signed in, or else the guest, once a guest has needed a key.
    pub fn identity(&self) -> Option<Identity> {
        self.session().filter(|session| self.person(session.player).is_some()).or_else(|| {
            let player = self.device().guest?;
            let Secret::Open(secret) = self.person(player)?.secret? else { return None };
            Some(Identity { player, secret })
        })
    }

    /// For this tab, or to `stay`, for every tab until signing out. Gives whether the browser allowed it.
    pub fn sign_in(&self, identity: &Identity, stay: bool) -> bool {
        let (shelf, text) = (&self.0.shelf, format::write_value(identity));
        if self.value::<Identity>(SESSION_KEY).is_some_and(|shared| shared.player == identity.player) {
            self.remove(SESSION_KEY);
        }
        // A key that is for every tab is kept once, so that signing out in one is signing out in all.
        let is_kept = stay && shelf.set(SESSION_KEY, &text).is_ok();
        let is_signed_in = shelf.set_for_tab(SESSION_KEY, Some(text.as_str()).filter(|_| !is_kept)).is_ok() || is_kept;
        self.announce();
        is_signed_in
    }

    pub fn sign_out(&self) {
        self.0.shelf.set_for_tab(SESSION_KEY, None).ok();
        self.remove(SESSION_KEY);
    }

    pub fn contact(&self, own: PlayerId, other: PlayerId) -> Option<Contact> {
        self.value(&format!("{CONTACT_PREFIX}{own}:{other}"))
    }

    /// Those whom a player has played.
    pub fn contacts(&self, own: PlayerId) -> Vec<(PlayerId, Contact)> {
        let all = self.by_player::<Contact>(&format!("{CONTACT_PREFIX}{own}:"));
        all.into_iter().filter(|(_, contact)| contact.played).collect()
    }

    pub fn change_contact(&self, own: PlayerId, other: PlayerId, change: impl FnOnce(&mut Contact)) {
        self.change(&format!("{CONTACT_PREFIX}{own}:{other}"), change);
    }

    /// How many messages a conversation has, and its `latest`, the earliest first.
    pub fn messages(&self, own: PlayerId, other: PlayerId, latest: usize) -> (usize, Vec<Message>) {
        let keys = self.keys(&format!("{MESSAGE_PREFIX}{own}:{other}:"));
        (keys.len(), keys[keys.len().saturating_sub(latest)..].iter().filter_map(|key| self.value(key)).collect())
    }

    /// A player's messages that have yet to be delivered or read, with whom each is to or from.
    pub fn open_messages(&self, own: PlayerId) -> Vec<(PlayerId, Message)> {
        let prefix = format!("{MESSAGE_PREFIX}{own}:");
        let mut done = self.0.done_messages.take();
        let mut open = Vec::new();
        for key in self.keys(&prefix) {
            match Some(&key).filter(|key| !done.contains(*key)).and_then(|key| self.value::<Message>(key)) {
                Some(message) if message.done => drop(done.insert(key)),
                Some(message) => {
                    open.extend(key[prefix.len()..].split(':').next().and_then(|id| id.parse().ok()).zip(Some(message)))
                }
                None => {}
            }
        }
        self.0.done_messages.replace(done);
        open
    }

    pub fn message(&self, own: PlayerId, other: PlayerId, at: u64, is_own: bool) -> Option<Message> {
        self.value(&message_key(own, other, at, is_own))
    }

    pub fn save_message(&self, own: PlayerId, other: PlayerId, message: &Message) {
        self.put(&message_key(own, other, message.at, message.own), message);
    }

    /// What the network keeps for a player between visits.
    pub fn postmarks<T: Default + DeserializeOwned>(&self, own: PlayerId) -> T {
        self.value(&format!("{POSTMARKS_PREFIX}{own}")).unwrap_or_default()
    }

    pub fn change_postmarks<T: Default + Serialize + DeserializeOwned>(
        &self,
        own: PlayerId,
        change: impl FnOnce(&mut T),
    ) {
        self.change(&format!("{POSTMARKS_PREFIX}{own}"), change);
    }
}

fn message_key(own: PlayerId, other: PlayerId, at: u64, is_own: bool) -> String {
    format!("{MESSAGE_PREFIX}{own}:{other}:{at:012}:{}", if is_own { "out" } else { "in" })
}
