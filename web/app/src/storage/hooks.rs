//! The store, for components.

use reversi_board::{game::Game, playable::Playable};
use yew::prelude::*;

use super::{Overtaken, Store, game_key};
use crate::browser;

#[hook]
pub fn use_store() -> Store {
    use_context().expect("the app provides the store")
}

/// Saves the open game whenever it changes, if it is `worth_keeping`, and hands over another tab's version of it.
#[hook]
pub fn use_saved_game<P: Playable>(game: &Game<P>, worth_keeping: bool, on_adopt: Callback<Box<Game<P>>>) {
    let store = use_store();
    let (saver, on_overtaken) = (store.clone(), on_adopt.clone());
    use_effect_with(worth_keeping.then(|| game.clone()), move |game| {
        if let Some(Err(Overtaken(theirs))) = game.as_ref().map(|game| saver.save(game, browser::now())) {
            on_overtaken.emit(theirs);
        }
    });
    use_effect_with(game.id, move |&id| {
        let listener = browser::on_stored_elsewhere(game_key(id), move || {
            store.open::<P>(id).into_iter().for_each(|theirs| on_adopt.emit(theirs.into()));
        });
        move || drop(listener)
    });
}
