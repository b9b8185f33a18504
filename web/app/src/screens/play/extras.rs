//! The notes beside the board that only the whole app has: who is playing, and what there is to say of a game once it is over.

use reversi_board::{playable::Playable, say, words::use_words};
use yew::prelude::*;

use super::{
    coach_note::Praise,
    panel::GameProps,
    state::{Action, Place, Play},
};
use crate::{
    model::{ladder, preferences::GameOptions, siege_match::Siege},
    route::Route,
    session::{use_career, use_preferences, use_session},
    ui::{Note, button},
    widgets::{DepartureNote, WhoChip},
};

pub fn extras<P: Playable>(play: UseReducerHandle<Play<P>>) -> Html {
    let (main, is_own) = (play.game.record.main(), !play.is_link());
    html! {
        <>
            if main.ending().is_some() && play.place == Place::Home && Siege::of(&play.game).is_none() {
                <LevelOffer<P> play={play.clone()} />
            }
            if let Some((record, side)) = P::on_squares(&main).zip(play.game.my_side()).filter(|_| is_own && main.ending().is_some()) {
                <DepartureNote record={record.clone()} {side} />
            }
            <WhoChip on_picked={|()| Route::Home.visit_afresh()} />
        </>
    }
}

pub fn extras_on_squares(play: UseReducerHandle<Play>) -> Html {
    html! { <><Praise play={play.clone()} />{ extras(play) }</> }
}

#[function_component]
fn LevelOffer<P: Playable>(GameProps { play }: &GameProps<P>) -> Html {
    let (words, session, preferences, is_declined) =
        (use_words(), use_session(), use_preferences(), use_state(|| false));
    let viewer = session.viewer(session.player());
    let offer = use_career().and_then(|career| ladder::next_level(&career.overview.latest, &viewer, play.game.id));
    let Some((level, is_up)) = offer.filter(|_| !*is_declined) else { return Html::default() };
    let (start, dispatcher, remember) = (
        play.options.start,
        play.dispatcher(),
        preferences.setter(|all, level| all.game = GameOptions { level, ..all.game }),
    );
    let accept = move |_| {
        dispatcher.dispatch(Action::Rematch(start));
        dispatcher.dispatch(Action::SetLevel(level));
        remember.emit(level);
    };
    html! {
        <Note on_dismiss={move |()| is_declined.set(true)}>
            <div class="offer">
                <p role="status">{ say!(words, "level-offer", up = u32::from(is_up), count = ladder::RUN) }</p>
                { button(say!(words, "level-offer-take", level = level), true, accept.into()) }
            </div>
        </Note>
    }
}
