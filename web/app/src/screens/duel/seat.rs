//! A game as the player of this tab has to do with it.

use reversi_board::{text, words::Text};
use reversi_engine::Color;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::{
    model::{
        meeting::{Act, Duel, SIDES, Via},
        people::PlayerId,
    },
    online::{Countdown, Reach},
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

    /// Whether none of the relays that lead to the opponent can be used.
    pub fn is_cut_off(&self) -> bool {
        let outlook = &self.session.outlook;
        let is_threatened = matches!(outlook.countdown, Some(Countdown::ToBeClaimed(_)));
        let reach = outlook.reach(self.pair().map(|(_, other)| other));
        reach.is_none_or(|reach| reach >= Reach::Down || (reach == Reach::HeldUp && is_threatened))
    }

    /// The name that a side had in this game, or else its colour.
    pub fn name(&self, side: Color) -> Text {
        match self.duel.names[side as usize].as_str() {
            "" => text!("side", side = side_name(self.duel.rules, side)),
            name => text!("player-named", name = name),
        }
    }

    pub fn names(&self) -> [Text; 2] {
        SIDES.map(|side| self.name(side))
    }

    pub fn act(&self, side: Color, act: &Act) {
        self.session.online(|exchange| exchange.punch(self.duel.id));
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
        let is_new = !sequel.meeting.terms.is_later_round();
        sequel.meeting.terms.rated &=
            !(self.via() == Via::Device && is_new && sequel.meeting.seats.iter().flatten().any(is_absent));
        Some(sequel)
    }

    /// The sequel, as it is stored if one of the two has asked for it.
    pub fn sequel(&self) -> Option<Duel> {
        self.proper_sequel().map(|sequel| self.session.store.duel(sequel.id).unwrap_or(sequel))
    }

    /// Accepts an invitation, with the player's present rating.
    pub fn accept(&self, side: Color) {
        let (store, id) = (self.session.store.clone(), self.duel.id);
        spawn_local(async move {
            let ratings = store.current_ratings().await;
            let agreed = store.duel(id).and_then(|duel| duel.agreed(side, |player| ratings.rating(player)));
            agreed.iter().for_each(|duel| store.save_duel(duel, browser::now()));
        });
    }

    /// Opens the sequel, and agrees to it unless the opponent has proposed other terms. By link, its link carries the end
    /// of this game.
    pub fn go_on(&self) {
        let seat = self.clone();
        spawn_local(async move {
            let (store, ratings) = (&seat.session.store, seat.session.store.current_ratings().await);
            let Some((sequel, proper)) = seat.sequel().zip(seat.proper_sequel()) else { return };
            let may_agree = !store.is_taken(sequel.id) || (seat.via() == Via::Live && sequel.is_same_deal(&proper));
            let agreed = sequel.agreed(!seat.side.unwrap_or(Color::Black), |player| ratings.rating(player));
            agreed.iter().filter(|_| may_agree).for_each(|sequel| store.save_duel(sequel, browser::now()));
            store.note_sent(seat.duel.id);
            Route::Duel(sequel.id).go();
        });
    }
}
