//! Keeps the world in step with the game on screen: settings, storage and the address bar.

use reversi_board::playable::Playable;
use reversi_engine::internal::notation::write_link;
use yew::prelude::*;

use super::state::{Action, Place, Play};
use crate::{
    model::preferences::GameOptions,
    route::Route,
    session::{use_saved_game, use_store},
};

type Handle<P> = UseReducerHandle<Play<P>>;

/// Tells the game when its settings change.
#[hook]
pub fn use_game_options<P: Playable>(play: &Handle<P>, options: GameOptions) {
    let known = use_mut_ref(|| options);
    let play = play.dispatcher();
    use_effect_with(options, move |&options| {
        let before = known.replace(options);
        if before.level != options.level {
            play.dispatch(Action::SetLevel(options.level));
        }
        if before != (GameOptions { level: before.level, ..options }) {
            play.dispatch(Action::Reconfigure(options));
        }
    });
}

#[hook]
pub fn use_saving<P: Playable>(play: &Handle<P>) {
    let (store, game, worth_keeping) = (use_store(), &play.game, play.is_worth_keeping());
    let saver = store.clone();
    use_effect_with(
        (play.place == Place::Home).then_some((game.id, worth_keeping, game.record.played())),
        move |current| {
            current.iter().for_each(|&(id, worth_keeping, _)| saver.make_current(worth_keeping.then_some(id)))
        },
    );
    let dispatcher = play.dispatcher();
    use_saved_game(game, worth_keeping, Callback::from(move |change| dispatcher.dispatch(Action::Stored(change))));

    // Some browsers ask the player about this, so it waits until there is a whole game to lose.
    use_effect_with(play.game.record.ending().is_some() && !play.is_link(), move |&finished| {
        if finished {
            store.ask_to_persist();
        }
    });
}

/// Keeps the address such that a reload shows the same thing.
#[hook]
pub fn use_address<P: Playable>(play: &Handle<P>) {
    let route = match &play.place {
        Place::Home => Some(Route::Home),
        Place::Aside => Some(Route::Game(play.game.id)),
        Place::Link { fault: None } => Some(Route::Link(write_link(&play.game.record))),
        Place::Link { fault: Some(_) } => None,
    };
    // Opening a screen and stepping through a link's moves add nothing to the history.
    let just_opened = use_mut_ref(|| true);
    use_effect_with(route, move |route| match (just_opened.replace(false), route) {
        (true, Some(Route::Link(_))) | (_, None) => {}
        (just_opened, Some(route)) => route.show(!just_opened && !matches!(route, Route::Link(_))),
    });
}

/// A new game on the other kind of board is begun by visiting the main screen afresh, with no current game.
#[hook]
pub fn use_other_board<P: Playable>(play: &Handle<P>) {
    let store = use_store();
    use_effect_with(play.wants_other_board, move |&is_wanted| {
        if is_wanted {
            store.make_current(None);
            Route::Home.visit_afresh();
        }
    });
}
