//! Players, who is signed in, contacts and messages.

mod names;
mod relays;
mod session;
#[cfg(test)]
mod tests;

pub use relays::RELAYS_PREFIX;
use reversi_board::game::GameId;
use serde::{Serialize, de::DeserializeOwned};
pub use session::SESSION_KEY;

use super::{ASIDE_PREFIX, Store, archive::Unavailable, format};
use crate::model::people::{Contact, Device, Message, Person, PlayerId, Secret};
use crate::model::read_marks::ReadMarks;

pub const DEVICE_KEY: &str = "reversi:device";
pub const PERSON_PREFIX: &str = "reversi:person:";
pub const CONTACT_PREFIX: &str = "reversi:contact:";
pub const MESSAGE_PREFIX: &str = "reversi:message:";
pub const READ_MARKS_PREFIX: &str = "reversi:post:";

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
    pub(super) fn change<T: Default + Serialize + DeserializeOwned>(&self, key: &str, change: impl FnOnce(&mut T)) {
        let mut value = self.value(key).unwrap_or_default();
        change(&mut value);
        self.put(key, &value);
    }

    /// The values whose keys go on from a prefix with a player's id.
    fn by_player<T: DeserializeOwned>(&self, prefix: &str) -> Vec<(PlayerId, T)> {
        let read = |key: String| Some((key.get(prefix.len()..prefix.len() + 16)?.parse().ok()?, self.value(&key)?));
        self.keys(prefix).into_iter().filter_map(read).collect()
    }

    /// Whether anyone may be playing under a name or a key.
    pub fn has_players(&self) -> bool {
        self.get(DEVICE_KEY).or_else(|| self.get_own(SESSION_KEY)).is_some()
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

    /// With those who have been removed.
    pub fn everyone(&self) -> Vec<(PlayerId, Person)> {
        self.by_player(PERSON_PREFIX)
    }

    pub fn people(&self) -> Vec<(PlayerId, Person)> {
        self.everyone().into_iter().filter(|(_, person)| !person.removed).collect()
    }

    /// Those who play at this device, or did until they were removed.
    pub fn local_players(&self) -> Vec<PlayerId> {
        self.everyone().into_iter().filter(|(_, person)| person.secret.is_some()).map(|(id, _)| id).collect()
    }

    /// The id of a public key, unless that is the id of someone with another key. A guest who got a new key keeps theirs.
    pub fn id_of(&self, key: &str) -> Option<PlayerId> {
        let id = PlayerId::of_key(key)?;
        match self.person(id) {
            Some(known) => (known.key == key).then_some(id),
            None => Some(self.everyone().into_iter().find(|(_, known)| known.key == key).map_or(id, |(id, _)| id)),
        }
    }

    pub fn save_person(&self, id: PlayerId, person: &Person) {
        self.put(&format!("{PERSON_PREFIX}{id}"), person);
    }

    pub fn change_person(&self, id: PlayerId, change: impl FnOnce(&mut Person)) {
        if let Some(mut person) = self.person(id) {
            change(&mut person);
            self.save_person(id, &person);
        }
    }

    /// Keeps a player's key in its `locked` form, and blanks it wherever it has been set aside in the open.
    pub fn lock(&self, id: PlayerId, secret: &str, locked: String) {
        self.change_person(id, |person| person.secret = Some(Secret::Locked(locked)));
        for key in self.keys(ASIDE_PREFIX) {
            if let Some(text) = self.get(&key).filter(|text| text.contains(secret)) {
                self.set(&key, text.replace(secret, ""));
            }
        }
    }

    /// Only a player themself erases their key, contacts, messages and progress. Anyone else removes them, which keeps it all.
    /// Their games stay either way, and so does everyone's rating.
    pub async fn delete_person(&self, id: PlayerId) {
        self.fetch_messages(id, None).await.ok();
        let is_own = self.identity().is_some_and(|me| me.player == id);
        if self.shared_session().is_some_and(|shared| shared.player == id) {
            self.remove(SESSION_KEY);
        }
        if !is_own {
            return self.change_person(id, |person| person.removed = true);
        }
        self.0.local.set_for_tab(SESSION_KEY, None).ok();
        self.erase_learning(id);
        for prefix in [CONTACT_PREFIX, MESSAGE_PREFIX, READ_MARKS_PREFIX, RELAYS_PREFIX, PERSON_PREFIX] {
            self.keys(&format!("{prefix}{id}")).iter().for_each(|key| self.remove(key));
        }
    }

    /// Files a game that is under way with another player.
    pub fn hand_over(&self, id: GameId, owner: PlayerId) {
        if self.summary(id).is_some_and(|summary| !summary.state.is_over()) {
            self.change_facts(id, &|facts| facts.owner = Some(owner));
        }
    }

    pub fn contact(&self, own: PlayerId, other: PlayerId) -> Option<Contact> {
        self.value(&format!("{CONTACT_PREFIX}{own}:{other}"))
    }

    /// Those whom a player has played, or whose invitation they have taken up.
    pub fn acquaintances(&self, own: PlayerId) -> Vec<(PlayerId, Contact)> {
        self.by_player(&format!("{CONTACT_PREFIX}{own}:"))
    }

    /// Those whom a player has played.
    pub fn contacts(&self, own: PlayerId) -> Vec<(PlayerId, Contact)> {
        self.acquaintances(own).into_iter().filter(|(_, contact)| contact.played).collect()
    }

    pub fn change_contact(&self, own: PlayerId, other: PlayerId, change: impl FnOnce(&mut Contact)) {
        self.change(&format!("{CONTACT_PREFIX}{own}:{other}"), change);
    }

    /// How many messages a conversation has, and its `latest`, the earliest first.
    pub fn messages(&self, own: PlayerId, other: PlayerId, latest: usize) -> (usize, Vec<Message>) {
        let keys = self.keys(&format!("{MESSAGE_PREFIX}{own}:{other}:"));
        keys.iter().for_each(|key| self.hold(key));
        (keys.len(), keys[keys.len().saturating_sub(latest)..].iter().filter_map(|key| self.value(key)).collect())
    }

    /// A player's messages that have yet to be delivered or read, with whom each is to or from.
    pub fn open_messages(&self, own: PlayerId) -> Vec<(PlayerId, Message)> {
        let prefix = format!("{MESSAGE_PREFIX}{own}:");
        let open = |key: String| {
            let message = self.value::<Message>(&key).filter(|message| !message.done)?;
            Some((key[prefix.len()..].split(':').next()?.parse().ok()?, message))
        };
        self.working_keys(&prefix).into_iter().filter_map(open).collect()
    }

    /// Fetches a player's conversation with another, or all of them.
    pub async fn fetch_messages(&self, own: PlayerId, other: Option<PlayerId>) -> Result<(), Unavailable> {
        let prefix = format!("{MESSAGE_PREFIX}{own}:{}", other.map(|other| other.to_string()).unwrap_or_default());
        self.fetch(&[], &[prefix]).await.inspect(|()| self.announce(false))
    }

    pub async fn fetch_message(
        &self,
        own: PlayerId,
        other: PlayerId,
        at: u64,
        is_own: bool,
    ) -> Result<(), Unavailable> {
        self.fetch(&[message_key(own, other, at, is_own)], &[]).await
    }

    pub fn message(&self, own: PlayerId, other: PlayerId, at: u64, is_own: bool) -> Option<Message> {
        self.value(&message_key(own, other, at, is_own))
    }

    pub fn save_message(&self, own: PlayerId, other: PlayerId, message: &Message) {
        self.put(&message_key(own, other, message.at, message.own), message);
    }

    /// What the network keeps for a player between visits.
    pub fn read_marks(&self, own: PlayerId) -> ReadMarks {
        self.value(&format!("{READ_MARKS_PREFIX}{own}")).unwrap_or_default()
    }

    pub fn change_read_marks(&self, own: PlayerId, change: impl FnOnce(&mut ReadMarks)) {
        self.change(&format!("{READ_MARKS_PREFIX}{own}"), change);
    }
}

fn message_key(own: PlayerId, other: PlayerId, at: u64, is_own: bool) -> String {
    format!("{MESSAGE_PREFIX}{own}:{other}:{at:012}:{}", if is_own { "out" } else { "in" })
}
