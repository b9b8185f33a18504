//! The main screen: a game, against the computer, against a friend, or from a link.

mod advice;
mod coach;
mod coach_note;
mod controls;
mod dialogs;
mod effects;
mod extras;
mod notes;
mod panel;
mod siege_note;
#[cfg(test)]
mod siege_tests;
pub mod state;
#[cfg(test)]
pub mod tests;
mod timing;

pub use coach_note::coach_note;
use dialogs::Question;
pub use extras::{extras, extras_on_squares};
use panel::{Heading, Panel};
use reversi_board::{game::Game, playable::Playable, table::Input, words::Words};
use reversi_engine::RuleSet;
pub use siege_note::siege_note;
use state::{Action, Linked, Play};
use yew::prelude::*;

use crate::{
    model::{faults, preferences::GameOptions},
    platform::browser,
    route::Route,
    session::{use_preferences, use_store},
    storage::Store,
    ui::{Later, recall, use_arrow_keys, use_place, use_undo_keys},
};

/// Draws the inside of the share dialog.
pub type Sharer<P> = Callback<(Game<P>, Words), Html>;
/// Draws a part of the panel that differs between the builds.
pub type Part<P> = Callback<UseReducerHandle<Play<P>>, Html>;

#[derive(Clone, Properties, PartialEq)]
pub struct PlayScreenProps<P: Playable> {
    /// What to open. The screen keeps the address up to date from then on.
    pub route: Route,
    pub read_link: Callback<String, Linked<P>>,
    pub sharer: Sharer<P>,
    /// Whether it begins with the share dialog open.
    pub is_sharing: bool,
    /// What speaks under the board: the coach, or Ringo's match.
    pub coacher: Option<Part<P>>,
    /// More notes.
    pub extras: Part<P>,
    /// Messages from the rest of the app, shown with the screen's own.
    pub children: Html,
}

/// What every part of the panel gets.
#[derive(Properties, PartialEq)]
struct PartProps<P: Playable> {
    play: UseReducerHandle<Play<P>>,
    /// The dialog that is open.
    question: UseStateHandle<Option<Question>>,
}

impl<P: Playable> PartProps<P> {
    fn on<E>(&self, action: impl Into<Action<P>>) -> Callback<E> {
        let (play, action) = (self.play.dispatcher(), action.into());
        Callback::from(move |_| play.dispatch(action.clone()))
    }

    fn ask<E>(&self, question: Option<Question>) -> Callback<E> {
        let open = self.question.setter();
        Callback::from(move |_| open.set(question))
    }
}

/// The rules of the game that [`Play::open`] will find.
pub fn rules_to_play(route: &Route, store: &Store, options: GameOptions) -> RuleSet {
    let wanted = match route {
        Route::Link(parameters) => Some(faults::rules_of(parameters)),
        Route::Begin(rules) => Some(*rules),
        Route::New => Some(options.rules),
        Route::Game(id) => store.rules(*id).filter(|_| !store.is_duel(*id)),
        _ => None,
    };
    wanted.or_else(|| store.rules(store.current()?)).unwrap_or(options.rules)
}

/// A move is saved and on the board in its first frame. The engine, the sounds and all around the board follow in
/// the next.
#[function_component]
pub fn PlayScreen<P: Playable>(screen: &PlayScreenProps<P>) -> Html {
    let (store, settings) = (use_store(), use_preferences());
    let preferences = &settings.current;
    let play = use_reducer_eq(|| {
        let mut play = Play::<P>::open(
            &screen.route,
            &store,
            &|link| screen.read_link.emit(link.into()),
            preferences.game,
            browser::entropy(),
        );
        play.replaced = recall().flatten();
        play
    });
    let on_input = use_callback(play.dispatcher(), |input: Input<P>, play| play.dispatch(input.into()));
    let switches = preferences.hints.of(play.advised());
    effects::use_game_options(&play, &settings);
    effects::use_other_board(&play);
    effects::use_saving(&play);
    effects::use_address(&play);
    effects::use_clock(&play);
    use_place(&play.replaced);
    use_arrow_keys(&on_input);
    use_undo_keys(&on_input);
    let on_choose = use_callback(on_input, |mv, on_input| on_input.emit(Input::Choose(mv)));

    html! {
        <main class="play">
            <Later><Heading<P> play={play.clone()} /></Later>
            { play.board(play.hints(switches), preferences.coordinates, &|scene| play.coach.draw(scene), on_choose) }
            <Later><Panel<P> play={play.clone()} screen={screen.clone()} /></Later>
        </main>
    }
}
