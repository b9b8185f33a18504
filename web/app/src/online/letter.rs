//! What players send each other, as docs/online.md describes it. The serialised names are part of the protocol.

use serde::{Deserialize, Serialize};

use crate::model::{
    meeting::Report,
    people::{Card, PlayerId},
};

/// The Nostr kind of a private message (NIP-17).
pub const CHAT_KIND: u16 = 14;
/// The kind of everything else. No relay sees it, since it is inside the wrapping.
pub const GAME_KIND: u16 = 6464;
/// In bytes. A longer letter is not read.
const LONGEST: usize = 32_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Letter {
    /// The sender has done something in a game, and sends this until it is seen.
    News(Report),
    /// The sender has the game on screen. With `true`, it asks for the same at once.
    Here(Report, bool),
    /// The sender has seen the news.
    Seen(Report),
    /// The invitation with this id has been used by someone else, or withdrawn.
    Taken(String),
    Card(Card),
    /// The card with this time has arrived.
    GotCard(u64),
    /// The message with this time has arrived.
    GotMessage(u64),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    v: u32,
    letter: T,
}

impl Letter {
    pub fn write(&self) -> String {
        serde_json::to_string(&Versioned { v: 1, letter: self }).expect("letters have only string keys")
    }

    pub fn read(text: &str) -> Option<Self> {
        let Versioned { v, letter } = serde_json::from_str(Some(text).filter(|text| text.len() <= LONGEST)?).ok()?;
        (v == 1).then_some(letter)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Letter(Letter),
    /// A message's time, and its text as it is stored.
    Message(u64, String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outgoing {
    pub recipient: PlayerId,
    /// The recipient's public key.
    pub to: String,
    /// Names what it says. It is sent once for as long as this stays the same.
    pub topic: String,
    pub content: Content,
}

impl Outgoing {
    /// Whether it is of use only to someone who is connected now, so that relays need not keep it.
    pub fn is_passing(&self) -> bool {
        matches!(self.content, Content::Letter(Letter::Here(..)))
    }
}
