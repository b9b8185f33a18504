//! What one player's letters do to storage, and which are due to go out. No browser is needed here.
//!
//! Nothing here counts on a letter arriving once, in order, or at all: whatever is not known to have arrived is due.

use reversi_board::game::GameId;
use reversi_engine::Color;

use super::letter::{CHAT_KIND, Content, GAME_KIND, Letter, Outgoing};
use crate::{
    model::{
        meeting::{Act, DAY, Duel, Invitation, LastWord, Meeting, PATIENCE, Report, Via},
        people::{Card, LONGEST_MESSAGE, Message, Person, PlayerId, Relays, clean_name},
        saved::State,
    },
    storage::Store,
};

/// So many invitations from one person may wait for an answer, or have been called off within a day.
const MOST_INVITATIONS: usize = 10;

/// A letter or message as the library has unwrapped it, with the sender's signature checked.
pub struct Incoming {
    /// The address of the relay that brought it.
    pub relay: String,
    pub from: String,
    pub kind: u16,
    pub text: String,
    pub at: u64,
}

/// What has come of it.
#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    pub answer: Option<Outgoing>,
    /// The sender has this game on screen.
    pub present_in: Option<GameId>,
    /// A report on this game has arrived. If it is legal and yet does not fit the moves here, this is it.
    pub dispute: Option<(GameId, Option<Report>)>,
}

#[derive(Clone, PartialEq)]
pub struct Mailbox {
    pub store: Store,
    pub me: PlayerId,
}

impl Mailbox {
    fn addressed(&self, to: PlayerId, topic: String, content: Content) -> Option<Outgoing> {
        Some(Outgoing { recipient: to, to: self.store.person(to)?.key, topic, content })
    }

    fn about_game(&self, duel: &Duel, letter: impl FnOnce(Report) -> Letter) -> Option<Outgoing> {
        let side = duel.meeting.side_of(self.me)?;
        let report = duel.report(side)?;
        let letter = letter(Report { seats: report.seats.map(|seat| self.public_id(seat)), ..report });
        let topic = match &letter {
            Letter::News(report) => format!("news {} {}", duel.id, report.side_state.acts),
            Letter::Here(..) => format!("here {}", duel.id),
            _ => format!("seen {}", duel.id),
        };
        self.addressed(duel.meeting.seat(!side)?, topic, Content::Letter(letter))
    }

    /// The id by which others know a player. It differs from the one here if they have got a new key.
    fn public_id(&self, player: PlayerId) -> PlayerId {
        self.store.person(player).and_then(|person| PlayerId::of_key(&person.key)).unwrap_or(player)
    }

    /// The agreed relays, without those of someone who is blocked, or whose invitation came to nothing.
    pub fn relays(&self, now: u64) -> Relays {
        let (store, me) = (&self.store, self.me);
        let awaits = |host| {
            let invitations = store.working_summaries(|summary| {
                let meeting = summary.facts.meeting.filter(|meeting| meeting.via == Via::Live);
                meeting.and_then(|meeting| Some((meeting, meeting.side_of(me)?))).is_some_and(|(meeting, side)| {
                    let is_untold = meeting.has_news(side) && summary.updated + PATIENCE > now;
                    let is_alive = !meeting.has_withdrawn(!side) && (!meeting.has_withdrawn(side) || is_untold);
                    meeting.seat(!side) == Some(host) && is_alive
                })
            });
            !invitations.is_empty()
        };
        let has_dealings = |other| {
            store.contact(me, other).is_some_and(|contact| !contact.blocked && (contact.played || awaits(other)))
        };
        let is_open = |id| {
            let meeting = store.summary(id).and_then(|summary| summary.facts.meeting);
            meeting.is_some_and(|meeting| meeting.seats.contains(&None) && !meeting.is_called_off())
        };
        store.relays(me).for_dealings(has_dealings, is_open, now)
    }

    /// Tells the opponent that the game is on screen.
    pub fn here(&self, id: GameId, asks: bool) -> Option<Outgoing> {
        let duel = self.store.duel(id).filter(|duel| duel.turn().is_some())?;
        self.about_game(&duel, |report| Letter::Here(report, asks))
    }

