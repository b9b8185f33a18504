//! What awaits the player online, for the badge and the tab's title.

use reversi_board::{text, words::Text};

use crate::{
    model::{meeting::Via, people::PlayerId, saved::Summary},
    storage::Store,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct News {
    pub turns: usize,
    pub invitations: usize,
    pub messages: usize,
}

impl News {
    pub fn of(store: &Store, me: PlayerId) -> Self {
        let is_blocked = |other| store.contact(me, other).is_some_and(|contact| contact.blocked);
        let live = |summary: &Summary| {
            summary.facts.meeting.filter(|meeting| meeting.via == Via::Live && !summary.state.is_over())
        };
        let mut news = Self::default();
        for summary in store.working_summaries(|summary| live(summary).is_some()) {
            let Some((meeting, side)) = live(&summary).and_then(|meeting| Some((meeting, meeting.side_of(me)?))) else {
                continue;
            };
            news.turns += usize::from(summary.state.turn() == Some(side));
            news.invitations += usize::from(meeting.invites(side) && !meeting.seat(!side).is_some_and(is_blocked));
        }
        news.messages =
            store.open_messages(me).iter().filter(|(from, message)| !message.own && !is_blocked(*from)).count();
        news
    }

    pub fn count(self) -> usize {
        self.turns + self.invitations + self.messages
    }

    /// The most pressing thing, if there is any.
    pub fn headline(self) -> Option<Text> {
        let kinds = [("turn", self.turns), ("invitation", self.invitations), ("message", self.messages)];
        kinds.into_iter().find(|&(_, count)| count > 0).map(|(kind, _)| text!("news", kind = kind))
    }
}
