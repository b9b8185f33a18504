//! Bringing two copies of a live game into agreement.

use reversi_board::game::GameId;
use reversi_engine::{Color, RuleSet};
use serde::{Deserialize, Serialize};

use super::{Duel, LastWord, Meeting, SIDES, SideState, Terms, Via, replay::move_length};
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
    /// The receiver's, as the sender knows it.
    pub echo: SideState,
    /// When the sender's copy was made, or last got a move or its result, in seconds since 1970.
    pub at: u64,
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

    /// The sender's copy, if its moves are legal.
    pub fn told(&self, sender: Color) -> Option<Duel> {
        let mut told = self.unbegun()?.with_moves(&self.moves)?;
        told.meeting.side_states = SIDES.map(|side| if side == sender { self.side_state } else { self.echo });
        Some(told)
    }
}

/// What the opponent's copy of a game means for the one here.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// The game with what the opponent has done since, if anything.
    Merged(Duel),
    /// This device has forgotten some of the game, as after restoring a backup. This is the game.
    Recalled(Duel),
    /// It has deeds of the player's that are not known here, and no proof of them. This would be the game.
    Disputed(Duel),
    /// It is late, or the opponent's device has forgotten something.
    Behind,
    Impossible,
}

impl Duel {
    /// What a side tells the other, once there is another.
    pub fn report(&self, side: Color, at: u64) -> Option<Report> {
        let [black, white] = self.meeting.seats;
        Some(Report {
            id: self.id.to_string(),
            rules: self.rules.to_string(),
            seats: [black?, white?],
            terms: self.meeting.terms,
            moves: self.moves().into(),
            name: self.names[side as usize].clone(),
            side_state: self.meeting.side_state(side),
            echo: self.meeting.side_state(!side),
            at,
        })
    }

    /// Whether two games have the same players on the same terms.
    pub fn is_same_deal(&self, other: &Self) -> bool {
        let deal = |duel: &Self| (duel.rules, duel.meeting.via, duel.meeting.seats, duel.meeting.terms);
        deal(self) == deal(other)
    }

    /// The moves up to a side's last.
    fn moves_of(&self, side: Color) -> &str {
        let played = self.replay.movers.iter().rposition(|&mover| mover == side).map_or(0, |index| index + 1);
        &self.moves()[..played * move_length(self.rules)]
    }

    /// All that a side has done, as a text that is the same in every copy that knows as much of it.
    pub fn deeds(&self, side: Color) -> String {
        let SideState { acts, offers, answers, last, rating, .. } = self.meeting.side_state(side);
        let deal = (self.id.to_string(), self.rules.to_string(), self.meeting.terms, side.to_string());
        serde_json::to_string(&(deal, self.moves_of(side), [acts, offers, answers], last, rating))
            .expect("it has no keys")
    }

    /// Whether `later` has all that a side has done here.
    fn leads_to(&self, later: &Self, side: Color) -> bool {
        let (before, after) = (self.meeting.side_state(side), later.meeting.side_state(side));
        let goes_on = match before.acts == after.acts {
            true => (self.moves_of(side), before.last) == (later.moves_of(side), after.last),
            false => {
                before.acts < after.acts && before.last.is_none() && later.moves().starts_with(self.moves_of(side))
            }
        };
        let keeps_rating = before.acts == 0 || before.rating == after.rating;
        goes_on && keeps_rating && before.offers <= after.offers && before.answers <= after.answers
    }

    fn is_over(&self) -> bool {
        self.ending().is_some() || self.meeting.is_called_off()
    }

    /// Whether it is over, and each side has heard all.
    fn is_closed(&self) -> bool {
        self.is_over() && !SIDES.into_iter().any(|side| self.meeting.has_news(side))
    }

    /// Of two copies that cannot both be right, both sides keep the same one: that which has gone further.
    pub fn outranks(&self, other: &Self) -> bool {
        let rank = |duel: &Self| {
            let acts: u64 = duel.meeting.side_states.iter().map(|side_state| u64::from(side_state.acts)).sum();
            (duel.is_over(), acts, SIDES.map(|side| duel.deeds(side)))
        };
        rank(self) > rank(other)
    }

