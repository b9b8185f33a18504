//! The frame, navigation, and the two entry points.

mod builds;
mod frame;
mod loading;

use std::cell::Cell;

pub use builds::{Build, FIRST, WHOLE};
use frame::{App, AppProps};
use reversi_board::{host::Host, words::Words};
use reversi_protocol::pack;
use wasm_bindgen::prelude::*;

use crate::{platform::browser, route::Route, storage::Store};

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
    /// Makes way for the whole app, and gives what that must be told.
    pub fn stop(self) -> Vec<u8> {
        let awaits_share = loading::AWAITS_SHARE.get();
        self.0.destroy();
        pack(&(self.1.leave(), awaits_share))
    }
}

/// Draws the app in place of the page's body, once its language has loaded. `left` is what the build before gave.
#[wasm_bindgen]
pub async fn start(host: Host, left: Option<Vec<u8>>) -> Result<Running, JsValue> {
    host.clone().install();
    let (takes_over, store) = (left.is_some(), (BUILD.get().open_store)(&left.unwrap_or_default()));
    let preferences = store.preferences();
    let words = match Words::load(&host, preferences.spoken_language(browser::languages())).await {
        Ok(words) => words,
        Err(_) => Words::load(&host, "en").await?,
    };
    if let Some(fetching) = (BUILD.get().fetch)(&store, &Route::current()) {
        fetching.await;
    }
    let props = AppProps { store: store.clone(), preferences, words, takes_over };
    Ok(Running(yew::Renderer::with_props(props).render(), store))
}
