//! What a player does towards others: inviting, joining and writing, and through which relays.

use std::rc::Rc;

use reversi_board::game::GameId;
use reversi_engine::Color;

use crate::{
    model::{
        meeting::{Duel, Invitation, Meeting, PATIENCE, Via},
        people::{Message, Person, PlayerId, Relays, clean_name},
        ratings::Ratings,
        saved::Summary,
    },
    storage::Store,
};

#[derive(Clone, PartialEq)]
pub struct Mailbox {
    pub store: Store,
    pub me: PlayerId,
}

impl Mailbox {
    /// The player's live games of the working set that pass a test, which also gets the player's side.
    pub(super) fn games(&self, is_wanted: impl Fn(&Summary, &Meeting, Color) -> bool) -> Vec<Rc<Summary>> {
        self.store.working_summaries(|summary| {
            let meeting = summary.facts.meeting.as_ref().filter(|meeting| meeting.via == Via::Live);
            meeting
                .is_some_and(|meeting| meeting.side_of(self.me).is_some_and(|side| is_wanted(summary, meeting, side)))
        })
    }

    pub(super) fn has_blocked(&self, other: PlayerId) -> bool {
        self.store.contact(self.me, other).is_some_and(|contact| contact.blocked)
    }

    /// The games in which it matters whether the opponent is there: first the one that is `watched`, which may be an
    /// invitation to the player, and then those with a clock.
    pub(super) fn attended(&self, watched: Option<GameId>) -> Vec<Duel> {
        let mut games = self.games(|summary, meeting, side| {
            let (is_watched, is_under_way) = (watched == Some(summary.id), summary.state.turn().is_some());
            let matters = if is_watched {
                is_under_way || meeting.invites(side)
            } else {
                is_under_way && meeting.terms.minutes > 0
            };
            matters && meeting.seat(!side).is_some_and(|other| !self.has_blocked(other))
        });
        let place = games.iter().position(|summary| watched == Some(summary.id));
        place.into_iter().for_each(|place| games.swap(0, place));
        games.iter().filter_map(|summary| self.store.duel(summary.id)).collect()
    }

    /// The agreed relays, without those of someone who is blocked, or whose invitation came to nothing, once they have
    /// been told.
    pub fn relays(&self, now: u64) -> Relays {
        let has_dealings = |other| {
            let Some(contact) = self.store.contact(self.me, other) else { return false };
            let binds = |summary: &Summary, meeting: &Meeting, side: Color| {
                let is_untold = meeting.has_news(side) && summary.updated + PATIENCE > now;
                let is_alive = !contact.blocked && !meeting.has_withdrawn(side);
                meeting.seat(!side) == Some(other) && !meeting.has_withdrawn(!side) && (is_alive || is_untold)
            };
            (contact.played && !contact.blocked) || !self.games(binds).is_empty()
        };
        let is_open = |id| {
            let meeting = self.store.summary(id).and_then(|summary| summary.facts.meeting);
            meeting.is_some_and(|meeting| meeting.seats.contains(&None) && !meeting.is_called_off())
        };
        self.store.relays(self.me).for_dealings(has_dealings, is_open, now)
    }

    /// The link to a game's empty seat. It passes on no relay that was agreed to for one contact, or has `refused`.
    pub fn invitation(&self, duel: &Duel, refused: impl Fn(&str) -> bool) -> Option<Invitation> {
        let mut relays = Some(self.store.relays(self.me)).filter(|relays| relays.online)?.to(None);
        relays.retain(|relay| !refused(relay));
        let key = self.store.person(self.me)?.key;
        (!relays.is_empty()).then(|| Invitation { duel: duel.clone(), key, relays })
    }

    /// Takes the empty seat of an invitation, and agrees to its relays for that host alone. The game begins when the
    /// host has answered.
    pub fn join(&self, invitation: &Invitation, ratings: &Ratings, now: u64) -> Option<()> {
        let (side, host) = (invitation.side(), self.recognise(&invitation.key)?);
        // What was agreed to for dealings that came to nothing does not come back with new ones.
        let earlier = self.relays(now).for_contact.remove(&host).unwrap_or_default();
        let mut offered = invitation.duel.clone();
        offered.meeting.seats[!side as usize] = Some(host);
        // The host may be in another window of this browser, and then the two share the stored game.
        let mut duel = self.store.duel(offered.id).unwrap_or_else(|| offered.clone());
        duel.is_same_deal(&offered).then_some(())?;
        seat(&mut duel, side, self.me, &self.store.person(self.me)?.card.name);
        self.store.save_duel(&duel.agreed(side, |player| ratings.rating(player))?, now);
        self.meet(&invitation.key, host, invitation.host_name(), false);
        self.store.duel(duel.id)?;
        self.store.change_relays(self.me, |relays| {
            relays.for_contact.insert(host, earlier);
            relays.agree(Some(host), &invitation.relays);
        });
        Some(())
    }

    /// Keeps a message for sending. Its time is later than any before it in the conversation.
    pub fn write(&self, to: PlayerId, sealed: String, now: u64) {
        let at = self.store.messages(self.me, to, 1).1.last().map_or(now, |last| now.max(last.at + 1));
        self.store.save_message(self.me, to, &Message { at, own: true, sealed, done: false });
    }

    /// The id of a key, unless that is one's own or the id of someone with another key.
    pub(super) fn recognise(&self, key: &str) -> Option<PlayerId> {
        self.store.id_of(key).filter(|&id| id != self.me)
    }

    pub(super) fn meet(&self, key: &str, id: PlayerId, name: &str, has_played: bool) {
        if self.store.person(id).is_none() {
            self.store.save_person(id, &Person::new(key, name, None));
        }
        self.store.change_contact(self.me, id, |contact| contact.played |= has_played);
    }
}

pub(super) fn seat(duel: &mut Duel, side: Color, player: PlayerId, name: &str) {
    (duel.meeting.seats[side as usize], duel.names[side as usize]) = (Some(player), clean_name(name));
}