    /// All that is not known to have arrived, games first.
    pub fn due(&self, now: u64) -> Vec<Outgoing> {
        let (store, me) = (&self.store, self.me);
        let games = store.working_summaries(|summary| {
            let meeting = summary.facts.meeting.filter(|meeting| meeting.via == Via::Live);
            let has_news = meeting.is_some_and(|meeting| {
                meeting.side_of(me).is_some_and(|side| meeting.has_news(side) && !meeting.has_withdrawn(!side))
            });
            has_news && (summary.state.turn().is_some() || summary.updated + PATIENCE > now)
        });
        let games = games.iter().rev().filter_map(|summary| self.about_game(&store.duel(summary.id)?, Letter::News));
        let messages =
            store.open_messages(me).into_iter().filter(|(_, message)| message.own && message.at + PATIENCE > now);
        let messages = messages.filter_map(|(to, Message { at, sealed, .. })| {
            self.addressed(to, format!("message {to} {at}"), Content::Message(at, sealed))
        });
        let card = store.person(me).map(|person| person.card).unwrap_or_default();
        let behind =
            store.contacts(me).into_iter().filter(|(_, contact)| !contact.blocked && contact.has_card < card.changed);
        let cards = behind.filter_map(|(to, _)| {
            self.addressed(to, format!("card {to} {}", card.changed), Content::Letter(Letter::Card(card.clone())))
        });
        games.chain(messages).chain(cards).collect()
    }

    /// The link to a game's empty seat. It passes on no relay that was agreed to for one contact.
    pub fn invitation(&self, duel: &Duel) -> Option<Invitation> {
        let relays = Some(self.store.relays(self.me)).filter(|relays| relays.online)?.to(None);
        let key = self.store.person(self.me)?.key;
        (!relays.is_empty()).then(|| Invitation { duel: duel.clone(), key, relays })
    }

    /// Takes the empty seat of an invitation, and agrees to its relays for that host alone. The game begins when the
    /// host has answered.
    pub fn join(&self, invitation: &Invitation, now: u64) -> Option<()> {
        let (side, host) = (invitation.side(), self.recognise(&invitation.key)?);
        let mut offered = invitation.duel.clone();
        offered.meeting.seats[!side as usize] = Some(host);
        // The host may be in another window of this browser, and then the two share the stored game.
        let mut duel = self.store.duel(offered.id).unwrap_or_else(|| offered.clone());
        duel.is_same_deal(&offered).then_some(())?;
        seat(&mut duel, side, self.me, &self.store.person(self.me)?.card.name);
        self.store.save_duel(&duel.after(side, &Act::Join)?, now);
        self.meet(&invitation.key, host, invitation.host_name(), false);
        self.store.duel(duel.id)?;
        self.store.change_relays(self.me, |relays| relays.agree(Some(host), &invitation.relays));
        Some(())
    }

    /// Keeps a message for sending. Its time is later than any before it in the conversation.
    pub fn write(&self, to: PlayerId, sealed: String, now: u64) {
        let at = self.store.messages(self.me, to, 1).1.last().map_or(now, |last| now.max(last.at + 1));
        self.store.save_message(self.me, to, &Message { at, own: true, sealed, done: false });
    }

    /// Fetches what a letter is about from the archive, so that it is not taken for news.
    pub async fn prepare_for(&self, incoming: &Incoming) -> Option<()> {
        let from = self.recognise(&incoming.from)?;
        match Letter::read(&incoming.text).filter(|_| incoming.kind == GAME_KIND) {
            Some(Letter::News(report) | Letter::Here(report, _) | Letter::Seen(report)) => {
                self.store.fetch_games(&Duel::neighbours(report.id()?)).await.ok()
            }
            None if incoming.kind == CHAT_KIND => {
                self.store.fetch_message(self.me, from, incoming.at, false).await.ok()
            }
            _ => None,
        }
    }

    /// `seal` encrypts a message for storage. Whatever is not understood or not allowed changes nothing.
    pub fn receive(&self, incoming: &Incoming, seal: &dyn Fn(&str) -> String, now: u64) -> Outcome {
        let outcome = self.recognise(&incoming.from).and_then(|from| {
            let contact = self.store.contact(self.me, from);
            let outcome = match incoming.kind {
                _ if contact.as_ref().is_some_and(|contact| contact.blocked) => None,
                CHAT_KIND if contact.as_ref().is_some_and(|contact| contact.played) => {
                    self.take_message(from, incoming, seal, now)
                }
                GAME_KIND => self.take_letter(&incoming.from, from, Letter::read(&incoming.text)?, now),
                _ => None,
            }?;
            let game = outcome.dispute.as_ref().map(|&(game, _)| game);
            self.store.change_relays(self.me, |relays| relays.heard(from, &incoming.relay, game, now));
            Some(outcome)
        });
        // Nothing is confirmed that a reload would lose, so the sender keeps it.
        let mut outcome = outcome.unwrap_or_default();
        outcome.answer.take_if(|answer| !answer.is_passing() && !self.store.is_all_saved());
        outcome
    }

