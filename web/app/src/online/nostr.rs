//! The Rust end of `js/nostr.ts`, which is fetched when a key is first needed.

use std::cell::RefCell;

use js_sys::{Object, Promise};
use reversi_board::host::Host;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Host)]
    type AppHost;

    #[wasm_bindgen(method, catch, js_name = loadNostr)]
    async fn load_nostr(this: &AppHost) -> Result<JsValue, JsValue>;

    #[derive(Clone, PartialEq)]
    pub type Nostr;

    /// A private key and its public key.
    #[wasm_bindgen(method, js_name = newKey)]
    pub fn new_key(this: &Nostr) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub fn lock(this: &Nostr, secret: &str, password: &str) -> String;

    #[wasm_bindgen(method, catch)]
    pub fn unlock(this: &Nostr, locked: &str, password: &str) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn vault(this: &Nostr, secret: &str) -> Result<Vault, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn connect(this: &Nostr, address: &str, secret: &str, since: f64, listener: &Object) -> Result<Line, JsValue>;

    /// Gives whether the relay works.
    #[wasm_bindgen(method, catch)]
    pub async fn test(this: &Nostr, address: &str) -> Result<JsValue, JsValue>;

    #[derive(Clone, PartialEq)]
    pub type Vault;

    #[wasm_bindgen(method)]
    pub fn seal(this: &Vault, text: &str) -> String;

    #[wasm_bindgen(method, catch)]
    pub fn unseal(this: &Vault, sealed: &str) -> Result<String, JsValue>;

    pub type Line;

    #[wasm_bindgen(method)]
    pub fn send(this: &Line, to: &str, kind: u16, text: &str, at: f64, is_passing: bool) -> Promise;

    #[wasm_bindgen(method)]
    pub fn close(this: &Line);
}

thread_local! {
    static LOADED: RefCell<Option<Nostr>> = const { RefCell::new(None) };
}

impl Nostr {
    pub fn loaded() -> Option<Self> {
        LOADED.with_borrow(Clone::clone)
    }

    /// Only the first call that succeeds has to wait.
    pub async fn load(host: &Host) -> Option<Self> {
        if Self::loaded().is_none() {
            LOADED.set(Some(host.unchecked_ref::<AppHost>().load_nostr().await.ok()?.unchecked_into()));
        }
        Self::loaded()
    }
}
