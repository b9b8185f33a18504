//! What stands for a part that the small build lacks, while the whole app is fetched to take its place.

use std::cell::Cell;

use reversi_board::{host::Host, words::use_words};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    model::ladder::RUN,
    session::{use_preferences, use_store},
    ui::{Note, waiting},
};

thread_local! {
    /// Whether the share dialog is open with nothing in it yet.
    pub static AWAITS_SHARE: Cell<bool> = const { Cell::new(false) };
}

#[function_component]
fn Waiting() -> Html {
    let (words, host, failed, attempt) = (use_words(), Host::get(), use_state(|| None), use_state(|| 0));
    let fail = failed.setter();
    use_effect_with(*attempt, move |&attempt| {
        spawn_local(async move { host.load_whole().await.unwrap_or_else(|_| fail.set(Some(attempt))) })
    });
    let has_failed = *failed == Some(*attempt);
    waiting(&words, has_failed.then(|| (move |_| attempt.set(*attempt + 1)).into()))
}

#[function_component]
pub fn LoadingScreen() -> Html {
    html! { <main class="page"><Waiting /></main> }
}

/// The whole app opens the dialog again, unless the player has closed it meanwhile.
#[function_component]
pub fn LoadingShare() -> Html {
    use_effect_with((), |()| {
        AWAITS_SHARE.set(true);
        || AWAITS_SHARE.set(false)
    });
    html! { <div class="awaiting"><Waiting /></div> }
}

/// For a coach who is switched on during a game, which goes on meanwhile.
#[function_component]
pub fn LoadingCoach() -> Html {
    let is_on = use_preferences().current.coach;
    html! { if is_on { <Note><Waiting /></Note> } }
}

/// For a game that has ended, once there are enough for the whole app to offer another level.
#[function_component]
pub fn LoadingQuietly() -> Html {
    let store = use_store();
    use_effect_with((), move |()| {
        if store.working_count() >= RUN {
            spawn_local(async { drop(Host::get().load_whole().await) });
        }
    });
    Html::default()
}