    /// Takes the opponent's moves in place of those here.
    pub fn yield_to(&self, report: &Report, now: u64) -> Option<()> {
        self.store.save_duel(&self.yielded(report)?, now);
        Some(())
    }

    fn yielded(&self, report: &Report) -> Option<Duel> {
        let duel = self.store.duel(report.id()?)?;
        duel.yielded_to(!duel.meeting.side_of(self.me)?, report)
    }

    /// The id of a key, unless that is one's own or the id of someone with another key.
    fn recognise(&self, key: &str) -> Option<PlayerId> {
        self.store.id_of(key).filter(|&id| id != self.me)
    }

    fn meet(&self, key: &str, id: PlayerId, name: &str, has_played: bool) {
        if self.store.person(id).is_none() {
            self.store.save_person(id, &Person::new(key, name, None));
        }
        self.store.change_contact(self.me, id, |contact| contact.played |= has_played);
    }

    fn take_message(
        &self,
        from: PlayerId,
        incoming: &Incoming,
        seal: &dyn Fn(&str) -> String,
        now: u64,
    ) -> Option<Outcome> {
        let Incoming { ref text, at, .. } = *incoming;
        if text.trim().is_empty() || text.chars().count() > LONGEST_MESSAGE || at > now + DAY {
            return None;
        }
        if self.store.message(self.me, from, at, false).is_none() {
            self.store.save_message(self.me, from, &Message { at, own: false, sealed: seal(text), done: false });
        }
        Some(answer(from, &incoming.from, Letter::GotMessage(at)))
    }

    fn take_letter(&self, key: &str, from: PlayerId, letter: Letter, now: u64) -> Option<Outcome> {
        let (store, me) = (&self.store, self.me);
        match letter {
            Letter::News(ref report) | Letter::Here(ref report, _) | Letter::Seen(ref report) => {
                let known =
                    |seat| [me, from].into_iter().find(|&player| self.public_id(player) == seat).unwrap_or(seat);
                let (id, report) = (report.id()?, &Report { seats: report.seats.map(known), ..report.clone() });
                let duel = match self.take_report(key, from, report, now) {
                    Some(Ok(duel)) => duel,
                    Some(Err(())) => return Some(answer(from, key, Letter::Taken(id.to_string()))),
                    None => {
                        self.yielded(report)?.meeting.side_of(from)?;
                        return Some(Outcome { dispute: Some((id, Some(report.clone()))), ..Outcome::default() });
                    }
                };
                // In a game under way, the next move or sign of life says that news has been seen.
                let needs_seen = duel.turn().is_none() && duel.meeting.side_state(duel.meeting.side_of(me)?).acts > 0;
                let answer = match letter {
                    Letter::News(_) if needs_seen => self.about_game(&duel, Letter::Seen),
                    Letter::Here(_, true) => self.here(id, false),
                    _ => None,
                };
                let present_in = matches!(letter, Letter::Here(..)).then_some(id);
                return Some(Outcome { answer, present_in, dispute: Some((id, None)) });
            }
            Letter::Taken(id) => {
                let duel = store.duel(id.parse().ok()?).filter(|duel| duel.meeting.side_of(me).is_some())?;
                let host = duel.meeting.side_of(from).filter(|&host| duel.meeting.invites(host))?;
                let mut refused = duel.after(host, &Act::Say(LastWord::Withdrew))?;
                refused.meeting.side_states[host as usize].seen = duel.meeting.side_state(!host).acts;
                store.save_duel(&refused, now);
            }
            Letter::Card(card) => {
                store.contact(me, from).filter(|_| card.is_sound())?;
                let (known, changed) = (store.person(from)?, card.changed);
                if known.secret.is_none() && changed > known.card.changed {
                    store.save_person(from, &Person { card, ..known });
                }
                return Some(answer(from, key, Letter::GotCard(changed)));
            }
            Letter::GotCard(changed) => {
                let Card { changed: latest, .. } = store.contact(me, from).and(store.person(me))?.card;
                store.change_contact(me, from, |contact| contact.has_card = contact.has_card.max(changed.min(latest)));
            }
            Letter::GotMessage(at) => {
                store.save_message(me, from, &Message { done: true, ..store.message(me, from, at, true)? })
            }
        }
        Some(Outcome::default())
    }

