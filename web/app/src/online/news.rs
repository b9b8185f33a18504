//! What awaits the player online, for the badge and the tab's title.

use reversi_board::{text, words::Text};

use super::Mailbox;
use crate::{model::people::PlayerId, storage::Store};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct News {
    pub turns: usize,
    pub invitations: usize,
    pub messages: usize,
}

impl News {
    pub fn of(store: &Store, me: PlayerId) -> Self {
        let mailbox = Mailbox { store: store.clone(), me };
        let is_welcome = |other: Option<PlayerId>| !other.is_some_and(|other| mailbox.has_blocked(other));
        let messages = store.open_messages(me);
        Self {
            turns: mailbox.games(|summary, _, side| summary.state.turn() == Some(side)).len(),
            invitations: mailbox
                .games(|_, meeting, side| meeting.invites(side) && is_welcome(meeting.seat(!side)))
                .len(),
            messages: messages.iter().filter(|(from, message)| !message.own && is_welcome(Some(*from))).count(),
        }
    }

    pub fn count(self) -> usize {
        self.turns + self.invitations + self.messages
    }

    /// What there is more of than `before`.
    pub fn since(self, before: Self) -> Self {
        Self {
            turns: self.turns.saturating_sub(before.turns),
            invitations: self.invitations.saturating_sub(before.invitations),
            messages: self.messages.saturating_sub(before.messages),
        }
    }

    /// The most pressing thing, if there is any.
    pub fn headline(self) -> Option<Text> {
        let kinds = [("turn", self.turns), ("invitation", self.invitations), ("message", self.messages)];
        kinds.into_iter().find(|&(_, count)| count > 0).map(|(kind, _)| text!("news", kind = kind))
    }
}