    /// Whether the rules let a side do what it has done here.
    fn could_be_done(&self, side: Color) -> bool {
        let (own, other) = (self.meeting.side_state(side), self.meeting.side_state(!side));
        let may_say = match own.last {
            Some(LastWord::Drew) => own.answers < other.offers,
            Some(LastWord::Withdrew) => !self.has_moved(side),
            Some(LastWord::Claimed) => self.is_claimable(),
            _ => true,
        };
        let may_move = other.acts > 0 || !self.has_moved(side);
        may_say && may_move && own.answers <= other.offers && own.offers <= other.answers.saturating_add(1)
    }

    /// Reads the copy that a `sender` has `told` of. `is_proven` says whether it has the receiver's own seal on what it
    /// says that the receiver has done. What the opponent has seen of a player stands, whatever that player's device has
    /// forgotten or done since.
    pub fn read(&self, sender: Color, told: &Self, is_proven: bool) -> Reading {
        let (knows_own, knows_theirs) = (told.leads_to(self, !sender), self.leads_to(told, sender));
        let has_more =
            |one: &Self, other: &Self, side| one.meeting.side_state(side).acts > other.meeting.side_state(side).acts;
        let has_forgotten = match (knows_own, knows_theirs) {
            // If both devices have been restored, each can have closed the game, one without a deed that crossed its end.
            (true, true) => {
                let may_change = !self.is_closed() || told.gives_no_more(sender, self);
                told.is_closed() && has_more(self, told, !sender) && may_change
            }
            // Nobody may change what they have done, unless it is to lose. Both devices have been restored then.
            (true, false) => told.is_closed() && !self.is_closed() && told.winner() == Some(!sender),
            (false, true) if !self.is_closed() => true,
            (false, _) => told.outranks(self),
        };
        let possible = |duel: Self, reading: fn(Self) -> Reading| match duel.could_be_done(sender) {
            true => reading(duel),
            false => Reading::Impossible,
        };
        match (knows_own, knows_theirs) {
            _ if !self.is_same_deal(told) => Reading::Impossible,
            _ if has_forgotten && is_proven => possible(self.replaced_by(sender, told), Reading::Recalled),
            (true, true) if !(self.is_closed() && has_more(told, self, sender)) => {
                possible(self.merged(sender, told), Reading::Merged)
            }
            (false, _) if has_forgotten && self.turn().is_some() && told.meeting.side_state(!sender).last.is_none() => {
                possible(self.replaced_by(sender, told), Reading::Disputed)
            }
            _ => Reading::Behind,
        }
    }

    /// Whether its result is no better for a side than that of another copy. Both are over.
    fn gives_no_more(&self, side: Color, other: &Self) -> bool {
        let result = |duel: &Self| duel.winner().map_or(0, |winner| if winner == side { 1 } else { -1 });
        self.meeting.is_on() && other.meeting.is_on() && result(self) <= result(other)
    }

    fn replaced_by(&self, sender: Color, told: &Self) -> Self {
        let mut duel = Self { names: self.names.clone(), ..told.clone() };
        duel.meeting.side_states[!sender as usize].seen = told.meeting.side_state(sender).acts;
        duel
    }

    fn merged(&self, sender: Color, told: &Self) -> Self {
        let (known, news) = (self.meeting.side_state(sender), told.meeting.side_state(sender));
        let longer = if told.played() > self.played() { told } else { self };
        let mut duel = Self { moves: longer.moves.clone(), replay: longer.replay.clone(), ..self.clone() };
        let seen = known.seen.max(news.seen.min(self.meeting.side_state(!sender).acts));
        duel.meeting.side_states[sender as usize] = SideState { seen, spent: known.spent.max(news.spent), ..news };
        duel.meeting.side_states[!sender as usize].seen = news.acts;
        duel
    }
}
