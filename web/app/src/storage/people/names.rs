//! Whom a typed name stands for. It never takes a name, or a record, away from anyone.

use reversi_board::{text, words::Text};

use crate::{
    model::{
        people::{Card, Claim, Person, PlayerId, SHORTEST_NAME},
        saved::{State, Summary},
    },
    storage::Store,
};

impl Store {
    /// The players of this device who go by a cleaned name. With an empty one, the guests who have none.
    pub fn called(&self, name: &str) -> Vec<(PlayerId, Person)> {
        self.people().into_iter().filter(|(_, person)| person.goes_by(name)).collect()
    }

    /// Who is meant by someone else's name.
    pub fn claim_other(&self, name: &str) -> Result<Claim, Text> {
        match &self.called(name)[..] {
            [] => Ok(Claim::New),
            [(_, person)] if person.is_profile() => Err(text!("name-of-profile", name = name)),
            [(guest, _)] => Ok(Claim::Known(*guest)),
            _ => Err(text!("name-of-several", name = name)),
        }
    }

    /// Who is meant by "Your name". A guest without a name is never taken for the `host` whom they are about to play.
    /// A form that asks for it has the [`overview`](Self::overview) read, which tells whether such a guest has a record.
    pub fn claim(&self, name: &str, host: Option<PlayerId>) -> Result<Claim, Text> {
        let me = self.identity().map(|me| me.player);
        let mut nameless = self.called("").into_iter().map(|(id, _)| id).filter(|&id| Some(id) != host);
        if name.is_empty() {
            return Ok(nameless.max_by_key(|&id| Some(id) == me).map_or(Claim::New, Claim::Known));
        }
        if let Some(me) = me.filter(|&me| self.person(me).is_some_and(|person| person.goes_by(name))) {
            return Ok(Claim::Known(me));
        }
        Ok(match (self.claim_other(name)?, nameless.find(|&id| Some(id) == me)) {
            (Claim::New, Some(me)) if !self.has_met_anyone(me) => Claim::Nameless(me),
            (claim, _) => claim,
        })
    }

    /// Who is meant by the name of a new profile. A guest without a name who makes one means to keep their record.
    pub fn claim_profile(&self, name: &str) -> Result<Claim, Text> {
        check_length(name)?;
        let me = self.identity().map(|me| me.player);
        let nameless = self.called("").into_iter().map(|(id, _)| id).find(|&id| Some(id) == me);
        match (self.claim(name, None), nameless) {
            (Ok(Claim::New), Some(me)) => Ok(Claim::Nameless(me)),
            (Ok(claim), _)
                if !claim.player().and_then(|id| self.person(id)).is_some_and(|known| known.is_profile()) =>
            {
                Ok(claim)
            }
            _ => Err(text!("name-taken", name = name)),
        }
    }

    fn has_met_anyone(&self, player: PlayerId) -> bool {
        let is_theirs = |summary: &Summary| {
            summary.state != State::Unbegun
                && summary.facts.meeting.is_some_and(|meeting| meeting.side_of(player).is_some())
        };
        self.has_game(is_theirs) || !self.acquaintances(player).is_empty()
    }

    /// Gives a player another cleaned name, if it is free and long enough.
    pub fn rename(&self, player: PlayerId, name: &str, now: u64) -> Result<(), Text> {
        let Some(person) = self.person(player).filter(|person| person.card.name != name) else { return Ok(()) };
        if person.is_profile() {
            check_length(name)?;
        }
        if !name.is_empty() && !person.goes_by(name) && !self.called(name).is_empty() {
            return Err(text!("name-taken", name = name));
        }
        self.change_card(player, now, |card| card.name = name.into());
        Ok(())
    }

    pub fn change_card(&self, player: PlayerId, now: u64, change: impl FnOnce(&mut Card)) {
        self.change_person(player, |person| person.card = person.card.clone().changed(now, change));
    }
}

/// Only a guest may have a short name. One character of Japanese or Chinese is a whole name.
fn check_length(name: &str) -> Result<(), Text> {
    if name.chars().count() < SHORTEST_NAME && !name.contains(|letter| ('\u{3040}'..='\u{9fff}').contains(&letter)) {
        Err(text!("name-short", count = SHORTEST_NAME))
    } else {
        Ok(())
    }
}
