//! Which of a player's letters are due to go out, and what those that come in do to storage.
//!
//! Nothing here counts on a letter arriving once, in order, or at all: whatever is not known to have arrived is due.

use reversi_board::game::GameId;

use super::{
    Mailbox,
    letter::{Body, Content, Incoming, Letter, Outgoing},
};
use crate::model::{
    meeting::{Act, DAY, Duel, LastWord, PATIENCE},
    people::{Card, Contact, LONGEST_MESSAGE, Message, Person, PlayerId},
    read_marks::ReadMarks,
};

/// What has come of a letter.
#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    /// The sender, if they are a contact who is not blocked.
    pub contact: Option<PlayerId>,
    pub answer: Option<Outgoing>,
    /// The sender asks for a sign of life in this game.
    pub asked: Option<GameId>,
    /// A report on this game has been read. If it is legal and yet does not fit the moves here, this is its game.
    pub dispute: Option<(GameId, Option<Duel>)>,
}

impl Outcome {
    pub fn answering(recipient: PlayerId, key: &str, letter: Letter) -> Self {
        Self { answer: Some(Outgoing::answer(recipient, key, letter)), ..Self::default() }
    }
}

#[derive(Clone)]
pub struct Desk {
    pub mailbox: Mailbox,
    /// The player's private key.
    pub secret: String,
}

impl Desk {
    pub(super) fn addressed(&self, to: PlayerId, topic: String, content: Content) -> Option<Outgoing> {
        Some(Outgoing { recipient: to, to: self.mailbox.store.person(to)?.key, topic, content })
    }

    /// What storage has refused must be fetched again after a reload.
    pub fn mark(&self, change: impl FnOnce(&mut ReadMarks)) {
        let Mailbox { store, me } = &self.mailbox;
        if store.is_all_saved() {
            store.change_read_marks(*me, change);
        }
    }

    /// A sign of life.
    pub fn here(&self, id: GameId, asks: bool) -> Option<Outgoing> {
        self.about_game(id, |report| Letter::Here(report, asks))
    }

    /// All that is not known to have arrived, games first.
    pub fn due(&self, now: u64) -> Vec<Outgoing> {
        let Mailbox { ref store, me } = self.mailbox;
        let games = self.mailbox.games(|summary, meeting, side| {
            let has_news = meeting.has_news(side) && !meeting.has_withdrawn(!side);
            has_news && (summary.state.turn().is_some() || summary.updated + PATIENCE > now)
        });
        let games = games.iter().rev().filter_map(|summary| self.about_game(summary.id, Letter::News));
        let mut messages = store.open_messages(me);
        messages.retain(|(to, message)| message.own && message.at + PATIENCE > now && !self.mailbox.has_blocked(*to));
        let messages = messages.into_iter().filter_map(|(to, Message { at, sealed, .. })| {
            self.addressed(to, format!("message {to} {at}"), Content::Message(at, sealed))
        });
        let card = store.person(me).map(|person| person.card).unwrap_or_default();
        let behind =
            store.contacts(me).into_iter().filter(|(_, contact)| !contact.blocked && contact.has_card < card.changed);
        let cards = behind.filter_map(|(to, _)| {
            self.addressed(
                to,
                format!("card {to} {}", card.changed),
                Content::Letter(Letter::Card(card.clone()).into()),
            )
        });
        games.chain(messages).chain(cards).collect()
    }

    /// Fetches what a letter is about from the archive, so that it is not taken for news.
    pub async fn prepare_for(&self, incoming: &Incoming) -> Option<()> {
        let (Mailbox { store, me }, from) = (&self.mailbox, self.mailbox.recognise(&incoming.from)?);
        match &incoming.body {
            Body::Letter(letter, _) => store.fetch_games(&Duel::neighbours(letter.report()?.id()?)).await.ok(),
            Body::Message(_) => store.fetch_message(*me, from, incoming.at, false).await.ok(),
            Body::Foreign(_) | Body::Nonsense => None,
        }
    }

