//! The Rust end of `js/notify.ts`.

use reversi_board::host::Host;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The host, as the whole app's loader extends it.
    pub type Notifications;

    #[wasm_bindgen(method, js_name = canNotify)]
    pub fn exist(this: &Notifications) -> bool;

    /// Gives whether the player allows them.
    #[wasm_bindgen(method, catch, js_name = allowNotifications)]
    pub async fn allow(this: &Notifications) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn notify(this: &Notifications, title: &str, body: &str) -> Result<(), JsValue>;
}

impl Notifications {
    pub fn get() -> Self {
        Host::get().unchecked_into()
    }
}
