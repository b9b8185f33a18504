//! The people whom this device knows. The serialised names are part of the stored format.

mod relays;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

pub use relays::{Inherited, Relays};
use reversi_board::{game::GameId, text, words::Text};
use reversi_engine::internal::record::{Header, Tag};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub const SHORTEST_NAME: usize = 3;
pub const LONGEST_NAME: usize = 30;
pub const SHORTEST_PASSWORD: usize = 5;
pub const LONGEST_ABOUT: usize = 300;
pub const LONGEST_MESSAGE: usize = 1000;
const LONGEST_PHOTO: usize = 12_000;
/// What a child who cannot read yet knows their name by: each picture's stored name, and its emoji.
pub const PICTURES: [(&str, &str); 12] = [
    ("fox", "🦊"),
    ("cat", "🐱"),
    ("dog", "🐶"),
    ("rabbit", "🐰"),
    ("panda", "🐼"),
    ("lion", "🦁"),
    ("frog", "🐸"),
    ("owl", "🦉"),
    ("whale", "🐳"),
    ("turtle", "🐢"),
    ("butterfly", "🦋"),
    ("rocket", "🚀"),
];

/// The first 64 bits of the public key that a player began with. Games name their players by it, which keeps them small.
/// Whatever comes from outside is checked against the whole key, which is in the [`Person`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u64);

impl PlayerId {
    /// `None` unless the key is 64 hexadecimal digits in lower case.
    pub fn of_key(key: &str) -> Option<Self> {
        let is_key = key.len() == 64 && key.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        key.get(..16).filter(|_| is_key)?.parse().ok()
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        GameId(self.0).fmt(f)
    }
}

impl FromStr for PlayerId {
    type Err = <GameId as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(|GameId(id)| Self(id))
    }
}

impl Serialize for PlayerId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for PlayerId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// One line of visible text, no longer than a name may be.
pub fn clean_name(text: &str) -> String {
    // These would turn the words around a name backwards.
    let text = text.replace(|letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    let header: Header = [text].into_iter().collect();
    header.get(Tag::Black).chars().take(LONGEST_NAME).collect::<String>().trim_end().into()
}

/// What is wrong with a new password and its repetition.
pub fn password_fault(password: &str, again: &str) -> Result<(), Text> {
    if password.chars().count() < SHORTEST_PASSWORD {
        Err(text!("password-short", count = SHORTEST_PASSWORD))
    } else if password != again {
        Err(text!("password-differs"))
    } else {
        Ok(())
    }
}

/// Whom a typed name stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Known(PlayerId),
    /// The guest of this tab, who has had no name so far and takes this one.
    Nameless(PlayerId),
    New,
}

impl Claim {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Known(player) | Self::Nameless(player) => Some(player),
            Self::New => None,
        }
    }
}

/// What a person shows to others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    pub name: String,
    pub about: String,
    /// A JPEG as a `data:` address, or nothing.
    pub photo: String,
    /// One of the [`PICTURES`], or nothing. A photo goes before it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub picture: String,
    /// When it was last changed, in seconds since 1970. The later of two cards stands.
    pub changed: u64,
}

impl Card {
    /// The photo, unless it is something that would make the browser fetch from elsewhere.
    pub fn photo(&self) -> Option<&str> {
        Some(self.photo.as_str())
            .filter(|photo| photo.starts_with("data:image/jpeg;base64,") && photo.len() <= LONGEST_PHOTO)
    }

    pub fn emoji(&self) -> Option<&'static str> {
        PICTURES.iter().find(|(name, _)| *name == self.picture).map(|&(_, emoji)| emoji)
    }

    pub fn is_sound(&self) -> bool {
        self.name == clean_name(&self.name)
            && self.picture.len() <= LONGEST_NAME
            && self.about.chars().count() <= LONGEST_ABOUT
            && (self.photo.is_empty() || self.photo().is_some())
    }

    /// The card after a change, which counts as later whatever the clock says.
    pub fn changed(mut self, now: u64, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        Self { changed: now.max(self.changed.saturating_add(1)), ..self }
    }
}

/// The private key of someone who plays at this device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Secret {
    /// A guest's, in hexadecimal.
    Open(String),
    /// A profile's, encrypted with its password (NIP-49).
    Locked(String),
    /// A guest's that was left out of the backup from which they came. They get a new one when they need it.
    Absent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// The public key.
    pub key: String,
    pub card: Card,
    /// Someone far away has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<Secret>,
    /// Someone else has deleted them. They are in no list and their name is free, until they sign in again.
    #[serde(default)]
    pub removed: bool,
}

impl Person {
    pub fn new(key: &str, name: &str, secret: Option<Secret>) -> Self {
        Self { key: key.into(), card: Card { name: clean_name(name), ..Card::default() }, secret, removed: false }
    }

    pub fn is_profile(&self) -> bool {
        matches!(self.secret, Some(Secret::Locked(_)))
    }

    /// Whether this is someone at this device who goes by this name, in whatever case.
    pub fn goes_by(&self, name: &str) -> bool {
        self.secret.is_some() && self.card.name.to_lowercase() == name.to_lowercase()
    }
}

/// Who is playing in this tab, with their private key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub player: PlayerId,
    /// `None` while it is [absent](Secret::Absent).
    pub secret: Option<String>,
}

/// What one player of this device has to do with someone far away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contact {
    /// Until then, they are only someone whose invitation has been taken up.
    pub played: bool,
    pub blocked: bool,
    /// What they sent before this time, in seconds since 1970, may have been sent during a block.
    pub heard_from: u64,
    /// The time of the player's own card that they are known to have.
    pub has_card: u64,
}

impl Contact {
    /// Whether what they sent at this time is let in.
    pub fn is_welcome(&self, at: u64) -> bool {
        !self.blocked && at >= self.heard_from
    }

    pub fn unblock(&mut self, now: u64) {
        (self.blocked, self.heard_from) = (false, self.heard_from.max(now));
    }
}

/// One private message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// Seconds since 1970. Each message of a sender has a later time than the one before, and is known by it.
    pub at: u64,
    /// Whether the player wrote it.
    pub own: bool,
    /// The text, encrypted to the player's own key (NIP-44).
    pub sealed: String,
    /// One's own has been delivered, or the other's has been read.
    pub done: bool,
}

/// What holds for everyone at this device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    /// Whose the games are that were played before anyone had a key.
    pub first: Option<PlayerId>,
    /// Who plays while nobody is signed in.
    pub guest: Option<PlayerId>,
    pub refuses_invitations: bool,
    /// Whether to show a notification of news that comes while the page is hidden.
    pub notifies: bool,
    /// This and the next two are version 3's agreement to relays, until it is shared out as each player's [`Relays`].
    pub online: bool,
    pub site_relays: bool,
    pub relays: Vec<String>,
}

impl Device {
    pub fn has_relays(&self) -> bool {
        self.online || self.site_relays || !self.relays.is_empty()
    }
}