    /// `seal` encrypts a message for storage. Whatever is not understood or not allowed changes nothing.
    pub fn receive(&self, incoming: &Incoming, relay: &String, seal: &dyn Fn(&str) -> String, now: u64) -> Outcome {
        let Mailbox { ref store, me } = self.mailbox;
        let Some(from) = self.mailbox.recognise(&incoming.from) else { return Outcome::default() };
        let outcome = match &incoming.body {
            Body::Letter(letter, _) => self.take_letter(&incoming.from, from, letter, now),
            Body::Message(text) => self.take_message(from, incoming, text, seal, now),
            Body::Foreign(_) | Body::Nonsense => None,
        };
        let contact = store.contact(me, from).filter(|contact| !contact.blocked).map(|_| from);
        if let Some(outcome) = outcome.as_ref().filter(|_| !self.mailbox.has_blocked(from)) {
            let game = outcome.dispute.as_ref().map(|&(game, _)| game);
            store.change_relays(me, |relays| relays.heard(from, relay, game, now));
            if contact.is_some() && matches!(incoming.body, Body::Letter(..)) {
                self.mark(|marks| marks.hear(from, relay, incoming.at.min(now)));
            }
        }
        // Nothing is confirmed that a reload would lose, so the sender keeps it.
        let outcome = outcome.unwrap_or_default();
        Outcome { contact, answer: outcome.answer.filter(|_| store.is_all_saved()), ..outcome }
    }

    /// Whether what someone sent `at` a time is let in. What comes during a block stays out after it too, however far
    /// ahead the sender's clock is.
    pub(super) fn lets_in(&self, from: PlayerId, at: u64, now: u64) -> bool {
        let Mailbox { ref store, me } = self.mailbox;
        if self.mailbox.has_blocked(from) && at <= now + DAY {
            store.change_contact(me, from, |contact| contact.heard_from = contact.heard_from.max(at + 1));
        }
        store.contact(me, from).is_none_or(|contact| contact.is_welcome(at))
    }

    fn take_message(
        &self,
        from: PlayerId,
        incoming: &Incoming,
        text: &str,
        seal: &dyn Fn(&str) -> String,
        now: u64,
    ) -> Option<Outcome> {
        let (Mailbox { store, me }, at) = (&self.mailbox, incoming.at);
        let Contact { blocked, .. } = store.contact(*me, from).filter(|contact| contact.played)?;
        if text.trim().is_empty() || text.chars().count() > LONGEST_MESSAGE || at > now + DAY {
            return None;
        }
        if self.lets_in(from, at, now) && store.message(*me, from, at, false).is_none() {
            store.save_message(*me, from, &Message { at, own: false, sealed: seal(text), done: false });
        }
        // One that has been kept out is confirmed after the block, so that its sender stops sending it.
        (!blocked).then(|| Outcome::answering(from, &incoming.from, Letter::GotMessage(at)))
    }

    fn take_letter(&self, key: &str, from: PlayerId, letter: &Letter, now: u64) -> Option<Outcome> {
        let Mailbox { ref store, me } = self.mailbox;
        match letter {
            Letter::News(report) | Letter::Here(report, _) | Letter::Seen(report) => {
                return self.take_report(key, from, letter, report, now);
            }
            _ if self.mailbox.has_blocked(from) => return None,
            Letter::Taken(id) => {
                let duel = store.duel(id.parse().ok()?).filter(|duel| duel.meeting.side_of(me).is_some())?;
                let host = duel.meeting.side_of(from).filter(|&host| duel.meeting.invites(host))?;
                let mut refused = duel.after(host, &Act::Say(LastWord::Withdrew))?;
                refused.meeting.side_states[host as usize].seen = duel.meeting.side_state(!host).acts;
                store.save_duel(&refused, now);
            }
            Letter::Card(card) => {
                store.contact(me, from).filter(|_| card.is_sound())?;
                let known = store.person(from)?;
                if known.secret.is_none() && card.changed > known.card.changed {
                    store.save_person(from, &Person { card: card.clone(), ..known });
                }
                return Some(Outcome::answering(from, key, Letter::GotCard(card.changed)));
            }
            &Letter::GotCard(changed) => {
                let Card { changed: latest, .. } = store.contact(me, from).and(store.person(me))?.card;
                store.change_contact(me, from, |contact| contact.has_card = contact.has_card.max(changed.min(latest)));
            }
            &Letter::GotMessage(at) => {
                store.save_message(me, from, &Message { done: true, ..store.message(me, from, at, true)? })
            }
        }
        Some(Outcome::default())
    }
}
