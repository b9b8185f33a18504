//! Keeping many games of a file: as a collection, or among the player's own.

use reversi_board::{
    host::Host,
    say,
    words::{Text, use_words},
};
use reversi_engine::internal::rules::SIDES;
use reversi_words::names::{folded, has_words};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::state::Query;
use crate::{
    model::{details::Details, document::either},
    platform::browser,
    route::Route,
    session::files::{Files, Taken},
    session::use_store,
    storage::Store,
    ui::{Note, Task, button, use_task},
};

/// More go in a collection.
const MOST_OWN: usize = 1000;
const SWEPT_AFTER: usize = 100;

/// A side whose name alone has the words that were searched for is the player's.
async fn keep(store: &Store, task: &Task, query: Query) -> Result<(), Text> {
    let (files, run, sought) = (Files::new(&Host::get()), task.begin(), folded(&query.words));
    let rows = files.list(Query { count: MOST_OWN, ..query }).await?.rows;
    for (done, row) in rows.iter().enumerate().filter(|(_, row)| row.fault.is_none()) {
        if !run.goes_on(done as f64 / rows.len() as f64) {
            return Ok(());
        }
        let Taken { document: Some(mut document), .. } = files.take(row.index, None).await? else { continue };
        let is_named = SIDES.map(|side| has_words(&folded(&row.header[side as usize]), &sought));
        let mine = SIDES.into_iter().find(|&side| is_named[side as usize] && !is_named[!side as usize]);
        document.look_at(usize::MAX);
        let id = either!(document, |document| store.import(*document, browser::now()).await);
        if let Some(details) = store.details(id).filter(|details| details.mine.is_none()) {
            store.describe(id, &Details { mine, ..details }, browser::now());
        }
        if (done + 1).is_multiple_of(SWEPT_AFTER) {
            store.sweep(browser::now()).await.ok();
        }
    }
    if Route::current() == Route::Import {
        Route::Games.go();
    }
    Ok(())
}

#[derive(Properties, PartialEq)]
pub struct ManyProps {
    pub query: Query,
    pub matching: usize,
    pub on_collect: Callback<MouseEvent>,
}

#[function_component]
pub fn Many(ManyProps { query, matching, on_collect }: &ManyProps) -> Html {
    let (words, store, task, fault) = (use_words(), use_store(), use_task(), use_state(|| None));
    let on_keep = {
        let (task, query, fault) = (task.clone(), query.clone(), fault.setter());
        move |_| {
            let (store, task, query, fault) = (store.clone(), task.clone(), query.clone(), fault.clone());
            spawn_local(async move { fault.set(keep(&store, &task, query).await.err()) });
        }
    };
    html! {
        <>
            if task.is_running() {
                { task.view(&words, say!(words, "import-keep", count = *matching)) }
            } else {
                <div class="buttons even">
                    { button(say!(words, "import-collect"), false, on_collect.clone()) }
                    if (1..=MOST_OWN).contains(matching) && !query.only_bad {
                        { button(say!(words, "import-keep", count = *matching), false, on_keep.into()) }
                    }
                </div>
            }
            if let Some(fault) = &*fault {
                <Note urgent=true><p>{ words.say(fault) }</p></Note>
            }
        </>
    }
}
