//! What players send each other, as docs/online.md describes it. The serialised names are part of the protocol.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::outlook::Release;
use crate::model::{
    meeting::Report,
    people::{Card, PlayerId},
};

/// The Nostr kind of a private message (NIP-17).
pub const CHAT_KIND: u16 = 14;
/// The kind of everything else. No relay sees it, since it is inside the wrapping.
pub const GAME_KIND: u16 = 6464;
/// In bytes. A longer letter is not read. The largest card fits, and no wrap exceeds strfry's 65,536 bytes.
const LONGEST: usize = 14_100;
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Letter {
    /// The sender has done something in a game, and sends this until it is seen.
    News(Report),
    /// A sign of life. With `true`, it asks for the same at once.
    Here(Report, bool),
    /// The sender has seen the news, or knows more of the game than the receiver seems to.
    Seen(Report),
    /// The invitation with this id has been used by someone else, or withdrawn.
    Taken(String),
    Card(Card),
    /// The card with this time has arrived.
    GotCard(u64),
    /// The message with this time has arrived.
    GotMessage(u64),
}

#[derive(Deserialize)]
struct Versioned {
    v: u32,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    v: u32,
    /// Within so many seconds the sender will write again, if they keep up signs of life.
    pace: u16,
    letter: T,
}

impl Letter {
    pub fn write(&self, pace: u16) -> String {
        serde_json::to_string(&Envelope { v: VERSION, pace, letter: self }).expect("letters have only string keys")
    }

    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::News(report) | Self::Here(report, _) | Self::Seen(report) => Some(report),
            _ => None,
        }
    }
}

/// What was inside a wrap.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    /// With its sender's pace.
    Letter(Box<Letter>, u16),
    Message(String),
    /// A letter of another version.
    Foreign(Release),
    Nonsense,
}

impl Body {
    pub fn read(kind: u16, text: &str) -> Self {
        let letter = || {
            Some(match serde_json::from_str::<Versioned>(text).ok()?.v.cmp(&VERSION) {
                Ordering::Less => Self::Foreign(Release::Older),
                Ordering::Greater => Self::Foreign(Release::Newer),
                Ordering::Equal => {
                    let Envelope { pace, letter, .. } = serde_json::from_str(text).ok()?;
                    Self::Letter(letter, pace)
                }
            })
        };
        match kind {
            CHAT_KIND => Self::Message(text.into()),
            GAME_KIND if text.len() <= LONGEST => letter().unwrap_or(Self::Nonsense),
            _ => Self::Nonsense,
        }
    }
}

/// A letter or message as the library has unwrapped it, with the sender's signature checked.
#[derive(Clone, Debug)]
pub struct Incoming {
    /// The sender's public key.
    pub from: String,
    pub body: Body,
    pub at: u64,
    /// Whether the relay has passed it on as it came. One that was stored says nothing of who is there now.
    pub is_live: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Letter(Box<Letter>),
    /// A message's time, and its text as it is stored.
    Message(u64, String),
    /// A message that asks the recipient to reload, which is all that an older release can read.
    PleaseReload,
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
    /// An answer that is named by all that it says.
    pub fn answer(recipient: PlayerId, to: &str, letter: Letter) -> Self {
        Self {
            recipient,
            to: to.into(),
            topic: format!("{to} {}", letter.write(0)),
            content: Content::Letter(letter.into()),
        }
    }

    pub fn letter(&self) -> Option<&Letter> {
        if let Content::Letter(letter) = &self.content { Some(letter) } else { None }
    }
}
