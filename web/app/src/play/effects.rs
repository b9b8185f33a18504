//! Keeps the world in step with the game on screen: the engine, storage, the address bar, keys and sound.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::{document, window},
};
use reversi_board::{
    engine::{Answer, Job},
    host::Host,
    move_list, narration,
};
use reversi_engine::internal::write_link;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::{
    commentary,
    state::{Action, Place, Play},
};
use crate::{
    browser,
    preferences::{GameOptions, Preferences},
    route::Route,
    storage::{Overtaken, game_key, use_store},
};

/// The computer's move is held back this long, so that the move before it is seen to finish.
const REPLY_MILLISECONDS: u32 = 800;
/// After a pass, there is a sentence to read as well.
const REPLY_AFTER_PASS_MILLISECONDS: u32 = 1800;

type Handle = UseReducerHandle<Play>;

/// Runs a job for as long as it is wanted, and delivers its final answer no sooner than `delay`.
#[hook]
fn use_job(play: &Handle, job: Option<Job>, delay: u32) {
    let host: Host = use_context().expect("the app provides the host");
    let play = play.dispatcher();
    use_effect_with(job, move |&job| {
        let started = js_sys::Date::now();
        let held = Rc::new(Cell::new(None));
        let running = job.map(|job| {
            let held = Rc::downgrade(&held);
            let on_answer = move |answer| {
                let wait = if matches!(answer, Answer::Moves(_)) {
                    delay.saturating_sub((js_sys::Date::now() - started) as u32)
                } else {
                    0
                };
                let play = play.clone();
                let deliver = move || play.dispatch(Action::Answered(job, answer));
                if let Some(held) = held.upgrade() {
                    held.set(Some(Timeout::new(wait, deliver)));
                }
            };
            job.start(&host, on_answer.into())
        });
        move || drop((running, held))
    });
}

#[hook]
pub fn use_engine(play: &Handle, preferences: &Preferences) {
    let passed = narration::passer(&play.game.record).is_some();
    use_job(play, play.game_job(), if passed { REPLY_AFTER_PASS_MILLISECONDS } else { REPLY_MILLISECONDS });
    use_job(play, play.hint_job(preferences.hints), 0);
}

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
        let listener = EventListener::new(&window(), "storage", move |event| {
            if event.unchecked_ref::<StorageEvent>().key() == Some(game_key(id))
                && let Some(theirs) = store.open(id)
            {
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
    let opened_with = use_mut_ref(|| Some(route.clone()));
    use_effect_with(route, move |route| {
        if let (None, Some(route)) = (opened_with.take(), route) {
            route.show();
        }
    });
}

/// The arrow keys step through the moves, unless the board, a field or a dialog has use for them.
#[hook]
pub fn use_arrow_keys(play: &Handle) {
    let dispatcher = play.dispatcher();
    use_effect_with((play.game.record.cursor(), play.game.record.played()), move |&(cursor, moves)| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), "keydown", options, move |event| {
            let event: &KeyboardEvent = event.unchecked_ref();
            let in_dialog = document().query_selector("dialog[open]").is_ok_and(|dialog| dialog.is_some());
            let taken =
                event.default_prevented() || in_dialog || event.alt_key() || event.ctrl_key() || event.meta_key();
            if let Some(target) = move_list::step(&event.key(), cursor, moves).filter(|_| !taken) {
                event.prevent_default();
                dispatcher.dispatch(Action::Look(target));
            }
        });
        move || drop(listener)
    });
}

#[hook]
pub fn use_sounds(play: &Handle, enabled: bool) {
    let play = play.clone();
    use_effect_with(play.events, move |_| {
        for sound in commentary::sounds(&play).into_iter().filter(|_| enabled) {
            sound.play();
        }
    });
}
