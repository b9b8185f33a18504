//! A game as the player of this tab has to do with it.

use reversi_board::{text, words::Text};
use reversi_engine::Color;
use yew::Callback;

use crate::{
    model::{
        meeting::{Act, Duel, Via},
        people::PlayerId,
    },
    platform::browser,
    route::Route,
    session::Session,
    widgets::side_name,
};

#[derive(Clone, PartialEq)]
pub struct Seat {
    pub session: Session,
    pub duel: Duel,
    /// The player's side in a game at a distance. There is none at one device, or for someone who only looks on.
    pub side: Option<Color>,
}

impl Seat {
    pub fn new(session: Session, duel: Duel) -> Self {
        let side = match duel.meeting.via {
            Via::Device => None,
            Via::Link => duel.mine,
            Via::Live => session.player().and_then(|me| duel.meeting.side_of(me)),
        };
        Self { session, duel, side }
    }

    pub fn via(&self) -> Via {
        self.duel.meeting.via
    }

    /// Whether a side is played from this tab.
    pub fn plays(&self, side: Color) -> bool {
        self.via() == Via::Device || self.side == Some(side)
    }

    /// The player and their live opponent.
    pub fn pair(&self) -> Option<(PlayerId, PlayerId)> {
        self.side.and_then(|side| self.duel.meeting.seat(side).zip(self.duel.meeting.seat(!side)))
    }

    /// The name that a side had in this game, or else its colour.
    pub fn name(&self, side: Color) -> Text {
        match self.duel.names[side as usize].as_str() {
            "" => text!("side", side = side_name(self.duel.rules, side)),
            name => text!("player-named", name = name),
        }
    }

    pub fn act(&self, side: Color, act: &Act) {
        self.session.store.act(self.duel.id, side, act, browser::now());
    }

    /// What a button for an act does, if this tab may do it now.
    pub fn offer<E>(&self, side: Color, act: Act) -> Option<Callback<E>> {
        let seat = self.clone();
        (self.plays(side) && self.duel.allows(side, &act)).then(|| Callback::from(move |_| seat.act(side, &act)))
    }

    /// The next round or the rematch. At one device, a profile agrees to a rated game with its password, so without
    /// that a rematch is friendly.
    fn proper_sequel(&self) -> Option<Duel> {
        let mut sequel = self.duel.sequel().filter(|_| self.via() == Via::Device || self.side.is_some())?;
        let is_absent = |&id: &PlayerId| {
            Some(id) != self.session.player() && self.session.store.person(id).is_none_or(|person| person.is_profile())
        };
        let is_new = sequel.meeting.terms.round.is_none_or(|round| round.number == 1);
        sequel.meeting.terms.rated &=
            !(self.via() == Via::Device && is_new && sequel.meeting.seats.iter().flatten().any(is_absent));
        Some(sequel)
    }

    /// The sequel, as it is stored if one of the two has asked for it.
    pub fn sequel(&self) -> Option<Duel> {
        self.proper_sequel().map(|sequel| self.session.store.duel(sequel.id).unwrap_or(sequel))
    }

    /// Opens the sequel, and agrees to it unless the opponent has proposed other terms.
    pub fn go_on(&self) {
        let Some((sequel, proper)) = self.sequel().zip(self.proper_sequel()) else { return };
        let agreed =
            self.side.filter(|_| sequel.is_same_deal(&proper)).and_then(|side| sequel.after(!side, &Act::Join));
        self.session.store.save_duel(agreed.as_ref().unwrap_or(&sequel), browser::now());
        Route::Duel(sequel.id).go();
    }
}
