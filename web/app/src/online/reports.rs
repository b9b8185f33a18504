//! Writing and taking in reports on games.

use reversi_board::game::GameId;
use reversi_engine::Color;

use super::{
    Mailbox,
    desk::{Desk, Outcome},
    letter::{Content, Letter, Outgoing},
    mailbox::seat,
};
use crate::model::{
    meeting::{Act, DAY, Duel, LastWord, Meeting, PATIENCE, Reading, Report, Via},
    people::PlayerId,
    saved::State,
};

/// So many invitations from one person may wait for an answer, or have been called off within a day.
const MOST_INVITATIONS: usize = 10;

/// A report as it has been understood.
struct Told<'a> {
    report: &'a Report,
    /// The sender's copy of the game.
    duel: Duel,
    from: PlayerId,
    /// The sender's.
    side: Color,
    /// Whether it has the player's seal on what it says that they have done.
    is_proven: bool,
}

/// The copy here that a report is to be read against.
enum Opened {
    Game(Duel),
    /// A new invitation, which is to be declined at once.
    Unwanted(Duel),
    /// The sender has come too late to an invitation.
    Taken,
}

impl Desk {
    /// The player's seal on their deeds in a game with the owner of a key. JSON holds 48 bits exactly.
    fn proof(&self, duel: &Duel, side: Color, opponent: &str) -> u64 {
        let mac = hmac_sha256::HMAC::mac(format!("reversi deeds {opponent} {}", duel.deeds(side)), &self.secret);
        mac[..6].iter().fold(0, |proof, &byte| proof << 8 | u64::from(byte))
    }

    /// The id by which others know a player. It differs from the one here if they have got a new key.
    fn public_id(&self, player: PlayerId) -> PlayerId {
        self.mailbox.store.person(player).and_then(|person| PlayerId::of_key(&person.key)).unwrap_or(player)
    }

    pub(super) fn about_game(&self, id: GameId, letter: impl FnOnce(Report) -> Letter) -> Option<Outgoing> {
        let Mailbox { ref store, me } = self.mailbox;
        let duel = store.duel(id)?;
        let side = duel.meeting.side_of(me)?;
        let (mut report, other) = (duel.report(side, store.summary(id)?.updated)?, duel.meeting.seat(!side)?);
        report.seats = report.seats.map(|seat| self.public_id(seat));
        report.side_state.proof = self.proof(&duel, side, &store.person(other)?.key);
        let letter = letter(report);
        let topic = match &letter {
            Letter::News(report) => format!("news {id} {}", report.side_state.proof),
            Letter::Here(..) => format!("here {id}"),
            _ => format!("seen {id}"),
        };
        self.addressed(other, topic, Content::Letter(letter.into()))
    }

    pub(super) fn take_report(
        &self,
        key: &str,
        from: PlayerId,
        letter: &Letter,
        report: &Report,
        now: u64,
    ) -> Option<Outcome> {
        let Mailbox { ref store, me } = self.mailbox;
        let known = |seat| [me, from].into_iter().find(|&player| self.public_id(player) == seat).unwrap_or(seat);
        let report = &Report { seats: report.seats.map(known), ..report.clone() };
        let side = [Color::Black, Color::White]
            .into_iter()
            .find(|&side| [side, !side].map(|side| report.seats[side as usize]) == [from, me])?;
        let duel = report.told(side)?;
        let is_proven = report.echo.acts > 0 && report.echo.proof == self.proof(&duel, !side, key);
        let (id, told) = (duel.id, Told { report, duel, from, side, is_proven });

        let (own, is_unwanted) = match self.open(&told, now)? {
            Opened::Game(own) => (own, false),
            Opened::Unwanted(own) => (own, true),
            Opened::Taken => return Some(Outcome::answering(from, key, Letter::Taken(id.to_string()))),
        };
        let reading = own.read(side, &told.duel, is_proven);
        let needs_answer = match (&reading, letter) {
            (Reading::Impossible, _) => return None,
            (Reading::Recalled(_), _) => true,
            (Reading::Behind, Letter::Seen(_)) => own.outranks(&told.duel),
            (Reading::Behind, _) => true,
            (_, Letter::Seen(_)) | (Reading::Disputed(_), _) => false,
            // In a game under way, the next move or sign of life says that news has been seen.
            (Reading::Merged(duel), _) => {
                let has_forgotten = report.side_state.seen < own.meeting.side_state(side).seen;
                has_forgotten || (duel.turn().is_none() && matches!(letter, Letter::News(_)))
            }
        };
        let mut dispute = None;
        match reading {
            Reading::Merged(duel) => {
                let duel = duel.after(!side, &Act::Say(LastWord::Withdrew)).filter(|_| is_unwanted).unwrap_or(duel);
                store.save_duel(&duel, now);
                dispute = Some((id, None));
            }
            Reading::Recalled(duel) => {
                store.correct_duel(&duel, report.at.min(now));
                dispute = Some((id, None));
            }
            Reading::Disputed(theirs) => dispute = Some((id, Some(theirs))),
            Reading::Behind | Reading::Impossible => {}
        }

        let duel = store.duel(id).filter(|duel| duel.meeting.seat(side) == Some(from))?;
        self.follow_result(&duel, !side, now);
        if duel.meeting.is_on() || is_proven {
            self.mailbox.meet(key, from, &report.name, duel.meeting.is_on());
        }
        let answer = needs_answer.then(|| self.about_game(id, Letter::Seen)).flatten();
        Some(Outcome { answer, asked: matches!(letter, Letter::Here(_, true)).then_some(id), dispute, contact: None })
    }

