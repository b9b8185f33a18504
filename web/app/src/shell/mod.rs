//! The frame, navigation, and the two entry points.

mod builds;
mod frame;
mod loading;

use std::cell::Cell;

pub use builds::{Build, FIRST, WHOLE};
use frame::{App, AppProps};
use reversi_board::{host::Host, words::Words};
use wasm_bindgen::prelude::*;

use crate::{
    platform::browser,
    route::Route,
    screens::play::SHARING,
    storage::{self, Store},
};

thread_local! {
    static BUILD: Cell<Build> = const { Cell::new(FIRST) };
}

pub fn install(build: Build) {
    BUILD.set(build);
}

#[wasm_bindgen]
pub struct Running(yew::AppHandle<App>, Store);

#[wasm_bindgen]
impl Running {
    /// Makes way for another build. Gives what only this one knows of storage.
    pub fn stop(self) -> Vec<String> {
        if loading::AWAITS_SHARE.get() {
            browser::set_page_attribute(SHARING, "");
        }
        self.0.destroy();
        self.1.unsaved()
    }
}

/// Draws the app in place of the page's body, once its language has loaded. `unsaved` is what the build before gave.
#[wasm_bindgen]
pub async fn start(host: Host, unsaved: Option<Vec<String>>) -> Result<Running, JsValue> {
    let (store, takes_over) = (Store::new(storage::Browser), unsaved.is_some());
    (BUILD.get().equip)(&store);
    store.adopt_unsaved(&unsaved.unwrap_or_default());
    let preferences = store.preferences();
    let words = match Words::load(&host, preferences.spoken_language(browser::languages())).await {
        Ok(words) => words,
        Err(_) => Words::load(&host, "en").await?,
    };
    if let Some(fetching) = (BUILD.get().fetch)(&store, &Route::current()) {
        fetching.await;
    }
    let props = AppProps { host, store: store.clone(), preferences, words, takes_over };
    Ok(Running(yew::Renderer::with_props(props).render(), store))
}
