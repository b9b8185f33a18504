//! The archive, for components: keeping it swept, and reading from it.

use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use reversi_board::game::GameId;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::use_session;
use crate::{
    model::ratings::Ratings,
    platform::browser,
    storage::{Store, Summaries},
};

/// The sweep waits until nothing has changed for so long, so that it does not run beside a player's moves.
const QUIET_MILLISECONDS: u32 = 2000;

/// After each change: follows the archive, and soon sweeps.
#[hook]
pub fn use_sweep(store: &Store, revision: u32) {
    let store = store.clone();
    use_effect_with(revision, move |_| {
        let follower = store.clone();
        spawn_local(async move { follower.catch_up().await.unwrap_or_default() });
        let sweep = async move { store.sweep(browser::now()).await.unwrap_or_default() };
        let timer = Timeout::new(QUIET_MILLISECONDS, || spawn_local(sweep));
        move || drop(timer)
    });
}

/// Every game, the latest first, and the ratings that follow from them.
#[derive(Clone)]
pub struct Career {
    pub games: Summaries,
    pub ratings: Rc<Ratings>,
}

impl PartialEq for Career {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.games, &other.games)
    }
}

/// `None` until it has been read. Without the archive, of which the player is told, it has the working set's games.
#[hook]
pub fn use_career() -> Option<Career> {
    thread_local!(static LAST: RefCell<Option<Career>> = const { RefCell::new(None) });
    let (session, career) = (use_session(), use_state_eq(|| None));
    let set = career.setter();
    use_effect_with(session.revision, move |_| {
        spawn_local(async move {
            let games = session.store.career().await.unwrap_or_else(|_| session.store.career_so_far());
            let known = LAST.take().filter(|last| Rc::ptr_eq(&last.games, &games));
            let career = known.unwrap_or_else(|| Career { ratings: Ratings::of(&games).into(), games });
            LAST.set(Some(career.clone()));
            set.set(Some(career));
        });
    });
    (*career).clone()
}

/// Has these games fetched, and draws again once they are.
#[hook]
pub fn use_games(ids: Vec<GameId>) {
    let (store, redraw) = (use_session().store, use_force_update());
    let lacking: Vec<_> = ids.into_iter().filter(|&id| !store.has_fetched(id)).collect();
    use_effect_with(lacking, move |ids| {
        if let Some(ids) = Some(ids.clone()).filter(|ids| !ids.is_empty()) {
            spawn_local(async move { store.fetch_games(&ids).await.into_iter().for_each(|()| redraw.force_update()) });
        }
    });
}
