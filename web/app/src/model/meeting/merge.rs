//! Bringing two copies of a live game into agreement.

use reversi_board::game::GameId;
use reversi_engine::{Color, RuleSet};
use serde::{Deserialize, Serialize};

use super::{Duel, LastWord, Meeting, SideState, Terms, Via};
use crate::model::people::PlayerId;

/// All that one player knows of a game. Any one of these makes up for all that were lost before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub id: String,
    pub rules: String,
    pub seats: [PlayerId; 2],
    pub terms: Terms,
    pub moves: String,
    /// The sender's.
    pub name: String,
    /// The sender's.
    #[serde(rename = "stance")]
    pub side_state: SideState,
}

impl Report {
    pub fn id(&self) -> Option<GameId> {
        self.id.parse().ok()
    }

    /// The game that it tells of, before anyone has agreed to it.
    pub fn unbegun(&self) -> Option<Duel> {
        let rules: RuleSet = self.rules.parse().ok().filter(|_| self.terms.is_sound())?;
        let meeting = Meeting::new(Via::Live, self.seats.map(Some), self.terms);
        Some(Duel::new(self.id()?, rules, Default::default(), meeting))
    }
}

impl Duel {
    /// What a side tells the other, once there is another.
    pub fn report(&self, side: Color) -> Option<Report> {
        let [black, white] = self.meeting.seats;
        Some(Report {
            id: self.id.to_string(),
            rules: self.rules.to_string(),
            seats: [black?, white?],
            terms: self.meeting.terms,
            moves: self.moves().into(),
            name: self.names[side as usize].clone(),
            side_state: self.meeting.side_state(side),
        })
    }

    /// Whether two games have the same players on the same terms.
    pub fn is_same_deal(&self, other: &Self) -> bool {
        let deal = |duel: &Self| (duel.rules, duel.meeting.via, duel.meeting.seats, duel.meeting.terms);
        deal(self) == deal(other)
    }

    /// The game with a side's moves in place of those here, for when this copy has forgotten some of its own. Only the
    /// player can tell that from a lie, so they must ask for it.
    pub fn yielded_to(&self, side: Color, report: &Report) -> Option<Self> {
        let mut yielded = self.with_moves(&report.moves).filter(|_| self.turn().is_some())?;
        let own = &mut yielded.meeting.side_states[!side as usize];
        own.acts = own.acts.max(report.side_state.seen).saturating_add(1);
        own.offers = own.offers.max(report.side_state.answers);
        own.answers = own.answers.max(report.side_state.offers.saturating_sub(1));
        yielded.merged(side, report)
    }

    /// The game with what a side's report adds. `None` if the report has anything that side could not have done.
    pub fn merged(&self, side: Color, report: &Report) -> Option<Self> {
        let (known, told, own) = (self.meeting.side_state(side), report.side_state, self.meeting.side_state(!side));
        let mut merged = if self.moves().starts_with(&report.moves) {
            self.clone()
        } else {
            let may_move = own.acts > 0 && known.last.is_none() && report.moves.starts_with(self.moves());
            let only_its_own = |next: &Self| next.replay.movers[self.played()..].iter().all(|&mover| mover == side);
            self.with_moves(&report.moves).filter(|next| may_move && only_its_own(next))?
        };
        let may_say = match told.last.filter(|_| known.last.is_none()) {
            Some(LastWord::Drew) => self.meeting.offers_draw(!side) && told.answers < own.offers,
            Some(LastWord::Withdrew) => !merged.replay.movers.contains(&side),
            _ => true,
        };
        let is_possible = told.acts > 0 && told.answers <= own.offers && told.offers <= own.answers.saturating_add(1);
        let acts = known.acts.max(told.acts);
        merged.meeting.side_states[!side as usize].seen = acts;
        merged.meeting.side_states[side as usize] = SideState {
            acts,
            seen: known.seen.max(told.seen.min(own.acts)),
            offers: known.offers.max(told.offers),
            answers: known.answers.max(told.answers),
            spent: known.spent.max(told.spent),
            last: known.last.or(told.last),
        };
        (may_say && is_possible && self.is_same_deal(&report.unbegun()?)).then_some(merged)
    }
}
