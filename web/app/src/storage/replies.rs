//! Taking in the link of a game by link.

use reversi_board::{game::GameId, text, words::Text};

use super::Store;
use crate::model::meeting::{Arrival, Duel, Reply, Via};

impl Store {
    fn game_by_link(&self, id: GameId) -> Option<Duel> {
        self.duel(id).filter(|saved| saved.meeting.via == Via::Link)
    }

    /// Whether a link's game, or the one that it follows, is already someone's here.
    pub fn knows_reply(&self, Reply(link): &Reply) -> bool {
        self.is_taken(link.id) || self.game_by_link(Duel::id_before(link.id)).is_some()
    }

    /// Brings the saved game up to date, and the one before it, whose end the link may carry.
    pub fn take_reply(&self, parameters: &str, now: u64) -> Result<(Reply, Arrival), Text> {
        let reply = Reply::read(parameters)?;
        let (id, before) = (reply.0.id, Duel::id_before(reply.0.id));
        let saved = self.duel(id);
        match saved.as_ref().map(|saved| saved.meeting.via) {
            Some(Via::Live) => return Ok((reply.clone(), self.take_live_reply(&reply, now).unwrap_or(Arrival::Own))),
            Some(Via::Link) => {}
            _ if self.is_taken(id) => return Err(text!("reply-damaged")),
            _ => {}
        }
        if let Some(saved) = self.game_by_link(before)
            && let Some(end) = Reply::read_before(parameters, &saved)
        {
            self.keep(end.arrive(Some(saved)), now);
            self.note_sent(before);
        }
        // A later round's score must follow from the round before, where that is known here.
        let follows = self.game_by_link(before).filter(|_| reply.0.meeting.terms.is_later_round());
        let arrival = self.keep(reply.arrive(saved.or_else(|| follows?.sequel())), now);
        Ok((reply, arrival))
    }

    /// A side without a name gets that of the player whose game it is.
    fn keep(&self, (mut duel, arrival): (Duel, Arrival), now: u64) -> Arrival {
        let save = |duel: &Duel| {
            if arrival == Arrival::Crossed { self.correct_duel(duel, now) } else { self.save_duel(duel, now) }
        };
        save(&duel);
        let owner = self.summary(duel.id).and_then(|saved| self.person(saved.facts.owner.or(self.device().first)?));
        if let Some((side, owner)) = duel.mine.filter(|&side| duel.names[side as usize].is_empty()).zip(owner) {
            duel.names[side as usize] = owner.card.name;
            save(&duel);
        }
        arrival
    }

    /// `None` unless it is from someone far away.
    fn take_live_reply(&self, reply: &Reply, now: u64) -> Option<Arrival> {
        let live = self.duel(reply.0.id)?;
        live.meeting.seat(!reply.0.mine?).filter(|sender| !self.local_players().contains(sender))?;
        let (duel, arrival) = reply.continues(&live);
        self.save_duel(&duel, now);
        Some(arrival)
    }
}
