//! The archive, for components: keeping it swept, and reading from it.

use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use reversi_board::game::GameId;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::use_session;
use crate::{
    model::{overview::Overview, ratings::Ratings},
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

/// The overview of all games, and the ratings that follow from it.
#[derive(Clone)]
pub struct Career {
    pub overview: Rc<Overview>,
    pub ratings: Rc<Ratings>,
}

impl PartialEq for Career {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.ratings, &other.ratings)
    }
}

/// `None` until it has been read.
#[hook]
pub fn use_career() -> Option<Career> {
    thread_local!(static LAST: RefCell<Option<Career>> = const { RefCell::new(None) });
    let (session, career) = (use_session(), use_state_eq(|| None));
    let set = career.setter();
    use_effect_with(session.revision, move |_| {
        spawn_local(async move {
            let overview = session.store.overview().await;
            let known = LAST.take().filter(|last| Rc::ptr_eq(&last.overview, &overview));
            let career = known.unwrap_or_else(|| Career {
                ratings: overview.ratings(&session.store.local_players()).into(),
                overview,
            });
            LAST.set(Some(career.clone()));
            set.set(Some(career));
        });
    });
    (*career).clone()
}

/// Every game, the latest first, once that `is_wanted` and has been read.
#[hook]
pub fn use_all_games(is_wanted: bool) -> Option<Summaries> {
    let (session, games) = (use_session(), use_state(|| None));
    let set = games.setter();
    use_effect_with(is_wanted.then_some(session.revision), move |_| match is_wanted {
        true => spawn_local(async move { set.set(Some(session.store.all_games().await)) }),
        false => set.set(None),
    });
    (*games).clone().filter(|_| is_wanted)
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
