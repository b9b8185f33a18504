//! The store, for components.

use std::cell::Cell;

use reversi_board::{
    game::{Game, GameId},
    playable::Playable,
};
use yew::prelude::*;

use crate::{
    platform::browser,
    storage::{Change, Kept, Store},
};

#[hook]
pub fn use_store() -> Store {
    use_context().expect("the app provides the store")
}

/// Saves the open game whenever it changes, if it is `worth_keeping`, and tells what other tabs have done to it.
#[hook]
pub fn use_saved_game<P: Playable>(game: &Game<P>, worth_keeping: bool, on_change: Callback<Change<P>>) {
    let (store, kept, news) = (use_store(), use_mut_ref(Kept::default), use_state(|| 0));
    let on_news = news.setter();
    use_memo((), |()| store.on_change_elsewhere(Callback::from(move |()| on_news.set(browser::entropy()))));
    use_effect_with((worth_keeping.then(|| game.clone()), *news), move |(game, _)| {
        let change = game.as_ref().and_then(|game| kept.borrow_mut().sync(&store, game, browser::now()));
        change.into_iter().for_each(|change| on_change.emit(change));
    });
}

thread_local!(static IN_PLAY: Cell<Option<GameId>> = const { Cell::new(None) });

/// Tells [`game_in_play`] of the main screen's game, while that screen is on show.
#[hook]
pub fn use_in_play(id: GameId) {
    use_effect_with(id, |&id| {
        IN_PLAY.set(Some(id));
        || IN_PLAY.set(None)
    });
}

/// The main screen's game, or from another screen the one that it would show. It may not be saved.
pub fn game_in_play(store: &Store) -> Option<GameId> {
    IN_PLAY.get().or_else(|| store.current())
}