    /// Merges a report into its game, and gives the game. `Err` is for someone who has come too late to an invitation.
    fn take_report(&self, key: &str, from: PlayerId, report: &Report, now: u64) -> Option<Result<Duel, ()>> {
        let told = report.unbegun()?;
        let side = told.meeting.side_of(from).filter(|&side| told.meeting.seat(!side) == Some(self.me))?;
        let stored = self.store.duel(told.id);
        let mut duel = stored.clone().or_else(|| self.invited(from, told, report, now))?;
        let is_ours = duel.meeting.via == Via::Live && duel.meeting.seat(!side) == Some(self.me);
        match duel.meeting.seat(side) {
            _ if !is_ours => return None,
            Some(seated) if seated == from => {}
            None if !duel.meeting.is_called_off() && report.side_state.last.is_none() => {
                seat(&mut duel, side, from, &report.name)
            }
            _ => return Some(Err(())),
        }
        let mut duel = duel.merged(side, report)?;
        if stored.is_none() && self.store.device().refuses_invitations && !self.is_sequel(&duel) {
            duel = duel.after(!side, &Act::Say(LastWord::Withdrew))?;
        }
        if Some(&duel) != stored.as_ref() {
            self.store.save_duel(&duel, now);
        }
        self.follow_result(&duel, !side, now);
        if duel.meeting.is_on() {
            self.meet(key, from, &report.name, true);
        }
        Some(Ok(duel))
    }

    /// A result can change when last words cross. A next round that the player has asked for then has another score.
    fn follow_result(&self, duel: &Duel, side: Color, now: u64) -> Option<()> {
        let sequel = duel.sequel()?;
        let mut asked = self.store.duel(sequel.id).filter(|asked| asked.meeting.invites(side))?;
        let number = |duel: &Duel| duel.meeting.terms.round.map(|round| round.number);
        if number(&asked) == number(&sequel) && asked.meeting.terms.round != sequel.meeting.terms.round {
            asked.meeting.terms.round = sequel.meeting.terms.round;
            asked.meeting.side_states[!side as usize].acts += 1;
            self.store.save_duel(&asked, now);
        }
        Some(())
    }

    /// The game that a contact proposes, if it is one that can be begun.
    fn invited(&self, from: PlayerId, mut duel: Duel, report: &Report, now: u64) -> Option<Duel> {
        let waiting = self.store.working_summaries(|summary| {
            let counts = |meeting: Meeting| {
                meeting.side_of(from).is_some_and(|side| meeting.invites(!side) || summary.updated + DAY > now)
            };
            summary.state == State::Unbegun && summary.facts.meeting.is_some_and(counts)
        });
        // One that tells of having seen us play is of a game that has been deleted here.
        let is_new = report.side_state.seen == 0 && !self.store.is_taken(duel.id) && waiting.len() < MOST_INVITATIONS;
        // A rematch that has overtaken the end of the game before it will be sent again.
        let is_early = self.store.duel(GameId(duel.id.0.wrapping_sub(1))).is_some_and(|before| before.turn().is_some());
        let has_true_score = duel.meeting.terms.round.is_none_or(|round| round.number == 1) || self.is_sequel(&duel);
        self.store.contact(self.me, from).filter(|contact| contact.played && is_new && !is_early && has_true_score)?;
        duel.names = duel
            .meeting
            .seats
            .map(|seat| seat.and_then(|id| self.store.person(id)).map(|person| person.card.name).unwrap_or_default());
        Some(duel)
    }

    /// Whether a game is the rematch or next round of one that was played here.
    fn is_sequel(&self, duel: &Duel) -> bool {
        let before = self.store.duel(GameId(duel.id.0.wrapping_sub(1)));
        before.and_then(|before| before.sequel()).is_some_and(|sequel| sequel.is_same_deal(duel))
    }
}

fn answer(recipient: PlayerId, to: &str, letter: Letter) -> Outcome {
    let topic = format!("{to} {}", letter.write());
    Outcome {
        answer: Some(Outgoing { recipient, to: to.into(), topic, content: Content::Letter(letter) }),
        ..Outcome::default()
    }
}

fn seat(duel: &mut Duel, side: Color, player: PlayerId, name: &str) {
    (duel.meeting.seats[side as usize], duel.names[side as usize]) = (Some(player), clean_name(name));
}
