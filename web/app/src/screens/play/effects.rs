//! Keeps the world in step with the game on screen: settings, storage, the address bar and the time.

use gloo::timers::callback::Timeout;
use reversi_board::playable::Playable;
use reversi_engine::internal::notation::write_link;
use yew::prelude::*;

use super::state::{Action, Place, Play};
use crate::{
    model::preferences::GameOptions,
    platform::browser,
    route::Route,
    session::{PreferencesHandle, use_in_play, use_saved_game, use_store},
};

type Handle<P> = UseReducerHandle<Play<P>>;

/// Tells the game when its settings change. One that an address has begun by other rules makes them the settings.
#[hook]
pub fn use_game_options<P: Playable>(play: &Handle<P>, preferences: &PreferencesHandle) {
    let (options, own, adopt) =
        (preferences.current.game, play.options, preferences.setter(|all, game| all.game = game));
    use_effect_with((), move |()| {
        if own != options {
            adopt.emit(own);
        }
    });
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
    use_in_play(game.id);
    let saver = store.clone();
    use_effect_with(
        (play.place == Place::Home).then_some((game.id, worth_keeping, game.record.played())),
        move |current| {
            current.iter().for_each(|&(id, worth_keeping, _)| saver.make_current(worth_keeping.then_some(id)))
        },
    );
    let (is_opening, noter) = (use_mut_ref(|| true), store.clone());
    let played_aside = (play.place == Place::Aside).then_some((game.id, game.record.played()));
    use_effect_with(played_aside, move |&played| {
        if let (false, Some((id, _))) = (is_opening.replace(false), played) {
            noter.note_played(id);
        }
    });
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

/// A new game on the other kind of board is begun by visiting the main screen afresh.
#[hook]
pub fn use_other_board<P: Playable>(play: &Handle<P>) {
    use_effect_with(play.wants_other_board, |&is_wanted| {
        if is_wanted {
            if Route::current() == Route::Home { Route::New.replace() } else { Route::New.go() }
        }
    });
}

/// Looks at a running clock each time that its second changes, and when the page is hidden or shown.
#[hook]
pub fn use_clock<P: Playable>(play: &Handle<P>) {
    let (on_hidden, on_tick) = (play.dispatcher(), play.dispatcher());
    let is_visible = browser::use_is_visible();
    use_effect_with(is_visible, move |is_visible| on_hidden.dispatch(Action::Hidden(!is_visible)));
    // A timer may fire early, and must then be set again although no time has been spent.
    let ticks = use_state(|| 0_u32);
    let left = play.game.clock.zip(play.running()).map(|(clock, side)| clock.left(side));
    use_effect_with((left, *ticks), move |&(left, count)| {
        let tick = move || {
            on_tick.dispatch(Action::Tick);
            ticks.set(count + 1);
        };
        let timer = left.map(|left| Timeout::new(1 + left.saturating_sub(1) % 1000, tick));
        move || drop(timer)
    });
}
