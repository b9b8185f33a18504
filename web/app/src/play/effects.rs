//! Keeps the world in step with the game on screen: settings, storage, the address bar and keys.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use reversi_board::move_list;
use reversi_engine::internal::write_link;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::state::{Action, Place, Play};
use crate::{
    browser,
    preferences::GameOptions,
    route::Route,
    storage::{Overtaken, game_key, use_store},
};

type Handle = UseReducerHandle<Play>;

/// Tells the game when its settings change.
#[hook]
pub fn use_game_options(play: &Handle, options: GameOptions) {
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
pub fn use_saving(play: &Handle) {
    let store = use_store();
    let (saver, dispatcher) = (store.clone(), play.dispatcher());
    use_effect_with((play.game.clone(), play.place.clone()), move |(game, place)| {
        let worth_keeping = match place {
            Place::Link { .. } => false,
            Place::Home => game.has_begun() || game.record.known() > 0,
            Place::Aside => true,
        };
        if *place == Place::Home {
            saver.make_current(game.id, worth_keeping);
        }
        if worth_keeping && let Err(Overtaken(theirs)) = saver.save(game, browser::now()) {
            dispatcher.dispatch(Action::Adopt(theirs));
        }
    });

    // Some browsers ask the player about this, so it waits until there is a whole game to lose.
    let persister = store.clone();
    use_effect_with(play.game.record.ending().is_some() && !play.is_link(), move |&finished| {
        if finished {
            persister.ask_to_persist();
        }
    });

    let dispatcher = play.dispatcher();
    use_effect_with(play.game.id, move |&id| {
        let listener = browser::on_stored_elsewhere(game_key(id), move || {
            if let Some(theirs) = store.open(id) {
                dispatcher.dispatch(Action::Adopt(theirs.into()));
            }
        });
        move || drop(listener)
    });
}

/// Keeps the address such that a reload shows the same thing.
#[hook]
pub fn use_address(play: &Handle) {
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

/// Starting another game can remove the button that did it. The focus then goes back to the top of the screen.
#[hook]
pub fn use_focus_rescue(play: &Handle) {
    let first = use_memo((), |()| play.game.id);
    use_effect_with(play.game.id, move |&id| {
        if id != *first && document().active_element().is_some_and(|focused| focused.tag_name() == "BODY") {
            browser::focus_heading();
        }
    });
}

/// The arrow keys step through the moves, unless the board, a field or a dialog has use for them.
#[hook]
pub fn use_arrow_keys(play: &Handle) {
    let play = play.dispatcher();
    use_memo((), |()| {
        EventListener::new_with_options(
            &window(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                if matches!(document().query_selector("dialog[open]"), Ok(None))
                    && let Some(input) = move_list::take_key(event.unchecked_ref())
                {
                    play.dispatch(input.into());
                }
            },
        )
    });
}