    fn open(&self, told: &Told, now: u64) -> Option<Opened> {
        let (Mailbox { store, me }, &Told { report, from, side, is_proven, .. }) = (&self.mailbox, told);
        let Some(mut duel) = store.duel(told.duel.id) else { return self.unknown(told, now) };
        let Meeting { via, side_states, .. } = duel.meeting;
        if via != Via::Live || duel.meeting.seat(!side) != Some(*me) {
            return None;
        }
        let is_joining =
            !duel.meeting.is_called_off() && report.side_state.acts > 0 && report.side_state.last.is_none();
        match duel.meeting.seat(side) {
            Some(seated) if seated == from => return Some(Opened::Game(duel)),
            // After a restore, an old letter of someone who came too late may have taken the seat of whoever played.
            _ if is_proven && side_states[side as usize].seen == 0 => {
                duel = Duel::new(duel.id, duel.rules, duel.names, report.unbegun()?.meeting);
            }
            _ if !self.lets_in(from, report.at, now) && self.mailbox.has_blocked(from) => return None,
            None if is_joining && self.lets_in(from, report.at, now) => {}
            _ => return Some(Opened::Taken),
        }
        seat(&mut duel, side, from, &report.name);
        Some(Opened::Game(duel))
    }

    /// A game that is not stored: one that this device has forgotten, or an invitation from a contact.
    fn unknown(&self, told: &Told, now: u64) -> Option<Opened> {
        let (Mailbox { store, me }, &Told { report, from, side, .. }) = (&self.mailbox, told);
        let mut duel =
            report.unbegun().filter(|duel| !store.is_taken(duel.id) && !store.read_marks(*me).has_deleted(duel.id))?;
        let name = |player| store.person(player).map(|person| person.card.name);
        seat(&mut duel, side, from, &name(from).unwrap_or_else(|| report.name.clone()));
        seat(&mut duel, !side, *me, &name(*me)?);
        if told.is_proven {
            return Some(Opened::Game(duel));
        }
        let is_welcome = self.lets_in(from, report.at, now);
        store.contact(*me, from).filter(|contact| contact.played && !contact.blocked)?;
        let waiting = self.mailbox.games(|summary, meeting, side| {
            let counts = meeting.invites(side) || summary.updated + DAY > now;
            summary.state == State::Unbegun && meeting.seat(!side) == Some(from) && counts
        });
        let is_new = report.echo.acts == 0 && report.side_state.acts > 0 && report.at.saturating_add(PATIENCE) > now;
        // A rematch that has overtaken the end of the game before it will be sent again.
        let before = store.duel(Duel::id_before(duel.id));
        let is_early = before.as_ref().is_some_and(|before| before.turn().is_some());
        let is_sequel = before.and_then(|before| before.sequel()).is_some_and(|sequel| sequel.is_same_deal(&duel));
        let has_true_score = is_sequel || !duel.meeting.terms.is_later_round();
        let is_wanted = is_welcome && (is_sequel || !store.device().refuses_invitations);
        (is_new && waiting.len() < MOST_INVITATIONS && !is_early && has_true_score).then_some(if is_wanted {
            Opened::Game(duel)
        } else {
            Opened::Unwanted(duel)
        })
    }

    /// A result can change when last words cross. A next round that the player has asked for then has another score.
    fn follow_result(&self, duel: &Duel, side: Color, now: u64) -> Option<()> {
        let (store, sequel) = (&self.mailbox.store, duel.sequel()?);
        let mut asked = store.duel(sequel.id).filter(|asked| asked.meeting.invites(side))?;
        let number = |duel: &Duel| duel.meeting.terms.round.map(|round| round.number);
        if number(&asked) == number(&sequel) && asked.meeting.terms.round != sequel.meeting.terms.round {
            asked.meeting.terms.round = sequel.meeting.terms.round;
            asked.meeting.side_states[!side as usize].acts += 1;
            store.save_duel(&asked, now);
        }
        Some(())
    }
}
